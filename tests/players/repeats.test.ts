import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { DAY_MS, MAX_CHALLENGES } from '../../shared/protocol/index.js';
import { request } from '../support/client.js';
import { newPlayer, textOfFolder, twoPlayers } from './support.js';

/** Returns a function that makes the same request each time. */
function repeatable(url, path, body, headers = {}) {
  const all = { 'idempotency-key': randomUUID(), ...headers };
  return async () => {
    const answer = await request(url, path, { body, headers: all });
    return { status: answer.status, body: answer.body, cookie: answer.headers['set-cookie'] };
  };
}

const as = ({ key }) => ({ 'player-key': key });

const CHALLENGE = { listed: true, days: 3 };

describe.each([
  ['after the answer', (send) => send().then(async (first) => [first, await send()])],
  ['before the answer', (send) => Promise.all([send(), send()])],
  [
    'after a crash that kept the answer from being stored',
    async (send, { app }) => {
      vi.spyOn(app.store.requests, 'finish').mockRejectedValueOnce(new Error('killed'));
      return [await send(), await send()];
    },
  ],
])('a repeat %s', (_, twice) => {
  async function expectOneAnswer(server, ...asked) {
    const [first, second] = await twice(repeatable(server.url, ...asked), server);
    expect(first.status).toBeLessThan(300);
    expect(second).toEqual(first);
    return first;
  }

  test("creates one game, tournament, guest's seat or player, also in the last place for a challenge", async () => {
    const { server, url, ana } = await twoPlayers();
    for (let count = 1; count < MAX_CHALLENGES; count++) await ana.ask('/api/games', { body: CHALLENGE });
    await expectOneAnswer(server, '/api/games', CHALLENGE, as(ana));
    expect(await ana.games()).toHaveLength(MAX_CHALLENGES);
    await expectOneAnswer(server, '/api/tournaments', { name: 'Cup', system: 'swiss' }, as(ana));
    expect((await ana.ask('/api/me/tournaments')).body.tournaments).toHaveLength(1);
    const { body: game } = await expectOneAnswer(server, '/api/games', {});
    await expectOneAnswer(server, `/api/games/${game.id}/join`, {});
    await expectOneAnswer(server, '/api/players', { name: 'Ida' }, { origin: url });
  });

  test('gives the new key to the holder of the old one, by header or by cookie', async () => {
    const { server, url, ana } = await twoPlayers();
    const { body } = await expectOneAnswer(server, '/api/me/key', {}, as(ana));
    expect([(await ana.ask('/api/me')).status, (await request(url, '/api/me', { headers: as(body) })).status]).toEqual([
      401, 200,
    ]);
    const browser = await request(url, '/api/players', { body: {}, headers: { origin: url } });
    const headers = { origin: url, cookie: browser.headers['set-cookie'].split(';')[0] };
    const replaced = await expectOneAnswer(server, '/api/me/key', {}, headers);
    expect(replaced.cookie).toContain(replaced.body.key);
  });

  test('of a merge succeeds, though its key has ended', async () => {
    const { server, ana, pere } = await twoPlayers();
    await expectOneAnswer(server, '/api/me/sign-in', { key: pere.key, merge: true }, as(ana));
  });
});

test('another key, player or body is another request, and so is the same one after a day', async () => {
  const { url, ana, pere, wait } = await twoPlayers();
  const headers = { 'idempotency-key': randomUUID() };
  const create = async (player, body = {}, more = headers) =>
    (await player.ask('/api/games', { body, headers: more })).body.id;
  const first = await create(ana);
  const others = [await create(pere), await create(ana, { days: 1 }), await create(ana, {}, {})];
  await wait(DAY_MS - 1);
  expect(await create(ana)).toBe(first);
  await wait(2);
  expect(new Set([first, ...others, await create(ana)]).size).toBe(5);
  expect((await request(url, '/api/me/key', { body: {}, headers })).status).toBe(401);
});

test('a repeat does not undo what came after it', async () => {
  const { url, ana } = await twoPlayers();
  const rename = repeatable(url, '/api/me', { name: 'First' }, as(ana));
  await rename();
  await ana.ask('/api/me', { body: { name: 'Second' } });
  expect([(await rename()).body.name, (await ana.ask('/api/me')).body.name]).toEqual(['First', 'Second']);
});

test('a refusal is not kept, and a key of the wrong length is refused by name', async () => {
  const { url, ana, pere } = await twoPlayers();
  const ids = [];
  while (ids.length < MAX_CHALLENGES) ids.push((await ana.ask('/api/games', { body: CHALLENGE })).body.id);
  const create = repeatable(url, '/api/games', CHALLENGE, as(ana));
  expect((await create()).body.error.code).toBe('too-many-challenges');
  await pere.ask(`/api/games/${ids[0]}/join`, { body: {} });
  expect((await create()).status).toBe(201);
  for (const key of ['short', 'x'.repeat(257)]) {
    const { body } = await ana.ask('/api/games', { body: {}, headers: { 'idempotency-key': key } });
    expect(body.error).toMatchObject({ code: 'bad-request', message: expect.stringContaining('Idempotency-Key') });
  }
});

test('stored answers hold no secret in the clear, and go when their player or the heir is forgotten', async () => {
  const { server, url, pere } = await twoPlayers();
  const ana = await newPlayer(url, 'Ana');
  const create = repeatable(url, '/api/games', {}, as(ana));
  const replace = repeatable(url, '/api/me/key', {}, as(ana));
  const [{ token }, { key }] = [(await create()).body, (await replace()).body];
  const stored = textOfFolder(server.env.DATA_DIR) + server.logs.join();
  expect([ana.id, token, key].map((text) => stored.includes(text))).toEqual([true, false, false]);
  await request(url, '/api/me/sign-in', { body: { key: pere.key, merge: true }, headers: as({ key }) });
  expect((await create()).status).toBe(201);
  await pere.ask('/api/me', { method: 'DELETE' });
  expect([(await create()).status, (await replace()).status]).toEqual([401, 401]);
});
