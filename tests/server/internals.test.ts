/** What server/api/internals/adapter.ts assumes of its libraries, asked of the bare libraries. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server as Engine } from 'engine.io';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import * as adapter from '../../server/api/internals/adapter.js';
import { request } from '../support/client.js';
import { exchange, openTransport, SOCKET_PATH } from '../support/raw.js';

async function bareServer({ afterRequest = () => {} } = {}) {
  const engine = new Engine();
  const http = createServer({ IncomingMessage: adapter.WebSocketOnlyRequest }, (request, response) => {
    engine.handleRequest(request, response);
    afterRequest(request, engine);
  }).on('upgrade', (request, socket, head) => {
    engine.handleUpgrade(request, socket, head);
    afterRequest(request, engine);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    engine.close();
    http.close().closeAllConnections();
  });
  return { engine, url: `http://127.0.0.1:${http.address().port}` };
}

const openPolling = async (url) => JSON.parse((await request(url, `${SOCKET_PATH}polling`)).body.slice(1)).sid;

test('the raw WebSocket is found from its request and from its connection, and polling has none', async () => {
  let opened;
  const { engine, url } = await bareServer({
    afterRequest: (request) => (opened = adapter.webSocketOpenedBy(request)),
  });
  const [[connection], client] = await Promise.all([once(engine, 'connection'), openTransport(url)]);
  expect(opened).toMatchObject({ bufferedAmount: 0 });
  expect(adapter.webSocketOf(connection)).toBe(opened);
  client.ping();
  await once(opened, 'ping');
  opened.terminate();
  expect(await client.ended).toBe(1006);

  const [[polling]] = await Promise.all([once(engine, 'connection'), openPolling(url)]);
  expect([adapter.webSocketOf(polling), opened]).toEqual([undefined, undefined]);
});

test('each probe of an upgrade is reported', async () => {
  const { engine, url } = await bareServer();
  const [[connection], sid] = await Promise.all([once(engine, 'connection'), openPolling(url)]);
  let probes = 0;
  adapter.onUpgradeProbe(connection, () => probes++);
  const ws = new WebSocket(`${url.replace('http', 'ws')}${SOCKET_PATH}websocket&sid=${sid}`);
  onTestFinished(() => ws.terminate());
  await once(ws, 'open');
  for (let sent = 0; sent < 3; sent++) ws.send('2probe');
  await expect.poll(() => probes).toBe(3);
});

test('a request has a session just when Engine.IO opens no connection for it, which is settled by the callback', async () => {
  const seen = [];
  const { url } = await bareServer({
    afterRequest: (request, engine) =>
      adapter.afterHandshake(() => seen.push([adapter.hasSession(request), engine.clientsCount])),
  });
  for (const query of ['', '&sid=a', '&sid=a&sid=', '&sid=&sid=a']) await request(url, `${SOCKET_PATH}polling${query}`);
  await openTransport(url);
  await expect
    .poll(() => seen)
    .toEqual([
      [false, 1],
      [true, 1],
      [false, 2],
      [true, 2],
      [false, 3],
    ]);
});

test('a socket is connected by the time of the callback', async () => {
  const { engine, url } = await bareServer({});
  let connected;
  new Server()
    .bind(engine)
    .use((socket, next) => {
      next();
      adapter.afterAdmission(() => (connected = socket.connected), socket);
    })
    .on('connection', (socket) => socket.on('echo', (text, answer) => answer(text)));
  const client = io(url, { transports: ['websocket'], forceNew: true });
  onTestFinished(() => void client.close());
  expect([await client.emitWithAck('echo', 'hola'), connected]).toEqual(['hola', true]);
});

test('an offer of HTTP/2 is an ordinary request', async () => {
  const { url } = await bareServer();
  const headers = { connection: 'Upgrade, close', upgrade: 'h2c' };
  expect(await exchange(url, `GET ${SOCKET_PATH}polling`, { headers })).toMatchObject({
    status: 200,
    body: expect.stringContaining('"sid"'),
  });
});
