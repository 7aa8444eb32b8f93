/** A system clock that is wrong, and then put right, costs nobody anything. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afterReport, afterStart, afterStep, GRACE_MS } from '../../server/games/clock-changes.js';
import { DAY_MS, EXPIRY_MS } from '../../shared/protocol/index.js';
import { corrected } from '../../shared/room/corrections.js';
import { playersTable, twoPlayers, waitOn } from '../players/support.js';
import { inSqlite, storeFile } from '../store/support.js';
import { connect, request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';
import { clubNight } from '../tournaments/support.js';

const HOUR_MS = DAY_MS / 24;
const YEAR_MS = 365 * DAY_MS;

/** `set(error, restart)` makes the system clock wrong by that much, with the server up or down. */
function withClock({ server, time }) {
  const wait = (ms) => waitOn(server, time, ms);
  async function set(error, restart = false) {
    if (restart) await server.close();
    time.setError(error);
    if (restart) server = await startServer({ time, env: server.env });
    await server.app.sweeper.stop();
    await wait(0);
  }
  // A connection that was kept alive would be to the server before the restart.
  const get = async (path, headers) =>
    (await request(server.url, path, { headers: { connection: 'close', ...headers } })).body;
  return { set, wait, get, read: ({ id }) => get(`/api/games/${id}`) };
}

describe.each([
  ['a year ahead', YEAR_MS, false, false],
  ['a year behind', -YEAR_MS, false, false],
  ['a year ahead from a start', YEAR_MS, true, false],
  ['two days ahead from a start', 2 * DAY_MS, true, false],
  ['two days ahead from a start to the next', 2 * DAY_MS, true, true],
  ['two days behind from a start to the next', -2 * DAY_MS, true, true],
  ['two days behind until a start', -2 * DAY_MS, false, true],
])('a clock that is %s', (_, error, wrongAtStart, rightAtStart) => {
  test('leaves every deadline where it was, in games from before, during and after', async () => {
    const club = await twoPlayers();
    const { url, time, ana, pere } = club;
    const { set, wait, get, read } = withClock(club);
    const slowGame = async (days) => ({
      id: (await playersTable(url, ana, pere, { days })).id,
      deadline: time.now() + days * DAY_MS,
    });
    const games = [await slowGame(1), await slowGame(3)];
    await wait(HOUR_MS);
    await set(error, wrongAtStart);
    games.push(await slowGame(1));
    await wait(HOUR_MS);
    await set(0, rightAtStart);
    games.push(await slowGame(1));

    expect(await Promise.all(games.map(read))).toMatchObject(games);
    const listed = (await get('/api/me/games', { 'player-key': ana.key })).games;
    expect(games.map((game) => listed.find(({ id }) => id === game.id))).toMatchObject(games);
    await wait(games[2].deadline - time.now());
    const phases = (await get('/api/me/games', { 'player-key': ana.key })).games.map(({ phase }) => phase);
    expect(phases).toEqual(['playing', 'playing', 'over', 'over']);
  });
});

test.each([false, true])('a year ahead for a whole day ends no game early (from a start: %s)', async (restart) => {
  const club = await twoPlayers();
  const { set, wait, read } = withClock(club);
  const { id, view } = await playersTable(club.url, club.ana, club.pere, { days: 3 });
  await set(YEAR_MS, restart);
  await wait(DAY_MS);
  await set(0);
  expect(await read({ id })).toMatchObject({ phase: 'playing', deadline: view.deadline });
});

test('a game that is nearly out of time gains no more than the grace, and its viewers are told', async () => {
  const club = await twoPlayers();
  const { set, wait } = withClock(club);
  const { white } = await playersTable(club.url, club.ana, club.pere, { days: 1 });
  await wait(23 * HOUR_MS);
  await set(YEAR_MS);
  await set(0);
  await white.drain();
  expect(white.view).toMatchObject({ phase: 'playing', deadline: club.time.now() + GRACE_MS });
});

test.each([
  [YEAR_MS, false],
  [2 * DAY_MS, true],
])('a clock %i ms ahead expires no room, and lets nobody claim a win', async (error, restart) => {
  const club = await twoPlayers();
  const { set, wait, read } = withClock(club);
  const [unstarted, idle] = [await openTable(club.url), await openTable(club.url, { dice: 'off' })];
  await idle.play('e2e4', 'e7e5');
  await set(error, restart);
  const black = await connect(club.url, idle.id, idle.tokens.black);
  expect(await black.codeFor('claim')).toBe('too-soon');
  await set(0);
  await wait(EXPIRY_MS - 1);
  expect([(await read(unstarted)).result, await black.codeFor('claim')]).toEqual([null, 'too-soon']);
  await wait(1);
  expect([(await read(unstarted)).result?.reason, await black.codeFor('claim')]).toEqual(['aborted', 'ok']);
});

test("a tournament's break keeps its length, and a lease its end", async () => {
  const night = await clubNight({ rounds: 3, auto: true, pause: 30 });
  const { club, time, server } = night;
  const { set, wait } = withClock(night);
  await set(YEAR_MS);
  await club.play(1);
  await wait(0);
  const task = { type: 'notify', gameId: 'none', side: 'white', reason: 'turn', ply: 0 };
  const lease = [time.now() + YEAR_MS + HOUR_MS, JSON.stringify(task)];
  inSqlite(storeFile(server.env), (db) => db.prepare(`insert into outbox values ('a', 'notify', ?, 1, ?)`).run(lease));
  await set(0);
  expect(await server.app.store.outbox.due('notify', Infinity, 9)).toContainEqual(
    expect.objectContaining({ id: 'a', dueAt: time.now() + HOUR_MS }),
  );
  await set(-YEAR_MS);
  await set(0);
  await wait(29_999);
  expect((await club.read()).rounds).toHaveLength(1);
  await wait(1);
  expect((await club.read()).rounds).toHaveLength(2);
});

test('whatever the clock says between two right readings, each wait has run for as long as it really has', () => {
  const errors = fc.constantFrom(...[60_000, HOUR_MS, 3 * DAY_MS, YEAR_MS].flatMap((ms) => [ms, -ms]));
  const episode = fc.record({ error: errors, restarts: fc.tuple(fc.boolean(), fc.boolean()), lasts: fc.nat(DAY_MS) });
  const property = fc.property(fc.array(episode, { maxLength: 6 }), (episodes) => {
    let [time, error] = [Date.UTC(2030, 0, 1), 0];
    let state = { seenAt: time, graceUntil: 0, corrections: [], jumps: [] };
    const waits = [];
    for (const { error: wrong, restarts, lasts } of episodes) {
      for (const [index, next] of [wrong, 0].entries()) {
        waits.push({ time, stamp: time + error, had: state.corrections.length });
        time += lasts + 1;
        state = { ...state, seenAt: time + error };
        state = restarts[index] ? afterStart(state, time + next) : afterStep(state, next - error, time + next);
        error = next;
        state = afterReport(state, time + error);
      }
    }
    for (const { time: began, stamp, had } of waits) expect(corrected(stamp, state.corrections.slice(had))).toBe(began);
    expect(state.graceUntil).toBeLessThanOrEqual(time + GRACE_MS);
  });
  fc.assert(property, { seed: 21, numRuns: 500 });
});
