/** The socket and the downloads. */
import { expect, test, vi } from 'vitest';
import { viewSchema } from '../../shared/protocol/index.js';
import { request } from '../support/client.js';
import { runCli } from '../support/process.js';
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

test('the CSV is marked as UTF-8, suits the language, and keeps names as text', async () => {
  const { club, url } = await clubNight({ names: ['Núria', '=1+1', '007', 'a;"b", c', '@x', '4B Zoé'] });
  await club.start(1);
  await club.must('results', { round: 1, board: 1, score: '1/2-1/2' });
  const csv = async (query) =>
    Buffer.from(await (await fetch(`${url}${club.path}/standings.csv${query}`)).arrayBuffer()).toString();
  expect((await csv('')).split('\r\n')).toEqual([
    '\ufeffRank,Name,Points,Buchholz,Sonneborn-Berger',
    '1,Núria,0.5,0.5,0.25',
    '1,"a;""b"", c",0.5,0.5,0.25',
    "3,'=1+1,0,0,0",
    "3,'007,0,0,0",
    "3,'@x,0,0,0",
    '3,4B Zoé,0,0,0',
    '',
  ]);
  expect(await csv('?language=de')).toMatch(/^\ufeffPlatz;Name;Punkte;.*\r\n1;Núria;0,5;0,5;0,25\r\n/);
});

test('no name becomes a formula, wherever a spreadsheet splits the CSV, and ordinary names stay as they are', async () => {
  const ordinary = ['Jean-Luc', 'J.-P. Roy', 'Ana - 4B', 'ana@club'];
  const tricks = ['a;=1+1;', 'a,=1+1,', 'a;"=1+1"', 'a; -1+1', 'a|@SUM(1)', 'a +1+1', 'a;＝1'];
  const { club, url } = await clubNight({ names: [...ordinary, ...tricks] });
  for (const language of ['en', 'de']) {
    const { body } = await request(url, `${club.path}/standings.csv?language=${language}`);
    for (const separator of ',;| ') {
      const cells = body.split('\r\n').flatMap((line) => line.split(separator));
      expect(cells.filter((cell) => /^[ "]*[=+\-@＝]./.test(cell))).toEqual([]);
    }
    for (const name of ordinary) expect(body).toContain(language === 'en' ? `,${name},` : `;${name};`);
  }
});

test('the downloads tell namesakes and nameless players apart', async () => {
  const names = ['Ana', 'Ana', 'Ana (1)', 'Zoé', 'Zoe\u0301', undefined, undefined, 'Pere'];
  const { club, url } = await clubNight({ names });
  await club.start(1);
  const distinct = ['Ana (1)', 'Ana (2)', 'Ana (1) (3)', 'Zoé (4)', 'Zoé (5)', 'Player 6', 'Player 7', 'Pere'];
  const read = async (path) => (await request(url, club.path + path)).body.normalize();
  const rows = (await read('/standings.csv')).trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split(',')[1])).toEqual(distinct);
  const tags = [...(await read('/pgn')).matchAll(/^\[(?:White|Black) "(.*)"\]$/gm)].map(([, name]) => name);
  expect(tags.sort()).toEqual(distinct.sort());
});

test("a record calls the organiser's ruling an adjudication, and verifies", async () => {
  const { club, url } = await clubNight();
  const pairings = await club.start(1);
  await club.must('results', { round: 1, board: 1, score: '1/2-1/2' });
  await club.must('results', { round: 1, board: 2, score: '0-1' });
  for (const path of [`${club.path}/pgn`, ...pairings.map(({ gameId }) => `/api/games/${gameId}/pgn`)]) {
    const input = (await request(url, path)).body;
    expect(input).not.toMatch(/agreement|abandonment/);
    expect(input).toContain('[Termination "adjudication"]');
    expect(runCli(['verify', '-'], { input })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Proof: valid'),
    });
  }
});
