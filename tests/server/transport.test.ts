/** What the server puts between its views and the wire. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lagMeter, lagOf } from '../../server/api/sockets/lag.js';
import { CorkingWebSocketServer } from '../../server/api/sockets/websocket.js';
import { request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';

async function connected(options) {
  const http = createServer();
  const server = new Server(http, { wsEngine: CorkingWebSocketServer, ...options });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: ['websocket'], forceNew: true });
  onTestFinished(() => (client.close(), server.close()));
  const [[stream], [socket]] = await Promise.all([
    once(http, 'connection'),
    once(server, 'connection'),
    once(client, 'connect'),
  ]);
  return { client, socket, stream };
}

test('a view and an acknowledgement go out in one write, in their order', async () => {
  const { client, socket, stream } = await connected();
  socket.on('move', (acknowledge) => {
    socket.emit('view');
    acknowledge();
  });
  const heard = [];
  client.on('view', () => heard.push('view'));
  const writes = vi.spyOn(stream, '_writev');
  await new Promise((resolve) => client.emit('move', () => resolve(heard.push('ack'))));
  expect([heard, writes.mock.calls.length]).toEqual([['view', 'ack'], 1]);
});

test('small and large messages keep their order, and all arrive before a close', async () => {
  const { client, socket } = await connected();
  const sizes = [10, 50_000, 10, 9000, 10, 10];
  const heard = [];
  client.on('text', (text) => heard.push(text.length));
  for (const size of sizes) socket.emit('text', 'x'.repeat(size));
  socket.conn.close();
  await once(client, 'disconnect');
  expect(heard).toEqual(sizes);
});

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
