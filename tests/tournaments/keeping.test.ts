/** What becomes of tournaments in a restart, a backup, `delete` and "forget me". */
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openSqlite } from '../../server/store/sqlite.js';
import { StoreFailure } from '../../server/platform/errors.js';
import { backUp, backUpSalvaging, restore } from '../../server/store/backup.js';
import { locationOf } from '../../server/store/database.js';
import { Registry } from '../../server/tournaments/registry.js';
import { release } from '../../shared/tournament/entrants.js';
import { newPlayer } from '../players/support.js';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { startServer, tempDir } from '../support/server.js';
import { clubNight, follow, NAMES } from './support.js';

const storeOf = ({ env }) => locationOf({ dataDir: env.DATA_DIR });

async function restored(write, server, time) {
  const [file, env] = [join(tempDir(), 'backup'), { DATA_DIR: tempDir(), PORT: server.env.PORT }];
  await server.close();
  const { leftOut } = await write(storeOf(server), file);
  await restore(file, storeOf({ env }));
  await startServer({ env, time });
  return leftOut;
}

test('a round whose seating fails halfway stays hidden, and the next start finishes it', async () => {
  const { club, server, time, url } = await clubNight({ names: [...NAMES, ...NAMES] });
  const { events } = server.app.store;
  const append = events.append.bind(events);
  let left = 3;
  vi.spyOn(events, 'append').mockImplementation((write) =>
    left-- > 0 ? append(write) : Promise.reject(new StoreFailure('the disk is full')),
  );
  expect([await club.codeFor('rounds', { round: 1 }), (await club.read()).rounds]).toEqual(['unavailable', []]);
  await server.close();
  await (await startServer({ time, env: server.env })).elapse(500);
  const [round] = (await club.read()).rounds;
  expect(round).toHaveLength(6);
  for (const { gameId, white } of round) {
    expect((await request(url, `/api/games/${gameId}`)).body).toMatchObject({
      version: 1,
      players: { white: { id: white } },
    });
    expect(await club.player(white).games()).toHaveLength(1);
  }
});

test('a backup holds a tournament, with a result that was still on its way', async () => {
  const { club, server, time } = await clubNight({ rounds: 2 });
  const [first, second] = await club.start(1);
  await club.resign(first);
  await restored(backUp, server, time);
  await club.resign(second);
  await club.play(2);
  expect(Object.values(await club.points())).toEqual([2, 1, 1, 0]);
  expect((await club.organiser.ask('/api/me/tournaments')).body.tournaments).toMatchObject([{ phase: 'over' }]);
});

test('salvage keeps a tournament that has lost a game and its outbox, and it goes on', async () => {
  const { club, server, time } = await clubNight();
  const [lost, kept] = await club.start(1);
  await club.resign(kept);
  const db = openSqlite(storeOf(server).file);
  db.exec(`update events set body = '{' where game_id = '${lost.gameId}'; delete from outbox`).close();
  expect(await restored(backUpSalvaging, server, time)).toEqual([expect.stringContaining(lost.gameId)]);
  expect((await club.read()).rounds[0]).toMatchObject([{ gameId: null, score: '*' }, { score: '1-0' }]);
  expect(await club.start(2)).toHaveLength(2);
  expect((await club.players[0].ask('/api/me/tournaments')).body.tournaments).toHaveLength(1);
});

test('`delete` takes out one game, whose round goes on, or a tournament with all its games', async () => {
  const { club, server, url } = await clubNight({ name: 'Unwanted' });
  const wall = await follow(url, club.id);
  const [open, finished] = await club.start(1);
  await club.resign(finished);
  await club.read();
  for (const { gameId } of [open, finished]) expect((await command(['delete', gameId], server)).status).toBe(0);
  await server.elapse(500);
  expect((await club.read()).rounds[0]).toMatchObject([
    { gameId: null, score: '*' },
    { gameId: null, score: '1-0' },
  ]);

  const [{ gameId }] = await club.start(2);
  expect((await command(['delete', `${url}/t/${club.id}/wall`], server)).stdout).toContain('Deleted tournament');
  await server.elapse(500);
  await expect.poll(() => wall.socket.connected).toBe(false);
  for (const path of [club.path, `/api/games/${gameId}`]) expect((await request(url, path)).status).toBe(404);
  expect((await club.organiser.ask('/api/me/tournaments')).body.tournaments).toEqual([]);
  await server.close();
  expect(readFileSync(storeOf(server).file).includes('Unwanted')).toBe(false);
});

