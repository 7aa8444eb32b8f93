/** The socket and the downloads. */
import { expect, test, vi } from 'vitest';
import { fairness } from '../../server/games/secrets.js';
import { viewSchema } from '../../shared/protocol/index.js';
import { verifyRecord } from '../../shared/record/index.js';
import { request } from '../support/client.js';
import { clubNight, follow, NAMES } from './support.js';

test('one socket follows the tournament and all its boards, without chat, and lets the games go afterwards', async () => {
  const { club, server, url } = await clubNight({ names: NAMES.slice(0, 5), rounds: 2 });
  const [wall, page] = [await follow(url, club.id), await follow(url, club.id, false)];
  async function expectInStep() {
    await server.elapse(500);
    const view = await club.read();
    await expect.poll(() => [wall.view, page.view]).toEqual([view, view]);
    await wall.drain();
  }
  await club.must('leave', {}, await club.enter('Ida'));
  await club.must('leave', {}, club.players[4]);
  await expectInStep();

  const pairings = await club.start(1);
  await expect.poll(() => wall.boards.size).toBe(2);
  const table = await club.table(pairings[0]);
  await table.choose({ white: 'Nb', black: 'Pe' });
  await table.play('e2e4', 'e7e5');
  await table.spectator.must('chat', { text: 'psst' });
  await expectInStep();
  const board = { ...table.view, log: { from: 1, turns: [{ move: 'e7e5', throw: null }] } };
  expect([wall.boards.size, page.boards.size]).toEqual([2, 0]);
  expect(viewSchema.parse(wall.boards.get(table.id))).toEqual(board);
  const late = await follow(url, club.id);
  await late.drain();
  expect(late.boards.get(table.id)).toEqual(board);

  for (const pairing of pairings) await club.resign(pairing);
  await expectInStep();
  await club.play(2);
  await expectInStep();
  await expect.poll(() => [...wall.boards.values()].map(({ phase }) => phase)).toEqual(Array(4).fill('over'));
  expect(JSON.stringify(wall.messages)).not.toContain('psst');

  for (const { socket } of [wall, page, late, ...table.clients]) socket.close();
  await expect.poll(() => server.elapse(11_000).then(() => server.app.rooms.size)).toBe(0);
  await expect(follow(url, 'nothing')).rejects.toMatchObject({ data: { code: 'not-found' } });
});

test('with nothing due and nobody following, the sweep asks nothing about tournaments', async () => {
  const { club, server } = await clubNight();
  await club.play(1);
  await server.elapse(2000);
  const { tournaments, outbox } = server.app.store;
  const spies = ['upcoming', 'versions', 'read'].map((name) => vi.spyOn(tournaments, name));
  const due = vi.spyOn(outbox, 'due');
  await server.elapse(10_000);
  expect([...spies.flatMap((spy) => spy.mock.calls), ...due.mock.calls.filter(([type]) => type === 'result')]).toEqual(
    [],
  );
});

test('the PGN has every game with its event, round and board, and any corrected result', async () => {
  const { club, url } = await clubNight({ name: 'Copa "Añil"', rounds: 2 });
  await club.play(1);
  await club.start(2);
  await club.must('results', { round: 1, board: 2, score: '0-1' });
  const { body, headers } = await request(url, `${club.path}/pgn`);
  const tags = (name) => [...body.matchAll(new RegExp(`^\\[${name} "(.*)"\\]$`, 'gm'))].map(([, value]) => value);
  expect(['Event', 'Round', 'Board', 'Result', 'TournamentResult'].map(tags)).toEqual([
    Array(4).fill('Copa \\"Añil\\"'),
    ['1', '1', '2', '2'],
    ['1', '2', '1', '2'],
    ['1-0', '1-0', '*', '*'],
    ['0-1'],
  ]);
  expect(headers['content-disposition']).toContain('filename="rey-oculto_Copa-Anil.pgn"');
});

test('both downloads tell namesakes apart, and the CSV is in the language that was asked for', async () => {
  const { club, url } = await clubNight({ names: ['Núria', 'Núria'] });
  await club.start(1);
  expect((await request(url, `${club.path}/pgn`)).body).toContain('[White "Núria (1)"]\n[Black "Núria (2)"]');
  const csv = async (query) =>
    Buffer.from(await (await fetch(`${url}${club.path}/standings.csv${query}`)).arrayBuffer()).toString();
  expect(await csv('')).toMatch(/^\ufeffRank,Name,.*\r\n1,Núria \(1\),0,0,0\r\n/);
  expect(await csv('?language=de')).toMatch(/^\ufeffPlatz;Name;/);
});

test("a record calls the organiser's ruling an adjudication, and verifies", async () => {
  const { club, url } = await clubNight();
  const pairings = await club.start(1);
  await club.must('results', { round: 1, board: 1, score: '1/2-1/2' });
  await club.must('results', { round: 1, board: 2, score: '0-1' });
  for (const path of [`${club.path}/pgn`, `/api/games/${pairings[0].gameId}/pgn`]) {
    const input = (await request(url, path)).body;
    expect(input).not.toMatch(/agreement|abandonment/);
    expect(input).toContain('[Termination "adjudication"]');
    expect(new Set(Array.from(verifyRecord(input, fairness), ({ game }) => game?.proof))).toEqual(new Set(['proven']));
  }
});
