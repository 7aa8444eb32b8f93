import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { request } from '../support/client.js';
import { exchange, openTransport, SOCKET_PATH } from '../support/raw.js';
import { startServer } from '../support/server.js';
import { takeSeats } from '../support/table.js';

describe('headers', () => {
  test('every kind of answer has the strict policy, and none but files may be cached', async () => {
    const { url } = await startServer();
    const { id, tokens } = await takeSeats(url);
    const paths = ['/', `/g/${id}`, `/api/games/${id}`, `/api/games/${id}/pgn`, '/api/lobby', '/metrics', '/readyz'];
    for (const path of [...paths, '/nowhere', '/%zz', `${SOCKET_PATH}polling`, `${SOCKET_PATH}pigeon`]) {
      const { headers } = await request(url, path, { token: tokens.white });
      expect(headers, path).toMatchObject({
        'cache-control': 'no-store',
        'content-security-policy': expect.stringMatching(/^default-src 'none';.*frame-ancestors 'none'$/),
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
        'referrer-policy': 'no-referrer',
      });
      expect(headers['content-security-policy']).not.toMatch(/'unsafe|\*|data:|upgrade/);
      expect(Object.keys(headers).join()).not.toMatch(/powered|server|access-control|cookie/);
    }
    const [, script] = /src="\.(\/assets\/[^"]+)"/.exec((await request(url, '/')).body);
    expect((await request(url, script)).headers).toMatchObject({
      'cache-control': expect.stringContaining('immutable'),
      'x-content-type-options': 'nosniff',
    });
  });

  test('a page may run its own inline script and no other, and any other answer none', async () => {
    const { url } = await startServer();
    const scriptsOf = ({ headers }) => /script-src ([^;]*)/.exec(headers['content-security-policy'])[1];
    const page = await request(url, '/');
    const hashes = [...page.body.matchAll(/<script>(.*?)<\/script>/gs)].map(
      ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
    );
    expect(scriptsOf(page)).toBe(`'self' 'wasm-unsafe-eval' ${hashes.join(' ')}`);
    expect(scriptsOf(await request(url, '/api/lobby'))).toBe("'self' 'wasm-unsafe-eval'");
  });

  test.each([
    ['', undefined],
    ['http://chess.lan', undefined],
    ['https://example.org', 'max-age=31536000'],
  ])('with PUBLIC_URL "%s", HSTS is %s', async (PUBLIC_URL, expected) => {
    const { url } = await startServer({ env: { PUBLIC_URL } });
    expect((await request(url, '/')).headers['strict-transport-security']).toBe(expected);
  });
});

describe('a socket', () => {
  /** Whether it is let in, which both transports must agree on. */
  async function admits(url, headers) {
    const { status } = await exchange(url, `GET ${SOCKET_PATH}polling`, { headers });
    const ws = await openTransport(url, headers);
    expect([status, ws]).toEqual(status === 200 ? [200, expect.any(Object)] : [403, 403]);
    return status === 200;
  }

  test("may come from the site's own pages or from a program, and from no other page", async () => {
    const { url, logs } = await startServer({ env: { PUBLIC_URL: 'https://example.org/chess' } });
    expect(await admits(url, {})).toBe(true);
    for (const origin of [url, 'https://example.org']) expect(await admits(url, { origin }), origin).toBe(true);
    expect(await admits(url, { origin: 'https://club.test', host: 'CLUB.test:443' })).toBe(true);
    const others = ['null', 'http://example.org', 'https://example.org.evil.test', 'http://127.0.0.1:1', `${url}/`];
    for (const origin of others) expect(await admits(url, { origin }), origin).toBe(false);
    expect(logs.filter((line) => line.includes('set PUBLIC_URL'))).toHaveLength(1);
  });

  test.each([
    ['loopback', true],
    ['', false],
  ])('from the forwarded host, with TRUST_PROXY "%s", is let in: %s', async (TRUST_PROXY, expected) => {
    const { url } = await startServer({ env: { TRUST_PROXY } });
    expect(await admits(url, { origin: 'https://club.test', 'x-forwarded-host': 'club.test' })).toBe(expected);
  });
});

test('a bug is logged, and the client learns nothing of it', async () => {
  const { url, app, logs } = await startServer();
  const { id } = await takeSeats(url);
  app.rooms.read = () => Promise.reject(new Error('secret detail'));
  const error = { code: 'internal', message: 'the server made an error' };
  for (const path of [`/api/games/${id}`, `/g/${id}`]) {
    const { status, body } = await request(url, path);
    expect({ status, body }).toEqual({ status: 500, body: { error } });
  }
  const ws = await openTransport(url);
  ws.send(`40{"gameId":"${id}"}`);
  await expect.poll(() => ws.packets[1]).toBe(`44${JSON.stringify({ message: error.message, data: error })}`);
  expect(logs.filter((line) => line.includes('secret detail'))).toHaveLength(3);
});

test("no path leads out of the client's files", async () => {
  const { url } = await startServer();
  for (const path of [
    '/../server/main.js',
    '/%2e%2e/server/main.js',
    '/assets/..%2f..%2fserver/main.js',
    '/..\\server',
  ]) {
    expect((await exchange(url, `GET ${path}`)).body, path).toEqual({ error: expect.any(Object) });
  }
});

test('a client that offers HTTP/2 is answered in HTTP/1.1', async () => {
  const { url } = await startServer();
  const headers = { connection: 'Upgrade, close', upgrade: 'h2c', 'content-type': 'application/json' };
  expect(await exchange(url, 'POST /api/games', { headers, body: '{"side":"black"}' })).toMatchObject({
    status: 201,
    body: { side: 'black' },
  });
});
