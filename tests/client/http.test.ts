import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const LOST = () => Promise.reject(new TypeError('Failed to fetch'));
const OK = () => Response.json({});
const refusal = (code, status) => () => Response.json({ error: { code, message: code } }, { status });

let storage, keys, reply;

beforeEach(() => {
  [storage, keys] = [new Map(), []];
  vi.useFakeTimers({ toFake: ['setTimeout', 'Date'] });
  vi.stubGlobal('localStorage', { getItem: (name) => storage.get(name), setItem: storage.set.bind(storage) });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('navigator', { onLine: true });
  vi.stubGlobal('document', { baseURI: 'http://site.test/', querySelector: () => null });
  vi.stubGlobal('fetch', (_, { headers }) => (keys.push(headers['idempotency-key']), reply()));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.resetModules();
});

/** Makes a POST from a freshly loaded page, and gives the one key that all its attempts carried. */
async function post(path, body, answer) {
  vi.resetModules();
  const { request } = await import('../../client/session/http.js');
  [keys, reply] = [[], answer];
  let done = false;
  void request(path, { body }).then(() => (done = true));
  while (!done) await vi.advanceTimersByTimeAsync(1000);
  expect(keys[0]).toMatch(/^\w{16,256}$/);
  expect(new Set(keys).size).toBe(1);
  return keys[0];
}

test.each([
  ['no answer', LOST],
  ['“unavailable”', refusal('unavailable', 503)],
  ['“rate-limited”', refusal('rate-limited', 429)],
])('after %s and a reload, the same request has the same key, until it is answered', async (_, failure) => {
  const first = await post('/api/games', { listed: true }, failure);
  expect(await post('/api/games', { listed: false }, OK)).not.toBe(first);
  expect(await post('/api/games', { listed: true }, OK)).toBe(first);
  expect(await post('/api/games', { listed: true }, OK)).not.toBe(first);
});

test('a lost request is retried, and a refused one is neither retried nor remembered', async () => {
  const first = await post('/api/me/key', {}, LOST);
  expect(keys).toHaveLength(4);
  expect(await post('/api/me/key', {}, refusal('bad-key', 401))).toBe(first);
  expect(keys).toHaveLength(1);
  expect(await post('/api/me/key', {}, OK)).not.toBe(first);
});

test('going back to a name whose answer was lost is a new request', async () => {
  const first = await post('/api/me', { name: 'Ana' }, LOST);
  await post('/api/me', { name: 'Eva' }, OK);
  expect(await post('/api/me', { name: 'Ana' }, OK)).not.toBe(first);
});

test('a key is kept for a day, and its request’s body not at all', async () => {
  const body = { key: 'the-secret-code' };
  const first = await post('/api/me/sign-in', body, LOST);
  expect([...storage.values()].join()).not.toContain(body.key);
  vi.advanceTimersByTime(24 * 60 * 60_000);
  expect(await post('/api/me/sign-in', body, OK)).not.toBe(first);
});
