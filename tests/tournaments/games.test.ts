/** How a tournament's games differ from others, and chat off. */
import { expect, test } from 'vitest';
import { fairness } from '../../server/games/secrets.js';
import { DAY_MS, RULINGS } from '../../shared/protocol/index.js';
import { verifyRecord } from '../../shared/record/index.js';
import { connect, request } from '../support/client.js';
import { scriptedThrows } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';
import { clubNight, NAMES, openTournament } from './support.js';

const CARDS = { white: 'Nb', black: 'Pe' };
const scores = async (club) => (await club.read()).rounds[0].map(({ score, forfeit }) => [score, forfeit]);

test('a game names its tournament, and has no abort, no rematch and no free seat', async () => {
  const { club, url } = await clubNight({ forfeitAfter: 60 });
  const table = await club.table((await club.start(1))[1]);
  expect(table.view.tournament).toEqual({
    ...{ id: club.id, name: 'Friday', round: 1, board: 2 },
    ...{ forfeitIn: 60_000, decidedBy: null },
  });
  expect((await request(url, `/api/games/${table.id}/join`, { body: {} })).status).toBe(409);
  expect(await table.white.codeFor('abort')).toBe('wrong-phase');
  await table.act(table.white, 'resign');
  expect(table.view.result).toEqual({ score: '0-1', reason: 'resignation' });
  expect(await table.black.codeFor('rematch', { action: 'offer' })).toBe('wrong-phase');
});

test('whoever has no card or no first move in time forfeits, and every record verifies', async () => {
  const names = [...NAMES, 'Ida', 'Uwe'];
  const { club, server, url } = await clubNight({ names, forfeitAfter: 10 });
  const [, oneCard, oneMove, begun] = await Promise.all((await club.start(1)).map(club.table));
  await oneCard.act(oneCard.black, 'choose', { card: 'Pe' });
  await server.elapse(9000);
  for (const table of [oneMove, begun]) await table.choose(CARDS);
  expect(await scores(club)).toEqual(Array(4).fill([null, false]));
  await server.elapse(9000);
  await oneMove.play('e2e4');
  await begun.play('e2e4', 'e7e5');
  await server.elapse(9000);
  expect((await scores(club)).map(([score]) => score)).toEqual(['0-0', '0-1', null, null]);
  await server.elapse(20_000);
  expect(await scores(club)).toEqual([
    ['0-0', true],
    ['0-1', true],
    ['1-0', true],
    [null, false],
  ]);
  await club.must('results', { round: 1, board: 4, score: '0-0' });
  const input = (await request(url, `${club.path}/pgn`)).body;
  expect(Array.from(verifyRecord(input, fairness), ({ game }) => game?.proof)).toEqual(Array(4).fill('proven'));
});

test('a game that was played is rated, and a forfeit or a ruling is not', async () => {
  const options = { names: NAMES, forfeitAfter: 10, dice: 'pieces', rated: true, throws: scriptedThrows([]) };
  const { club, server } = await clubNight(options);
  const pairings = await club.start(1);
  for (const [index, pairing] of pairings.entries()) {
    const table = await club.table(pairing);
    await table.choose(CARDS);
    if (index < 2) for (let ply = 0; ply < 2; ply++) await table.play(table.view.moves[0]);
  }
  await club.resign(pairings[0]);
  await club.must('results', { round: 1, board: 2, score: '1-0' });
  await server.elapse(12_000);
  const rated = async ({ white }) => (await club.player(white).ask('/api/me')).body.rating.games;
  expect([(await scores(club)).flat().includes(null), await Promise.all(pairings.map(rated))]).toEqual([
    false,
    [1, 0, 0],
  ]);
});

test('an outage uses up none of that time', async () => {
  const { club, server, time } = await clubNight({ forfeitAfter: 10, names: ['Ana', 'Pere'] });
  await club.start(1);
  await server.elapse(5000);
  await server.close();
  time.skip(DAY_MS * 2);
  const again = await startServer({ time, env: server.env });
  await again.elapse(4000);
  expect(await scores(club)).toEqual([[null, false]]);
  await again.elapse(1000);
  expect(await scores(club)).toEqual([['0-0', true]]);
});

