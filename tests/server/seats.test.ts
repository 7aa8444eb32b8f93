import { describe, expect, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openTable, takeSeats } from '../support/table.js';

const create = async (url, body = {}) => (await request(url, '/api/games', { body })).body;
const join = (url, id, body = {}) => request(url, `/api/games/${id}/join`, { body });
const refusal = (status, code) => ({ status, body: { error: { code, message: expect.any(String) } } });

describe('creating', () => {
  test('with no body at all, a game has the default settings', async () => {
    const { url } = await startServer();
    for (const headers of [{}, { 'content-type': 'application/json' }]) {
      const { status, body } = await request(url, '/api/games', { method: 'POST', headers });
      expect(status).toBe(201);
      const view = (await request(url, `/api/games/${body.id}`, { token: body.token })).body;
      expect(view).toMatchObject({ phase: 'waiting', dice: 'pieces', clock: null, listed: false, you: body.side });
    }
  });

  test('a random side is sometimes each', async () => {
    const { url } = await startServer();
    const games = await Promise.all(Array.from({ length: 40 }, () => create(url)));
    expect(new Set(games.map(({ side }) => side))).toEqual(new Set(['white', 'black']));
  });

  test.each([
    [{ dice: 'loaded' }, 'dice'],
    [{ side: 'red' }, 'side'],
    [{ clock: { initial: 14, increment: 0 } }, 'clock.initial'],
    [{ clock: { initial: 60, increment: 181 } }, 'clock.increment'],
    [{ name: 'x'.repeat(31) }, 'name'],
    [{ bot: 4 }, 'bot'],
    [[], 'the payload'],
  ])('%j is refused by the name of its field', async (body, field) => {
    const { url } = await startServer();
    const answer = await request(url, '/api/games', { body });
    expect(answer).toMatchObject(refusal(400, 'bad-request'));
    expect(answer.body.error.message).toMatch(new RegExp(`^${field}: `));
  });

  test('broken JSON and unknown routes are refused in the same shape', async () => {
    const { url } = await startServer();
    const headers = { 'content-type': 'application/json' };
    const broken = await fetch(`${url}/api/games`, { method: 'POST', headers, body: '{' });
    expect({ status: broken.status, body: await broken.json() }).toEqual(refusal(400, 'bad-request'));
    expect(await request(url, '/api/nothing')).toMatchObject(refusal(404, 'not-found'));
    expect(await request(url, '/api/games/%zz')).toMatchObject(refusal(400, 'bad-request'));
  });
});

describe('joining', () => {
  test('no GET and no socket takes a seat', async () => {
    const { url } = await startServer();
    const { id } = await create(url);
    for (const path of [`/g/${id}`, `/api/games/${id}`, `/api/games/${id}/join`]) await request(url, path);
    expect((await connect(url, id)).view).toMatchObject({ phase: 'waiting', you: 'spectator', version: 1 });
  });

  test('of twenty guests racing for a seat, one gets it', async () => {
    const { url } = await startServer();
    const host = await create(url, { side: 'black' });
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, guest) =>
        join(url, host.id, guest % 2 ? { key: `key of guest number ${guest}` } : {}),
      ),
    );
    const [winner, ...losers] = answers.sort((a, b) => a.status - b.status);
    expect(winner).toMatchObject({ status: 200, body: { id: host.id, side: 'white' } });
    expect(winner.body.token).not.toBe(host.token);
    for (const loser of losers) expect(loser).toMatchObject(refusal(409, 'room-full'));
  });

  test('a guest whose answer was lost gets the same seat with the same key, even after a restart', async () => {
    const server = await startServer();
    const { id } = await create(server.url);
    const key = 'a long and random key';
    const [lost, twin] = await Promise.all([join(server.url, id, { key }), join(server.url, id, { key })]);
    expect(twin.body).toEqual(lost.body);
    await server.close();

    const { url } = await startServer({ env: server.env });
    const retry = await join(url, id, { key });
    expect(retry.body).toEqual(lost.body);
    expect((await connect(url, id, retry.body.token)).view).toMatchObject({ you: lost.body.side, version: 2 });
    expect(await join(url, id, { key: `${key}!` })).toMatchObject(refusal(409, 'room-full'));
  });

  test('the creator may choose while waiting, and resigning then calls the game off', async () => {
    const { url } = await startServer();
    const { id, token, side } = await create(url);
    const host = await connect(url, id, token);
    await host.must('choose', { card: 'Pa' });
    await host.must('resign');
    expect(host.view).toMatchObject({
      phase: 'over',
      result: { score: '*', reason: 'aborted' },
      cards: { [side]: 'Pa' },
    });
    expect(await join(url, id)).toMatchObject(refusal(409, 'wrong-phase'));
  });

  test('both cards chosen at the same moment both count', async () => {
    const { url } = await startServer();
    const table = await openTable(url, { cards: null });
    await Promise.all([table.white.must('choose', { card: 'Ra' }), table.black.must('choose', { card: 'Ph' })]);
    const playing = ({ phase }) => phase === 'playing';
    expect((await table.white.until(playing)).cards).toEqual({ white: 'Ra', black: null });
    expect((await table.black.until(playing)).cards).toEqual({ white: null, black: 'Ph' });
  });
});

describe('tokens', () => {
  test("a wrong token and another game's token open nothing", async () => {
    const { url } = await startServer();
    const { id } = await takeSeats(url);
    const elsewhere = await takeSeats(url);
    for (const token of ['wrong', elsewhere.tokens.white]) {
      await expect(connect(url, id, token)).rejects.toMatchObject({ data: { code: 'bad-token' } });
      expect(await request(url, `/api/games/${id}`, { token })).toMatchObject(refusal(401, 'bad-token'));
    }
    const headers = { authorization: 'Basic abc' };
    expect(await request(url, `/api/games/${id}`, { headers })).toMatchObject(refusal(401, 'bad-token'));
    expect((await request(url, `/api/games/${id}`)).body.version).toBe(2);
  });

  test('an unknown game is not found, and a handshake without one is malformed', async () => {
    const { url } = await startServer();
    for (const id of ['nothing', '0123456789abcdef']) {
      await expect(connect(url, id)).rejects.toMatchObject({
        data: { code: 'not-found', message: expect.any(String) },
      });
      expect(await request(url, `/api/games/${id}`)).toMatchObject(refusal(404, 'not-found'));
      expect(await request(url, `/api/games/${id}/pgn`)).toMatchObject(refusal(404, 'not-found'));
      expect(await join(url, id)).toMatchObject(refusal(404, 'not-found'));
    }
    await expect(connect(url, { id: 1 })).rejects.toMatchObject({ data: { code: 'bad-request' } });
  });
});
