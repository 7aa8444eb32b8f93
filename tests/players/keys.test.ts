import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rematchToken } from '../../server/games/secrets.js';
import { PAGE_SIZE } from '../../server/players/history.js';
import { storeFile } from '../store/support.js';
import { connect, request } from '../support/client.js';
import { command } from '../support/command.js';
import { startServer, tempDir } from '../support/server.js';
import { openTable, takeSeats } from '../support/table.js';
import { newPlayer, playersTable, ratedTable, seatPlayers, textOfFolder, twoPlayers } from './support.js';

const badKey = { status: 401, body: { error: { code: 'bad-key' } } };

test('a key opens its seats and watches elsewhere, and is in no log, view or stored row', async () => {
  const { server, url, ana, pere } = await twoPlayers();
  const table = await playersTable(url, ana, pere, { dice: 'off' });
  expect((await ana.ask('/api/me')).body).toEqual({
    id: ana.id,
    name: 'Ana',
    rating: { value: 1500, deviation: 350, games: 0, provisional: true },
  });
  expect((await pere.ask(`/api/games/${table.id}`)).body).toMatchObject({
    you: 'black',
    cards: { white: null, black: 'Pe' },
  });
  await (await ana.connect(table.id)).must('move', { ply: 0, move: 'e2e4' });
  expect((await ana.connect((await takeSeats(url)).id)).view.you).toBe('spectator');
  expect(table.view.players.white).toEqual({ id: ana.id, name: 'Ana', bot: null });

  for (const headers of [{}, { 'player-key': ana.id }])
    expect(await request(url, '/api/me', { headers })).toMatchObject(badKey);
  await expect(connect(url, table.id, undefined, { auth: { gameId: table.id, key: 'wrong' } })).rejects.toMatchObject({
    data: { code: 'bad-key' },
  });
  await server.close();
  const everything = [
    server.logs,
    JSON.stringify(table.black.messages),
    readFileSync(storeFile(server.env), 'latin1'),
  ].join();
  expect([everything.includes(ana.id), everything.includes(ana.key)]).toEqual([true, false]);
});

test('a key is known again as a person would copy it from paper', async () => {
  const { url, ana } = await twoPlayers();
  const typed = ana.key.toUpperCase().replace(/..../g, '$& - ').replaceAll('0', 'O').replaceAll('1', 'l');
  expect((await request(url, '/api/me', { headers: { 'player-key': typed } })).body.id).toBe(ana.id);
});

test('joining twice gives one seat, and nobody gets both', async () => {
  const { ana, pere } = await twoPlayers();
  const host = (await ana.ask('/api/games', { body: {} })).body;
  const join = async (player) => (await player.ask(`/api/games/${host.id}/join`, { body: {} })).body;
  expect(await join(ana)).toEqual(host);
  const guest = await join(pere);
  expect([await join(pere), guest.side === host.side]).toEqual([guest, false]);
});

test('a rematch agreed by keys belongs to both players, with working tokens', async () => {
  const { url, ana, pere } = await twoPlayers();
  const table = await playersTable(url, ana, pere);
  await table.act(table.white, 'resign');
  for (const player of [ana, pere]) await (await player.connect(table.id)).must('rematch', { action: 'offer' });
  const seat = (await ana.ask(`/api/games/${table.id}/rematch`, { body: {} })).body;
  expect((await connect(url, seat.id, seat.token)).view).toMatchObject({
    you: 'black',
    players: { white: { id: pere.id } },
  });
  expect(await pere.games()).toMatchObject([{ id: seat.id, side: 'white', yourTurn: true }, { id: table.id }]);
});

