import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CHAT_HISTORY } from '../../server/store/chat-log.js';
import { MAX_CHAT_LENGTH } from '../../shared/protocol/index.js';
import { connect, request } from '../support/client.js';
import { manualTime, startServer } from '../support/server.js';
import { openTable } from '../support/table.js';

describe('presence', () => {
  test('a seat in two tabs is present until both have closed', async () => {
    const { url } = await startServer();
    const { id, tokens, white, black, spectator } = await openTable(url);
    const tab = await connect(url, id, tokens.white);
    white.socket.close();
    spectator.socket.close();
    await black.until(() => black.presence.spectators === 0);
    expect(black.messages.filter(([name, presence]) => name === 'presence' && !presence.white)).toEqual([]);
    tab.socket.close();
    await black.until(() => !black.presence.white);
    expect(black.presence).toEqual({ white: false, black: true, spectators: 0, claim: null });
  });

  test('a crowd is counted without a message for each arrival', async () => {
    const { url } = await startServer();
    const { id, white } = await openTable(url);
    await Promise.all(Array.from({ length: 59 }, () => connect(url, id)));
    await white.until(() => white.presence.spectators === 60);
    expect(white.messages.filter(([name]) => name === 'presence').length).toBeLessThan(50);
  });

  test('a room leaves memory once everyone has, and opens again from the store', async () => {
    const time = manualTime();
    const server = await startServer({ time });
    const table = await openTable(server.url);
    await server.elapse(120_000);
    expect(server.app.rooms.size).toBe(1);
    for (const client of table.clients) client.socket.close();
    await expect.poll(() => server.elapse(30_000).then(() => server.app.rooms.size)).toBe(0);
    expect((await connect(server.url, table.id)).view.version).toBe(table.view.version);
  });
});

describe('chat', () => {
  const texts = (client) => client.chat.map(({ from, text }) => [from, text]);

  test('players and spectators each hear only their own channel, as typed and also after a restart', async () => {
    const server = await startServer();
    const table = await openTable(server.url);
    const text = '<b>"¡Jaque!"</b> \u0000 \ud83d ♞';
    await table.white.must('chat', { text });
    await table.spectator.must('chat', { text: 'it is the knight' });
    for (const client of table.clients) await client.drain();
    expect(table.clients.map(texts)).toEqual([[['white', text]], [['white', text]], [[null, 'it is the knight']]]);

    await server.close();
    const { url } = await startServer({ env: server.env });
    expect(texts(await connect(url, table.id, table.tokens.black))).toEqual([['white', text]]);
    expect(texts(await connect(url, table.id))).toEqual([[null, 'it is the knight']]);
  });

  test("a spectator's message carries their nickname, cleaned, and a player's takes none", async () => {
    const { white, spectator } = await openTable((await startServer()).url);
    for (const client of [white, spectator]) await client.must('chat', { text: 'hola', name: 'N\u202eúria' });
    expect([...white.chat, ...spectator.chat]).toEqual([
      { seq: 1, from: 'white', text: 'hola' },
      { seq: 1, from: null, text: 'hola', name: 'Núria' },
    ]);
  });

  test('a resent message is stored once, and an empty or long one is refused', async () => {
    const { white } = await openTable((await startServer()).url);
    const remark = { text: 'hola', key: 'k'.repeat(16) };
    await Promise.all([white.must('chat', remark), white.must('chat', remark)]);
    for (const text of [' ', 'x'.repeat(MAX_CHAT_LENGTH + 1)])
      expect(await white.codeFor('chat', { text })).toBe('bad-request');
    expect(texts(white)).toEqual([['white', 'hola']]);
  });

  test('only the latest messages are kept', async () => {
    const { url } = await startServer();
    const { id, spectator } = await openTable(url);
    for (let n = 0; n <= CHAT_HISTORY; n++) await spectator.must('chat', { text: String(n) });
    const { chat } = await connect(url, id);
    expect([chat.length, chat[0].text]).toEqual([CHAT_HISTORY, '1']);
  });
});

test('the lobby follows listed games until they end, and never shows the others', async () => {
  const { url } = await startServer();
  const socket = io(`${url}/lobby`, { transports: ['websocket'], forceNew: true });
  onTestFinished(() => void socket.close());
  let games;
  socket.on('lobby', (lobby) => (games = lobby.games));
  await request(url, '/api/games', { body: {} });
  await expect.poll(() => games).toEqual([]);
  expect(await socket.emitWithAck('ping', {})).toEqual({ ok: true });

  const table = await openTable(url, { listed: true });
  const body = { listed: true, side: 'black', name: 'Simon', clock: { initial: 300, increment: 3 } };
  const { id } = (await request(url, '/api/games', { body })).body;
  const players = { white: null, black: { name: 'Simon', bot: null } };
  const waiting = { id, phase: 'waiting', dice: 'pieces', clock: body.clock, players, online: false };
  await expect
    .poll(() => games)
    .toEqual([expect.objectContaining({ id: table.id, phase: 'playing', online: true }), waiting]);
  await table.act(table.white, 'resign');
  await expect.poll(() => games).toEqual([waiting]);
  expect((await request(url, '/api/lobby')).body).toEqual({ games: [waiting] });
});

describe('link previews', () => {
  test("speak the reader's language and keep a nickname as text", async () => {
    const { url } = await startServer();
    const { id } = await openTable(url, { name: `"><script>$&` });
    const { body } = await request(url, `/g/${id}`, { headers: { 'accept-language': 'ca, en;q=0.5, fr-CH;q=0.8' } });
    expect(body).toContain('<html lang="fr"');
    expect(body).toContain(
      '<meta property="og:title" content="&#34;&#62;&#60;script&#62;$&#38; – Noirs · El rey oculto">',
    );
    expect(body).toContain(`<meta property="og:image" content="${url}/g/${id}/board.png?at=0">`);
  });

  test('a browser gets the page for an unknown address, and a program the refusal', async () => {
    const { url } = await startServer();
    const headers = { accept: 'text/html,*/*' };
    for (const path of ['/nope', '/g/a/b', '/index.html']) {
      expect(await request(url, path, { headers })).toMatchObject({
        status: 404,
        body: expect.stringContaining('<base'),
      });
      expect((await request(url, path)).body.error.code).toBe('not-found');
    }
    expect((await request(url, '/api/nope', { headers })).body.error.code).toBe('not-found');
  });

  test('an address with a slash at its end leads to its page, under a path prefix too', async () => {
    const { url } = await startServer({ env: { PUBLIC_URL: 'https://example.org/chess' } });
    for (const path of ['/chess/g/0123456789abcdef', '/chess/rules']) {
      expect((await fetch(`${url}${path}/`, { redirect: 'manual' })).headers.get('location')).toBe(path);
    }
  });

  test('an unknown game gets the page, as a 404', async () => {
    const { url } = await startServer();
    expect(await request(url, '/g/nothing')).toMatchObject({
      status: 404,
      body: expect.stringContaining('<base href="/">'),
    });
  });
});
