/** What the server puts between its views and the wire. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { lagMeter, lagOf } from '../../server/api/sockets/lag.js';
import { request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';

async function connected(options) {
  const http = createServer();
  const server = new Server(http, options);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: ['websocket'], forceNew: true });
  onTestFinished(() => (client.close(), server.close()));
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  return { client, socket };
}

test("the lag follows the transport's pings", async () => {
  const { client, socket } = await connected({ pingInterval: 10, pingTimeout: 60_000 });
  let now = 1000;
  client.on('lag', (answer) => answer());
  client.io.engine.on('ping', () => (now += 250));
  lagMeter(() => now)(socket);
  await expect.poll(() => lagOf(socket)).toBe(250);
});

test('a pushed view equals the one that a request gets, as its steady fields change', async () => {
  const { url } = await startServer();
  const table = await openTable(url, { dice: 'off' });
  for (const change of [
    () => table.play('e2e4', 'e7e5'),
    () => table.act(table.white, 'draw', { action: 'offer' }),
    () => table.act(table.black, 'draw', { action: 'decline' }),
    () => table.act(table.white, 'resign'),
    () => table.act(table.black, 'rematch', { action: 'offer' }),
  ]) {
    await change();
    for (const viewer of ['white', 'black', 'spectator']) {
      const { body } = await request(url, `/api/games/${table.id}`, { token: table.tokens[viewer] });
      expect({ ...table[viewer].view, log: null }).toEqual({ ...body, log: null });
    }
  }
});