describe('the cookie', () => {
  async function browser(url, headers = { origin: url }) {
    const answer = await request(url, '/api/players', { body: {}, headers });
    return {
      ...answer.body,
      setCookie: answer.headers['set-cookie'],
      cookie: answer.headers['set-cookie']?.split(';')[0],
    };
  }

  test('is hidden from scripts, secure only on https, and not given to programs', async () => {
    const { url } = await startServer({ env: { PUBLIC_URL: 'https://example.org/chess' } });
    expect((await browser(url, { origin: 'https://example.org' })).setCookie).toMatch(
      /=\w{28}; Max-Age=\d+; Path=\/chess\/; HttpOnly; Secure; SameSite=Strict$/,
    );
    expect((await browser(url)).setCookie).not.toContain('Secure');
    expect((await browser(url, {})).setCookie).toBeUndefined();
  });

  test("acts from the site's own pages, and from no other, by request or by socket", async () => {
    const { url } = await startServer();
    const { id, cookie } = await browser(url);
    expect((await browser(url, { origin: url, cookie })).id).toBe(id);
    const game = (await request(url, '/api/games', { body: { side: 'white' }, headers: { origin: url, cookie } })).body;
    const viewer = (headers) =>
      connect(url, game.id, undefined, { extraHeaders: { cookie, ...headers } }).then(
        ({ view }) => view.you,
        () => 'refused',
      );
    expect([
      await viewer({ origin: url }),
      await viewer({ origin: 'http://evil.test' }),
      await viewer({ 'sec-fetch-site': 'same-site' }),
    ]).toEqual(['white', 'refused', 'spectator']);
    const lapsed = (more) => request(url, `/api/games/${game.id}`, { token: 'old', headers: { cookie, ...more } });
    expect([(await lapsed()).body.you, (await lapsed({ 'player-key': '' })).status]).toEqual(['white', 401]);
    const watching = { extraHeaders: { cookie }, auth: { gameId: game.id, watch: true } };
    expect((await connect(url, game.id, undefined, watching)).view.you).toBe('spectator');
    for (const from of [{ origin: 'http://evil.test' }, { origin: 'null' }, { 'sec-fetch-site': 'cross-site' }]) {
      expect(await request(url, '/api/me', { method: 'DELETE', headers: { cookie, ...from } })).toMatchObject(badKey);
    }
    for (const path of ['/api/players', '/api/me/sign-in']) {
      expect(
        (await request(url, path, { body: { key: 'theirs' }, headers: { origin: 'http://evil.test' } })).status,
      ).toBe(403);
    }
    expect((await request(url, '/api/me', { headers: { cookie } })).body.id).toBe(id);
  });

  test('of one server leaves that of another on the same host alone', async () => {
    const servers = [await startServer(), await startServer()];
    const jar = new Map();
    async function visit({ url }, path, options) {
      const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
      const { headers, body } = await request(url, path, { ...options, headers: { origin: url, cookie } });
      if (headers['set-cookie']) jar.set(...headers['set-cookie'].split(';')[0].split('='));
      return body.id;
    }
    const ids = [];
    for (const server of servers) ids.push(await visit(server, '/api/players', { body: {} }));
    expect([await visit(servers[0], '/api/me'), await visit(servers[1], '/api/me'), new Set(ids).size]).toEqual([
      ...ids,
      2,
    ]);

    // Another store on the second one's port, and the first store on a new port.
    await Promise.all(servers.map((server) => server.close()));
    const third = await startServer({ env: { PORT: servers[1].env.PORT } });
    await visit(third, '/api/players', { body: {} });
    await visit(third, '/api/me', { method: 'DELETE' });
    for (const [index, { env }] of servers.entries())
      expect(await visit(await startServer({ env: { ...env, PORT: '0' } }), '/api/me')).toBe(ids[index]);
  });

  test('that an earlier release set still opens its player, and is set again under the new name', async () => {
    const { url, ana } = await twoPlayers();
    expect(await request(url, '/api/me', { headers: { cookie: `rey-oculto-player=${ana.key}` } })).toMatchObject({
      body: { id: ana.id },
      headers: { 'set-cookie': expect.stringMatching(`^rey-oculto-player-\\w+=${ana.key};`) },
    });
  });

  test('a browser that has a player is asked before it becomes another, and loses no game', async () => {
    const { url, ana } = await twoPlayers();
    const { cookie, key } = await browser(url);
    const headers = { origin: url, cookie };
    const game = (await request(url, '/api/games', { body: {}, headers })).body;
    const signIn = (merge) => request(url, '/api/me/sign-in', { body: { key: ana.key, merge }, headers });
    expect(await signIn(false)).toMatchObject({ status: 409, body: { error: { code: 'has-player' } } });
    expect(await signIn(true)).toMatchObject({
      body: { id: ana.id },
      headers: { 'set-cookie': expect.stringContaining(ana.key) },
    });
    expect(await ana.games()).toMatchObject([{ id: game.id, phase: 'waiting' }]);
    expect((await ana.connect(game.id)).view.you).toBe(game.side);
    expect(await request(url, '/api/me', { headers: { 'player-key': key } })).toMatchObject(badKey);
  });
});

