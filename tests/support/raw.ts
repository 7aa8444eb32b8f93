/** Clients that don't have to keep to the protocols, and a look at the metrics. */
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { connect, request } from './client.js';

export const SOCKET_PATH = '/socket.io/?EIO=4&transport=';

/** A TCP connection, closed when the test ends. `ended` resolves with all that it was sent. */
export function dial(url, options = {}) {
  const socket = createConnection({ port: new URL(url).port, host: '127.0.0.1', ...options });
  onTestFinished(() => void socket.destroy());
  let text = '';
  socket.on('data', (chunk) => (text += chunk)).on('error', () => {});
  return Object.assign(socket, { ended: new Promise((resolve) => socket.on('close', () => resolve(text))) });
}

export function parseAnswer(text) {
  const [head, ...rest] = text.split('\r\n\r\n');
  const body = rest.join('\r\n\r\n');
  const isJson = /^content-type: application\/json/im.test(head) && /^content-length/im.test(head) && body !== '';
  return { status: Number(head.split(' ')[1]), head, body: isJson ? JSON.parse(body) : body };
}

/** Sends a request as it is written, such as `GET /`, and reads the answer. */
export async function exchange(url, line, { headers = {}, body = '', ...options } = {}) {
  const all = { host: new URL(url).host, connection: 'close', 'content-length': Buffer.byteLength(body), ...headers };
  const lines = Object.entries(all)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${value}\r\n`);
  const socket = dial(url, options);
  socket.write(Buffer.concat([Buffer.from(`${line} HTTP/1.1\r\n${lines.join('')}\r\n`), Buffer.from(body)]));
  return parseAnswer(await socket.ended);
}

/** An open transport that has entered no namespace, or the status with which it was refused. It answers pings. */
export function openTransport(url, headers = {}) {
  const ws = Object.assign(new WebSocket(`${url.replace('http', 'ws')}${SOCKET_PATH}websocket`, { headers }), {
    packets: [],
    ended: new Promise((resolve) => queueMicrotask(() => ws.on('close', resolve))),
    async enter(auth) {
      ws.send(`40${JSON.stringify(auth)}`);
      while (!ws.packets.some((packet) => packet.startsWith('42["chat"'))) await once(ws, 'message');
      return ws;
    },
  });
  onTestFinished(() => ws.terminate());
  ws.on('message', (data) => (String(data) === '2' ? ws.send('3') : ws.packets.push(String(data))));
  return new Promise((resolve) => {
    ws.once('message', () => resolve(ws));
    ws.on('error', ({ message }) => resolve(Number(/\d{3}$/.exec(message))));
  });
}

/** The headers that a proxy adds for a client. */
export const from = (address) => ({ 'x-forwarded-for': address });

/** Connects from behind a proxy, and returns the client or the refusal's code. */
export const tryConnect = (url, address, id, token, options = {}) =>
  connect(url, id, token, { extraHeaders: from(address), ...options }).catch((error) => error.data?.code ?? 'closed');

/** Runs `count` jobs, a few dozen at a time. */
export async function times(count, job) {
  const results = [];
  while (results.length < count) {
    const size = Math.min(50, count - results.length);
    results.push(...(await Promise.all(Array.from({ length: size }, (_, index) => job(results.length + index)))));
  }
  return results;
}

/** How often each value occurs; all objects count as `ok`. */
export function tally(values) {
  const counts = {};
  for (const value of values) {
    const key = typeof value === 'object' ? 'ok' : value;
    counts[key] = (counts[key] ?? 0) + 1;
  }
  return counts;
}

/** The value of a series such as `sockets{role="player"}`; undefined if there is none. */
export async function metric(url, series) {
  const { body } = await request(url, '/metrics');
  const line = body.split('\n').find((line) => line.startsWith(`rey_oculto_${series} `));
  return line && Number(line.split(' ').at(-1));
}
