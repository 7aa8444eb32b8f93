import { expect, test } from 'vitest';
import { GRACE_MS } from '../../server/games/clock-changes.js';
import { CHALLENGE_MS, DAY_MS, MAX_CHALLENGES } from '../../shared/protocol/index.js';
import { request } from '../support/client.js';
import { scriptedThrows } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { leave, playersTable, twoPlayers, waitOn } from './support.js';

const HOUR_MS = DAY_MS / 24;
const read = async (url, { id }) => (await request(url, `/api/games/${id}`)).body;

test.each([
  [{ days: 0 }, 'days'],
  [{ days: 15 }, 'days'],
  [{ days: 1.5 }, 'days'],
  [{ days: 1, clock: { initial: 60, increment: 0 } }, "can't have both"],
  [{ rated: true, dice: 'off' }, 'default dice'],
  [{ opponent: 'ana', bot: 1 }, 'against the computer'],
])('the terms %j are refused', async (body, cause) => {
  const { ana } = await twoPlayers();
  expect(await ana.ask('/api/games', { body })).toMatchObject({
    status: 400,
    body: { error: { message: expect.stringContaining(cause) } },
  });
});

test('each move has its days, a pass hands back fresh ones, nobody can claim, and the deadline ends the game', async () => {
  const { url, time, ana, pere, wait } = await twoPlayers({
    throws: scriptedThrows([{}, {}, {}, { throw: ['Ra', 'Bc', 'Rh'] }]),
  });
  const table = await playersTable(url, ana, pere, { days: 2 });
  expect(table.view).toMatchObject({ days: 2, clock: null, deadline: time.now() + 2 * DAY_MS });
  await wait(1.5 * DAY_MS);
  await table.play('e2e4', 'e7e5');
  await wait(HOUR_MS);
  await table.play('a2a3');
  expect(table.view).toMatchObject({ ply: 4, deadline: time.now() + 2 * DAY_MS });
  await leave(table, 'white');
  await wait(2 * DAY_MS - 1);
  expect([await table.black.codeFor('claim'), table.black.presence.claim]).toEqual(['too-soon', null]);
  await wait(1);
  expect(await table.black.until(({ result }) => result)).toMatchObject({
    result: { score: '0-1', reason: 'timeout' },
    deadline: null,
  });
});

test('a slow game whose first moves never come is called off', async () => {
  const { url, ana, pere, wait } = await twoPlayers();
  const table = await playersTable(url, ana, pere, { days: 1, rated: true });
  await wait(DAY_MS);
  expect([(await read(url, table)).result.reason, (await ana.ask('/api/me')).body.rating.games]).toEqual([
    'aborted',
    0,
  ]);
});

test('after an outage of over 10 minutes no deadline falls for 12 hours, and a shorter one changes nothing', async () => {
  const { server, url, time, ana, pere, wait } = await twoPlayers();
  const tables = [];
  for (const days of [1, 1, 3]) tables.push(await playersTable(url, ana, pere, { days, dice: 'off' }));
  for (const table of tables) await table.play('e2e4', 'e7e5');
  const [seen, unseen, distant] = tables;
  await wait(23 * HOUR_MS);
  time.skip(9 * 60_000);
  expect((await read(url, seen)).deadline).toBe(seen.view.deadline);

  await server.close();
  time.skip(2 * HOUR_MS);
  const again = await startServer({ time, env: server.env });
  await waitOn(again, time, 0);
  const graceEnd = time.now() + GRACE_MS;
  expect([(await read(url, seen)).deadline, (await read(url, distant)).deadline]).toEqual([
    graceEnd,
    distant.view.deadline,
  ]);
  expect((await ana.games()).find(({ id }) => id === unseen.id).deadline).toBe(graceEnd);
  await waitOn(again, time, GRACE_MS - 1);
  expect((await ana.games()).map(({ phase }) => phase)).toEqual(['playing', 'playing', 'playing']);
  await waitOn(again, time, 1);
  expect((await ana.games()).map(({ phase }) => phase)).toEqual(['playing', 'over', 'over']);
});

test('a challenge stays in the lobby for two weeks without its host, and a stranger moves at once', async () => {
  const { url, ana, pere, wait } = await twoPlayers();
  const list = () => ana.ask('/api/games', { body: { listed: true, days: 2, dice: 'off' } });
  const answers = await Promise.all(Array.from({ length: MAX_CHALLENGES + 1 }, list));
  expect(answers.flatMap(({ body }) => body.error?.code ?? [])).toEqual(['too-many-challenges']);
  const [taken, left] = answers.filter(({ status }) => status === 201).map(({ body }) => body);
  for (const { id } of [taken, left]) {
    const host = await ana.connect(id);
    await host.must('choose', { card: 'Pe' });
    host.socket.close();
  }
  const lobby = async () => (await request(url, '/api/lobby')).body.games.filter(({ phase }) => phase === 'waiting');
  await expect.poll(async () => (await lobby()).some(({ online }) => online)).toBe(false);
  await wait(1);
  await wait(CHALLENGE_MS - 2);
  // Ana has finished no game, and so shows once.
  expect(await lobby()).toMatchObject([{ days: 2, online: false }]);

  await pere.ask(`/api/games/${taken.id}/join`, { body: {} });
  const guest = await pere.connect(taken.id);
  await guest.must('choose', { card: 'Nb' });
  await guest.must('move', { ply: 0, move: 'e2e4' });
  await wait(1);
  expect([await lobby(), (await read(url, left)).result.reason, (await list()).status]).toEqual([[], 'aborted', 201]);
});
