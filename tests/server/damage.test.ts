/** One game's failure stays with that game. */
import { expect, test, vi } from 'vitest';
import { DAY_MS } from '../../shared/protocol/index.js';
import { waitOn } from '../players/support.js';
import { inSqlite, playedTables, storeFile, zeroPage } from '../store/support.js';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { manualTime, startServer } from '../support/server.js';
import { Table } from '../support/table.js';

const clock = { initial: 600, increment: 0 };

test('a zeroed page stops the games on it, and no other game, clock or new room', async () => {
  const before = await spawnServer();
  const tables = await playedTables(before.url, 30, { clock });
  await before.kill('SIGINT');
  const file = storeFile(before.env);
  // The games on the page are overdue, so that the sweep meets them too.
  const hit = zeroPage(
    file,
    'events',
    tables.map(({ id }) => id),
  );
  for (const id of hit) inSqlite(file, (db) => db.prepare('update games set flag_at = 0 where id = ?').run(id));
  const { url, output } = await spawnServer(before.env);

  await expect(connect(url, hit[0])).rejects.toMatchObject({ data: { code: 'internal' } });
  const healthy = await Table.connect(url, tables.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0]);
  await healthy.play('a2a3');
  const blackTime = async () => (await request(url, `/api/games/${healthy.id}`)).body.clock.remaining.black;
  await expect.poll(blackTime).toBeLessThan(healthy.view.clock.remaining.black - 2500);
  for (let n = 0; n < 40; n++) expect((await request(url, '/api/games', { body: {} })).status).toBe(201);
  expect((await request(url, '/readyz')).status).toBe(200);
  expect(output()).toContain('backup --salvage');
  expect(output()).not.toContain(hit[0]);
});

test("a write that is always refused fails alone in its batch, and its player's time is given back", async () => {
  const server = await startServer({ time: manualTime() });
  const [broken, ...others] = await playedTables(server.url, 4, { clock: { initial: 15, increment: 0 } });
  const change = (text) => inSqlite(storeFile(server.env), (db) => db.exec(text));
  change(
    `create trigger no before insert on events when new.game_id = '${broken.id}' begin select raise(abort, 'no'); end`,
  );

  const move = { ply: 4, move: 'a2a3' };
  const codes = await Promise.all([broken, ...others].map(({ white }) => white.codeFor('move', move)));
  expect(codes).toEqual(['internal', 'ok', 'ok', 'ok']);
  const append = vi.spyOn(server.app.store.events, 'append');
  await server.elapse(25_000);
  for (const { spectator } of others) await spectator.until(({ result }) => result?.reason === 'timeout');
  expect(append.mock.calls.filter(([{ gameId }]) => gameId === broken.id)).toHaveLength(1);

  change('drop trigger no');
  await broken.play('a2a3');
  expect(broken.white.view).toMatchObject({ ply: 5, clock: { remaining: { white: 15_000 } } });
});

test('that time is also given back after a restart, and a slow game keeps its turn', async () => {
  const time = manualTime();
  const server = await startServer({ time });
  const [timed] = await playedTables(server.url, 1, { clock: { initial: 15, increment: 0 } });
  const [slow] = await playedTables(server.url, 1, { days: 1 });
  const change = (text) => inSqlite(storeFile(server.env), (db) => db.exec(text));
  change(`create trigger no before insert on events when new.seq > 1 begin select raise(abort, 'no'); end`);
  const move = { ply: 4, move: 'a2a3' };
  for (const { white } of [timed, slow]) expect(await white.codeFor('move', move)).toBe('internal');
  await server.elapse(25_000);
  await waitOn(server, time, DAY_MS);
  await server.close();

  change('drop trigger no');
  const { url } = await startServer({ time, env: server.env });
  const [white, slowWhite] = await Promise.all([timed, slow].map(({ id, tokens }) => connect(url, id, tokens.white)));
  expect([await white.codeFor('move', move), await slowWhite.codeFor('move', move)]).toEqual(['ok', 'ok']);
  expect(white.view.clock.remaining.white).toBe(15_000);
});