test('in a league the days are the time for the card and the first move too', async () => {
  const { club, time, wait } = await clubNight({ days: 2 });
  const [oneCard, noMove] = await Promise.all((await club.start(1)).map(club.table));
  expect(oneCard.view).toMatchObject({ deadline: time.now() + 2 * DAY_MS, tournament: { forfeitIn: null } });
  await oneCard.act(oneCard.white, 'choose', { card: 'Nb' });
  await noMove.choose(CARDS);
  await wait(2 * DAY_MS - 1);
  expect((await scores(club)).map(([score]) => score)).toEqual([null, null]);
  await wait(1);
  expect(await scores(club)).toEqual([
    ['1-0', true],
    ['0-1', true],
  ]);
});

test.each([
  ['a room', {}, { chat: false }],
  ['the service', { CHAT: 'off' }, {}],
])('chat can be off for %s, its rematch and a tournament, in both channels', async (_, env, options) => {
  const { url } = await startServer({ env });
  const club = await openTournament(url, { names: ['Ana', 'Pere'], ...options });
  const room = await openTable(url, options);
  await room.act(room.white, 'resign');
  for (const player of [room.white, room.black]) await room.act(player, 'rematch', { action: 'offer' });
  const table = await club.table((await club.start(1))[0]);
  for (const client of [...room.clients, await connect(url, room.view.rematch.id), ...table.clients]) {
    expect([client.view.chat, await client.codeFor('chat', { text: 'hi' }), client.chat]).toEqual([
      false,
      'chat-off',
      [],
    ]);
  }
  expect((await club.read()).chat).toBe(false);
});

test('CHAT=off also hides what was said before', async () => {
  const before = await startServer();
  const table = await openTable(before.url);
  await table.spectator.must('chat', { text: 'hi' });
  await before.close();
  const { url } = await startServer({ env: { DATA_DIR: before.env.DATA_DIR, CHAT: 'off' } });
  expect((await connect(url, table.id)).chat).toEqual([]);
});

test('a no-show is not paired, and gets no bye, until they return or the organiser lets them back in', async () => {
  const { club, server } = await clubNight({ names: NAMES, forfeitAfter: 10, rounds: 4 });
  const [empty, oneCard, played] = await club.start(1);
  await (await club.player(oneCard.white).connect(oneCard.gameId)).must('choose', { card: 'Nb' });
  await club.resign(played);
  await server.elapse(11_000);
  const absent = [empty.white, empty.black, oneCard.black];
  const seatedIn = (round) => round.flatMap(({ white, black }) => [white, black]).filter((id) => absent.includes(id));
  expect(seatedIn(await club.play(2))).toEqual([]);
  const paused = (await club.read()).standings.filter(({ status }) => status === 'paused');
  expect(paused.map(({ player }) => player).sort()).toEqual(absent.toSorted());

  await club.must('join', {}, club.player(empty.white));
  await club.must('readmit', { player: empty.black });
  expect(seatedIn(await club.start(3)).sort()).toEqual([empty.white, empty.black].sort());
});

test('the organiser has no way out of their own rated loss', async () => {
  const options = { names: ['Ana'], dice: 'pieces', rated: true, rounds: 2, throws: scriptedThrows([]) };
  const { club, server } = await clubNight(options);
  await club.must('join');
  club.players.push(club.organiser);
  const [pairing] = await club.start(1);
  const table = await club.table(pairing);
  await table.choose(CARDS);
  await table.play('e2e4', 'e7e5');
  const rulings = () => Promise.all(RULINGS.map((score) => club.codeFor('results', { round: 1, board: 1, score })));
  expect(await rulings()).toEqual(Array(4).fill('own-game'));
  await club.must('remove', { player: pairing.white });
  await club.must('remove', { player: club.organiser.id });
  await club.must('end');
  expect(await rulings()).toEqual(Array(4).fill('own-game'));

  await table.act(table.black, 'resign');
  await server.elapse(1000);
  expect((await club.organiser.ask('/api/me')).body.rating).toSatisfy(
    ({ games, value }) => games === 1 && value < 1500,
  );
});
