/** The limits on rates and counts, at their real figures. Time stands still, so no bucket refills unasked. */
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ADDRESS_RATES, COUNTS, MAX_CONNECTIONS, SOCKET_RATES } from '../../server/api/limits/values.js';
import { connect, request } from '../support/client.js';
import { randomGame } from '../support/random.js';
import { dial, exchange, from, metric, openTransport, SOCKET_PATH, tally, times, tryConnect } from '../support/raw.js';
import { manualTime, startServer } from '../support/server.js';
import { openTable, takeSeats } from '../support/table.js';

const [CLUB, OTHER, THIRD] = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];

async function limitedServer(env = {}) {
  const time = manualTime();
  const settings = { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback', LOG_LEVEL: 'warn', ...env };
  return { time, ...(await startServer({ env: settings, time })) };
}

const create = (url, address) => request(url, '/api/games', { body: {}, headers: from(address) });
const statuses = async (count, job) => tally((await times(count, job)).map(({ status }) => status));

describe('a socket', () => {
  test('past its commands is refused with a code, stays open, and is served again later', async () => {
    const { url, time } = await limitedServer();
    const table = await openTable(url);
    const { burst, perSecond } = SOCKET_RATES.commands;
    const flood = (count) => times(count, () => table.spectator.codeFor('resign'));
    expect(tally(await flood(burst + 20))).toEqual({ 'not-a-player': burst, 'rate-limited': 20 });
    await table.play(table.view.moves[0]);
    time.skip(1000);
    expect(tally(await flood(perSecond + 5))).toEqual({ 'not-a-player': perSecond, 'rate-limited': 5 });
  });

  test('may play a long game as fast as it is answered, but not resend a move without end', async () => {
    const { url } = await limitedServer();
    const { cards, turns } = randomGame(3, 'off');
    const table = await openTable(url, { dice: 'off', cards });
    // One command is left for each player: the rest of the game must cost nothing.
    const spare = SOCKET_RATES.commands.burst - 2;
    for (const client of [table.white, table.black]) await times(spare, () => client.drain());
    await table.play(...turns.map(({ move }) => move));
    expect(table.view.phase).toBe('over');
    const resend = () => table.white.codeFor('move', { ply: 0, move: turns[0].move });
    expect([await resend(), await resend()]).toEqual(['ok', 'rate-limited']);
  });

  test('has a tighter limit on chat, which costs it no move', async () => {
    const table = await openTable((await limitedServer()).url);
    const { burst } = SOCKET_RATES.chat;
    const codes = await times(SOCKET_RATES.commands.burst + burst, () => table.white.codeFor('chat', { text: 'hi' }));
    expect(tally(codes)).toEqual({ ok: burst, 'rate-limited': SOCKET_RATES.commands.burst });
    await table.play(table.view.moves[0]);
    expect(table.black.chat).toHaveLength(burst);
  });

  test.each([
    ['commands that ask for no answer', '42["resign",{}]', SOCKET_RATES.packets.burst],
    ['unasked pongs', '3', SOCKET_RATES.packets.burst],
    ['handshakes', '40/nowhere,', 100],
  ])('that floods with %s is closed', async (_, packet, count) => {
    const { url } = await limitedServer();
    const { id } = await takeSeats(url);
    const ws = await (await openTransport(url)).enter({ gameId: id });
    for (let sent = 0; sent < count; sent++) ws.send(packet);
    await ws.ended;
    expect(await metric(url, 'limit_hits_total{limit="packets"}')).toBe(1);
  });
});

describe('an address', () => {
  test('gets so many new games and rematches, then one more each second, and is forgotten once it is quiet', async () => {
    const server = await limitedServer();
    const { url } = server;
    const { id, tokens } = await takeSeats(url);
    const { burst } = ADDRESS_RATES.games;
    expect(await statuses(burst + 10, () => create(url, CLUB))).toEqual({ 201: burst, 429: 10 });
    expect(await create(url, CLUB)).toMatchObject({
      headers: { 'retry-after': '1' },
      body: { error: { code: 'rate-limited', message: expect.stringContaining('new games') } },
    });
    const player = await tryConnect(url, CLUB, id, tokens.white);
    await player.must('abort');
    expect(await player.codeFor('rematch', { action: 'offer' })).toBe('rate-limited');
    expect((await create(url, OTHER)).status).toBe(201);

    server.time.skip(1000);
    expect(await statuses(3, () => create(url, CLUB))).toEqual({ 201: 1, 429: 2 });
    player.socket.close();
    server.time.skip(burst * 1000);
    await expect.poll(() => server.app.limits.size).toBe(0);
  });

  test('past its requests is refused pages and sockets alike, while its open games and the probes go on', async () => {
    const { url, app } = await limitedServer();
    const { id, tokens } = await takeSeats(url);
    const player = await tryConnect(url, CLUB, id, tokens.white);
    const unentered = await openTransport(url, from(CLUB));
    const get = (path, address = CLUB) => request(url, path, { headers: from(address) });
    // A socket is a request and a handshake.
    await times(ADDRESS_RATES.requests.burst - 3 - 10, () => app.limits.take('requests', CLUB));
    expect(await statuses(15, () => get('/'))).toEqual({ 200: 10, 429: 5 });

    expect((await get(`${SOCKET_PATH}polling`)).body.error.code).toBe('rate-limited');
    expect(await openTransport(url, from(CLUB))).toBe(429);
    unentered.send('40/lobby,');
    await expect.poll(() => unentered.packets.at(-1)).toContain('"code":"rate-limited"');
    await player.must('choose', { card: 'Nb' });
    expect([(await get('/readyz')).status, (await get('/', OTHER)).status]).toEqual([200, 200]);
  });

  test("can't chat on by opening new sockets", async () => {
    const { url } = await limitedServer();
    const codes = [];
    while (codes.length < ADDRESS_RATES.remarks.burst + 10) {
      const client = await tryConnect(url, CLUB, (await takeSeats(url)).id);
      codes.push(...(await times(10, () => client.codeFor('chat', { text: 'hi' }))));
    }
    expect(tally(codes)).toEqual({ ok: ADDRESS_RATES.remarks.burst, 'rate-limited': 10 });
  });

  test('has so many sockets for its players, and gets one back when it closes one', async () => {
    const { url } = await limitedServer();
    const games = await times(20, () => takeSeats(url));
    const sit = (index, address = CLUB) =>
      tryConnect(url, address, games[index % 20].id, games[index % 20].tokens.white);
    const clients = await times(COUNTS.players + 5, (index) => sit(index));
    expect(tally(clients)).toEqual({ ok: COUNTS.players, 'rate-limited': 5 });
    expect(await sit(0, OTHER)).toHaveProperty('view');
    clients[0].socket.close();
    await expect.poll(() => sit(0)).toHaveProperty('view');
    expect(await sit(0)).toBe('rate-limited');
  });

  test('has so many transports, though none of them ever says who it is', async () => {
    const { url, app } = await limitedServer();
    // An idle transport lasts only seconds, so most are claimed directly.
    await times(COUNTS.transports - 10, () => app.limits.claim('transports', CLUB));
    const poll = async (query = '') =>
      (await request(url, `${SOCKET_PATH}polling${query}`, { headers: from(CLUB) })).status;
    // One that Engine.IO refuses holds nothing.
    for (let tries = 0; tries < 12; tries++) expect(await poll('&EIO=3')).toBe(400);
    expect(tally(await times(5, () => poll()))).toEqual({ 200: 5 });
    const opened = await times(8, () => openTransport(url, from(CLUB)));
    expect(tally(opened)).toEqual({ ok: 5, 429: 3 });
    expect([await poll(), await poll('&sid=x&sid=')]).toEqual([429, 429]);
    opened.find((ws) => ws !== 429).close();
    await expect.poll(poll).toBe(200);
  });

  test('has so many bare connections', async () => {
    const { url } = await limitedServer({ TRUST_PROXY: '' });
    const held = await times(MAX_CONNECTIONS, async () => {
      const socket = dial(url);
      // An answered request shows that the server has counted it, and keeps it from being closed as idle.
      socket.write('GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n');
      await once(socket, 'data');
      return socket;
    });
    expect((await exchange(url, 'GET /healthz')).head).toBe('');
    held[0].destroy();
    await expect.poll(async () => (await exchange(url, 'GET /healthz')).status).toBe(200);
  });
});

test('spectators can fill their address, the lobby and a game, and its players still get in', async () => {
  const { url } = await limitedServer();
  const { id, tokens } = await takeSeats(url);
  const lobby = (address) => {
    const socket = io(`${url}/lobby`, { transports: ['websocket'], forceNew: true, extraHeaders: from(address) });
    onTestFinished(() => void socket.close());
    return new Promise((resolve) => socket.on('lobby', resolve).on('connect_error', ({ data }) => resolve(data.code)));
  };
  const watch = async (count, address) => tally(await times(count, () => tryConnect(url, address, id)));

  expect(tally(await times(10, () => lobby(CLUB)))).toEqual({ ok: 10 });
  expect(await watch(COUNTS.onlookers, CLUB)).toEqual({ ok: COUNTS.onlookers - 10, 'rate-limited': 10 });
  expect(await lobby(CLUB)).toBe('rate-limited');
  expect(await watch(COUNTS.spectators - COUNTS.onlookers, OTHER)).toEqual({
    ok: COUNTS.spectators - COUNTS.onlookers,
  });
  expect(await watch(15, THIRD)).toEqual({ ok: 10, 'rate-limited': 5 });

  expect(await tryConnect(url, THIRD, (await takeSeats(url)).id)).toHaveProperty('view');
  for (const token of Object.values(tokens))
    await (await tryConnect(url, CLUB, id, token)).must('choose', { card: 'Nb' });
});

test('a socket that leaves in the middle of its handshake holds nothing afterwards', async () => {
  const { url, app, time } = await limitedServer();
  const { id } = await takeSeats(url);
  await times(30, async () => {
    const ws = await openTransport(url);
    // The last packet is not allowed yet, and closes the transport.
    for (const packet of [`40{"gameId":"${id}"}`, `40{"gameId":"${id}"}`, '40/lobby,', '42/nowhere,["x"]'])
      ws.send(packet);
    await ws.ended;
  });
  time.skip(60_000);
  await expect.poll(() => app.limits.size).toBe(0);
  expect(await metric(url, 'sockets{role="spectator"}')).toBe(0);
});

test('RATE_LIMITS=off lifts the rates and the counts', async () => {
  const { url } = await limitedServer({ RATE_LIMITS: 'off' });
  const games = ADDRESS_RATES.games.burst + 10;
  expect(await statuses(games, () => create(url, CLUB))).toEqual({ 201: games });
  const { id } = await takeSeats(url);
  const [client] = await times(COUNTS.onlookers + 10, () => connect(url, id));
  const commands = SOCKET_RATES.commands.burst + 10;
  expect(tally(await times(commands, () => client.codeFor('resign')))).toEqual({ 'not-a-player': commands });
});
