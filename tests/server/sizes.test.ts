/** The limits on size and on waiting, which RATE_LIMITS=off does not lift. */
import { expect, test } from 'vitest';
import {
  MAX_HEADER_BYTES,
  MAX_MESSAGE_BYTES,
  MAX_PIPELINED,
  MAX_UNSENT_BYTES,
} from '../../server/api/limits/values.js';
import { MAX_CHAT_LENGTH } from '../../shared/protocol/index.js';
import { connect, request } from '../support/client.js';
import { dial, exchange, metric, openTransport, parseAnswer, SOCKET_PATH, times } from '../support/raw.js';
import { startServer } from '../support/server.js';
import { openTable, takeSeats } from '../support/table.js';

const quietServer = () => startServer({ env: { LOG_LEVEL: 'warn' } });

test('a body or headers over the limit are refused with a code', async () => {
  const { url } = await quietServer();
  const post = (size) => request(url, '/api/games', { body: { pad: 'x'.repeat(size - '{"pad":""}'.length) } });
  expect((await post(MAX_MESSAGE_BYTES)).status).toBe(201);
  expect(await post(MAX_MESSAGE_BYTES + 1)).toMatchObject({ status: 413, body: { error: { code: 'too-large' } } });
  expect(await exchange(url, 'GET /', { headers: { pad: 'x'.repeat(MAX_HEADER_BYTES) } })).toMatchObject({
    status: 431,
    body: { error: { code: 'too-large' } },
  });
});

test.each(['websocket', 'polling'])('a message over the limit closes its socket, by %s', async (transport) => {
  const { url } = await quietServer();
  const client = await connect(url, (await takeSeats(url)).id, undefined, { transports: [transport] });
  expect(await client.codeFor('chat', { text: 'x'.repeat(MAX_MESSAGE_BYTES - 100) })).toBe('bad-request');
  await expect(client.send('chat', { text: 'x'.repeat(MAX_MESSAGE_BYTES) })).rejects.toThrow('disconnected');
});

test('a spectator who stops reading is closed, and the game goes on', async () => {
  const { url } = await quietServer();
  const table = await openTable(url);
  const slow = await (await openTransport(url)).enter({ gameId: table.id });
  slow.pause();
  // The refusals fill the kernel's buffers first, whose size is the machine's affair. Blind pongs keep the link alive.
  let batches = 0;
  while (!(await metric(url, 'limit_hits_total{limit="unsent"}'))) {
    for (let sent = 0; sent < 2000; sent++) slow.send('421["no-such-event"]');
    slow.send('3');
    expect(++batches).toBeLessThan(1000);
  }
  await table.play(table.view.moves[0]);
  await table.white.until((_, { presence }) => presence.spectators === 1);
});

test('a client that polls for nothing of what it is sent is closed', async () => {
  const { url } = await quietServer();
  const opened = await request(url, `${SOCKET_PATH}polling`);
  const { sid } = JSON.parse(opened.body.slice(1));
  const post = async (body) => (await exchange(url, `POST ${SOCKET_PATH}polling&sid=${sid}`, { body })).status;
  await post(`40{"gameId":"${(await takeSeats(url)).id}"}`);
  await expect.poll(() => metric(url, 'sockets{role="spectator"}')).toBe(1);
  let refusals = 0;
  while ((await post(Array(400).fill('421["x"]').join('\x1e'))) === 200) refusals += 400;
  expect(await metric(url, 'limit_hits_total{limit="unsent"}')).toBe(1);
  expect(refusals * 100).toBeLessThan(MAX_UNSENT_BYTES);
});

test("a client that reads none of the answers to WebSocket's own pings is closed", async () => {
  const { url } = await quietServer();
  const ws = await (await openTransport(url)).enter({ gameId: (await takeSeats(url)).id });
  ws.pause();
  let batches = 0;
  while (await metric(url, 'transports')) {
    for (let sent = 0; sent < 2000; sent++) ws.ping('x'.repeat(125));
    ws.send('3');
    expect(++batches).toBeLessThan(1000);
  }
  expect(batches).toBeGreaterThan(0);
});

test('the largest chat history reaches a newcomer whole', async () => {
  const { url } = await quietServer();
  const { id } = await takeSeats(url);
  const talker = await connect(url, id);
  // JSON writes each of these as six characters.
  await times(200, () => talker.must('chat', { text: '\u0001'.repeat(MAX_CHAT_LENGTH) }));
  expect((await connect(url, id, undefined, { transports: ['polling'] })).chat).toHaveLength(200);
});

test('a connection, a request or a handshake that is never finished is closed', async () => {
  const { url } = await quietServer();
  const player = (await openTable(url)).white;
  const [silent, halfHead, halfBody] = [dial(url), dial(url), dial(url)];
  halfHead.write('GET / HTTP/1.1\r\nhost: x\r\n');
  halfBody.write('POST /api/games HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{');
  await (
    await openTransport(url)
  ).ended;
  await silent.ended;
  for (const { ended } of [halfHead, halfBody]) {
    expect(parseAnswer(await ended)).toMatchObject({ status: 408, body: { error: { code: 'bad-request' } } });
  }
  await player.must('resign');
});

test('a few pipelined requests are answered, and a long line of them is closed and leaves no work behind', async () => {
  const { url, app } = await quietServer();
  const get = (connection) => `GET /favicon.svg HTTP/1.1\r\nhost: x\r\nconnection: ${connection}\r\n\r\n`;
  const [few, many] = [dial(url), dial(url)];
  few.write(get('keep-alive').repeat(MAX_PIPELINED) + get('close'));
  expect((await few.ended).match(/HTTP\/1.1 200/g)).toHaveLength(MAX_PIPELINED + 1);
  many.write(get('keep-alive').repeat(500));
  await many.ended;
  await expect.poll(() => app.drain.inFlight).toBe(0);
});