test('a seat with no player can be made yours, once', async () => {
  const { url, ana, pere } = await twoPlayers();
  const { id, tokens } = await openTable(url);
  const adopt = async (player, token) =>
    (await player.ask('/api/me/seats', { body: { id, token } })).body.error?.code ?? 'ok';
  expect([
    await adopt(ana, 'wrong'),
    await adopt(ana, tokens.white),
    await adopt(ana, tokens.white),
    await adopt(pere, tokens.white),
    await adopt(ana, tokens.black),
  ]).toEqual(['bad-token', 'ok', 'ok', 'seat-owned', 'seat-owned']);
  expect(await ana.games()).toMatchObject([{ id, side: 'white', phase: 'playing' }]);
  expect((await connect(url, id, tokens.white)).view.you).toBe('white');
});

test('replacing the key shuts out the old key, every token, an offered rematch and the open sockets', async () => {
  const { url, ana, pere } = await twoPlayers();
  const [table, ended, adopted] = [
    await playersTable(url, ana, pere),
    await playersTable(url, ana, pere),
    await openTable(url),
  ];
  await ana.ask('/api/me/seats', { body: { id: adopted.id, token: adopted.tokens.white } });
  await ended.act(ended.white, 'resign');
  await ended.act(ended.white, 'rematch', { action: 'offer' });
  const closed = [table.white, adopted.white, await ana.connect(table.id)].map(({ socket }) =>
    once(socket, 'disconnect'),
  );

  const { key } = (await ana.ask('/api/me/key', { body: {} })).body;
  await Promise.all(closed);
  expect(await ana.ask('/api/me')).toMatchObject(badKey);
  await ended.black.must('rematch', { action: 'accept' });
  const rematch = { id: ended.black.view.rematch.id, tokens: { white: rematchToken(ended.tokens.white) } };
  ana.key = key;
  for (const { id, tokens } of [table, adopted, rematch]) {
    await expect(connect(url, id, tokens.white)).rejects.toMatchObject({ data: { code: 'bad-token' } });
    expect((await ana.connect(id)).view.you).not.toBe('spectator');
  }
  await table.black.must('chat', { text: 'still here' });
});