test('a forgotten player leaves their results under no name and no id, and loses their open game', async () => {
  const { club, server, url } = await clubNight({ names: ['Wilhelmina', 'Pere', 'Núria', 'Jörg'], rounds: 3 });
  const [gone] = club.players;
  await club.play(1);
  await club.must('rename', { player: gone.id, name: 'Wilhelmina B' });
  await club.start(2);
  await gone.ask('/api/me', { method: 'DELETE' });
  const { standings, rounds } = await club.read();
  expect(standings).toContainEqual(expect.objectContaining({ name: null, points: 1, status: 'left' }));
  expect(rounds[1].filter(({ score }) => score)).toHaveLength(1);
  for (const path of ['', '/pgn', '/standings.csv']) {
    expect(JSON.stringify((await request(url, club.path + path)).body)).not.toMatch(RegExp(`Wilhelmina|${gone.id}`));
  }
  await server.close();
  expect(readFileSync(storeOf(server).file).includes('Wilhelmina')).toBe(false);
});

test('without its organiser a tournament runs to its end by itself', async () => {
  const { club, wait } = await clubNight({ rounds: 2 });
  await club.play(1);
  await club.organiser.ask('/api/me', { method: 'DELETE' });
  await wait(60_000);
  expect(await club.read()).toMatchObject({ organiser: null, auto: true, rounds: { length: 2 } });
});

test('a player who is merged into another passes on their place, their game and what they organise', async () => {
  const { club, url } = await clubNight({ names: ['Ana'] });
  await club.must('join');
  const [{ gameId }] = await club.start(1);
  const heir = await newPlayer(url);
  await club.organiser.ask('/api/me/sign-in', { body: { key: heir.key, merge: true } });
  expect(await club.read()).toMatchObject({ organiser: heir.id, rounds: [[{ black: heir.id, score: null }]] });
  expect((await heir.connect(gameId)).view.you).toBe('black');
  expect((await heir.ask('/api/me/tournaments')).body.tournaments).toHaveLength(1);
});

/** The file has the rows of four tournaments as format 5 kept them, each with the standings that it then showed. */
test('of the tournaments stored under the plain tie-breaks, only the finished ones keep them', async () => {
  const stored = JSON.parse(readFileSync(new URL('../store/stored/tournaments-5.json', import.meta.url), 'utf8'));
  const env = { DATA_DIR: tempDir() };
  copyFileSync(new URL('../store/stored/format-5.sqlite', import.meta.url), storeOf({ env }).file);
  const db = openSqlite(storeOf({ env }).file);
  const insert = db.prepare('insert into tournaments values (@id, @version, @created_at, @due_at, @summary, @state)');
  for (const { row } of stored) insert.run(row);
  db.close();
  const { url, app } = await startServer({ env });
  const registry = new Registry(app.store.tournaments, { now: Date.now, time: 0 });
  const marks = (standings) => standings.map((row) => [row.rank, row.points, row.buchholz, row.sonnebornBerger]);

  for (const { row, phase, standings } of stored) {
    const read = async () => (await request(url, `/api/tournaments/${row.id}`)).body;
    expect(await read()).toMatchObject({ phase, standings });
    await registry.change(row.id, (state) => release(state, standings[0].player, null, 'alias'));
    const changed = await read();
    const kept = String(marks(changed.standings)) === String(marks(standings));
    expect([changed.tieBreaks, kept]).toEqual(phase === 'over' ? ['plain', true] : ['fide', false]);
  }
});
