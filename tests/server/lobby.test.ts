import { expect, test } from 'vitest';
import { DESERTED_MS } from '../../server/live/lobby.js';
import { inSqlite, storeFile } from '../store/support.js';
import { connect, request } from '../support/client.js';
import { manualTime, startServer } from '../support/server.js';
import { openTable } from '../support/table.js';

const list = async (url) => (await request(url, '/api/games', { body: { listed: true } })).body;
const lobby = async (url) => (await request(url, '/api/lobby')).body.games.map(({ id }) => id);

test('a connected host comes first, past any number of deserted rooms and games in play', async () => {
  const time = manualTime();
  const { url } = await startServer({ time });
  const host = await list(url);
  await connect(url, host.id, host.token);
  time.skip(1000);
  await Promise.all(Array.from({ length: 210 }, () => list(url)));
  expect((await lobby(url))[0]).toBe(host.id);
  await Promise.all(Array.from({ length: 52 }, () => openTable(url, { listed: true, cards: null })));
  const ids = await lobby(url);
  expect([ids[0], ids.length]).toEqual([host.id, 50]);
});

test('a game leaves the lobby 10 minutes after its last player, across a restart, and comes back with one', async () => {
  const time = manualTime();
  const first = await startServer({ time });
  const table = await openTable(first.url, { listed: true });
  const neverVisited = await list(first.url);
  const skip = (server, ms) => (time.skip(ms), server.app.sweeper.sweep().then(() => lobby(server.url)));
  expect(await skip(first, DESERTED_MS - 1)).toEqual([table.id, neverVisited.id]);
  expect(await skip(first, DESERTED_MS)).toEqual([table.id]);

  time.skip(30_000);
  for (const player of [table.white, table.black]) player.socket.close();
  await table.spectator.until((_, { presence }) => !presence.white && !presence.black);
  await skip(first, 0);
  await first.close();
  const again = await startServer({ time, env: first.env });
  expect(await skip(again, DESERTED_MS - 1)).toEqual([table.id]);
  expect(await skip(again, 1)).toEqual([]);
  await connect(again.url, table.id, table.tokens.black);
  expect(await lobby(again.url)).toEqual([table.id]);
});

test('a nickname that an earlier release stored raw is cleaned in the lobby too', async () => {
  const { url, env } = await startServer();
  await request(url, '/api/games', { body: { listed: true, side: 'white', name: 'Pere' } });
  inSqlite(storeFile(env), (db) => db.exec(`update games set listing = replace(listing, 'Pere', 'Pe\u202ere')`));
  expect((await request(url, '/api/lobby')).body.games[0].players.white.name).toBe('Pere');
});