test('your games come with those that wait for you first, a page at a time, with scores and one download', async () => {
  const { url, time, ana, pere } = await twoPlayers();
  const waiting = await playersTable(url, ana, pere, { days: 3, dice: 'off' });
  const timed = await playersTable(url, pere, ana, { clock: { initial: 600, increment: 0 }, dice: 'off' });
  for (let n = 0; n < PAGE_SIZE + 2; n++) {
    time.skip(1);
    const table = await playersTable(url, ana, pere);
    await table.act(n % 4 === 0 ? table.white : table.black, 'resign');
  }
  const first = (await ana.ask('/api/me/games')).body;
  expect(first.games.slice(0, 3)).toMatchObject([
    {
      id: waiting.id,
      side: 'white',
      phase: 'playing',
      yourTurn: true,
      result: null,
      opponent: { id: pere.id, name: 'Pere' },
    },
    { id: timed.id, yourTurn: false },
    { phase: 'over', yourTurn: false, result: { score: '1-0', reason: 'resignation' } },
  ]);
  const second = (await ana.ask(`/api/me/games?after=${first.next}`)).body;
  expect([new Set([...first.games, ...second.games].map(({ id }) => id)).size, second.next]).toEqual([
    PAGE_SIZE + 4,
    null,
  ]);
  await waiting.play('e2e4');
  await timed.play('e2e4');
  expect((await ana.games()).slice(0, 2)).toMatchObject([
    { id: timed.id, yourTurn: true },
    { id: waiting.id, yourTurn: false },
  ]);

  expect((await ana.ask('/api/me/stats')).body.scores).toEqual([
    { opponent: { id: pere.id, name: 'Pere', bot: null }, wins: 24, draws: 0, losses: 8 },
  ]);
  const input = (await ana.ask('/api/me/games.pgn')).body;
  expect((await command(['verify', '-'], { input })).stdout).toContain(`${PAGE_SIZE + 4} games, 0 refused`);
  expect(input.match(/WhiteCard/g)).toHaveLength(PAGE_SIZE + 2);
});

test('forgetting removes name, chat and key from the store, and leaves the opponent their games', async () => {
  const { server, url, pere } = await twoPlayers();
  const zoe = await newPlayer(url, 'Zoraida');
  const [ended, playing] = [await playersTable(url, zoe, pere, { listed: true }), await ratedTable(url, zoe, pere)];
  await ended.white.must('chat', { text: 'Zoraida here' });
  await ended.black.must('chat', { text: 'hola' });
  await ended.act(ended.black, 'resign');
  const watched = await takeSeats(url);
  await (await zoe.connect(watched.id)).must('chat', { text: 'Zoraida watches', name: 'Zoraida' });

  expect((await zoe.ask('/api/me', { method: 'DELETE' })).status).toBe(200);
  expect(await zoe.ask('/api/me')).toMatchObject(badKey);
  await playing.black.until(({ players }) => players.white.name === null);
  expect((await pere.games()).map(({ result, opponent }) => [result.score, opponent]).sort()).toEqual(
    ['0-1', '1-0'].map((score) => [score, { id: null, name: null, bot: null }]),
  );
  expect((await pere.ask('/api/me')).body.rating.games).toBe(1);
  const back = await pere.connect(ended.id);
  await back.must('chat', { text: 'adéu' });
  expect(back.chat.map(({ text }) => text)).toEqual(['hola', 'adéu']);
  expect(await back.codeFor('rematch', { action: 'offer' })).toBe('wrong-phase');
  await expect(connect(url, ended.id, ended.tokens.white)).rejects.toThrow();
  expect(textOfFolder(server.env.DATA_DIR)).not.toContain('Zoraida');
});

test('backup, salvage, restore and delete cover players', async () => {
  const { server, url, ana, pere, wait } = await twoPlayers();
  const [rated, deleted] = [await ratedTable(url, ana, pere), await seatPlayers(ana, pere)];
  await rated.act(rated.black, 'resign');
  await wait(1);
  await command(['delete', deleted.id], server);
  const ask = (url) =>
    Promise.all(
      ['me', 'me/games', 'me/stats', 'push'].map(
        async (path) => (await request(url, `/api/${path}`, { headers: { 'player-key': ana.key } })).body,
      ),
    );
  const before = await ask(url);
  expect(before[1].games).toMatchObject([{ id: rated.id, ratingChange: expect.closeTo(162.3, 0) }]);
  for (const options of [[], ['--salvage']]) {
    const [file, env] = [join(tempDir(), 'copy'), { DATA_DIR: tempDir() }];
    await command(['backup', ...options, file], server);
    await command(['restore', file], { env });
    expect(await ask((await startServer({ env })).url)).toEqual(before);
  }
});
