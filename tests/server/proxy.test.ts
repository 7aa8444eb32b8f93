import { describe, expect, test } from 'vitest';
import { readConfig } from '../../server/platform/settings/config.js';
import { addressGroup, clientAddress } from '../../server/api/limits/address.js';
import { spend } from '../../server/api/limits/token-bucket.js';
import { ADDRESS_RATES, COUNTS } from '../../server/api/limits/values.js';
import { connect, request } from '../support/client.js';
import { exchange, from, times, tryConnect } from '../support/raw.js';
import { manualTime, startServer } from '../support/server.js';
import { takeSeats } from '../support/table.js';

describe('under a path prefix', () => {
  test.each(['/club/chess', ''])('everything is served when requests begin with "%s"', async (prefix) => {
    const server = await startServer({ env: { PUBLIC_URL: 'https://example.org/club/chess' } });
    const url = server.url + prefix;
    const { id, tokens } = await takeSeats(url);
    const { body } = await request(url, `/g/${id}`);
    expect(body).toContain('<base href="/club/chess/">');
    const files = [...body.matchAll(/<(?:script|link)[^>]* (?:src|href)="([^"]+)"/g)].map(([, path]) => path);
    expect(files.length).toBeGreaterThan(2);
    for (const file of files) {
      expect(file).toMatch(/^\.\//);
      expect((await request(url, file.slice(1))).status).toBe(200);
    }
    expect((await request(url, `/api/games/${id}/pgn`)).body).toContain(`https://example.org/club/chess/g/${id}`);
    expect((await request(url, '/api/openapi.json')).body.servers).toEqual([{ url: '/club/chess' }]);
    expect((await request(url, '/readyz')).status).toBe(200);
    for (const transport of ['websocket', 'polling']) {
      const client = await connect(server.url, id, tokens.white, {
        path: `${prefix}/socket.io`,
        transports: [transport],
      });
      await client.must('choose', { card: 'Nb' });
    }
  });

  test('the prefix without its slash leads to the home page', async () => {
    const { url } = await startServer({ env: { PUBLIC_URL: 'https://example.org/chess' } });
    expect(await exchange(url, 'GET /chess')).toMatchObject({
      status: 308,
      head: expect.stringContaining('location: /chess/\r'),
    });
    expect((await exchange(url, 'GET /chessboard')).status).toBe(404);
  });
});

describe("a client's address", () => {
  test.each([
    ['', '10.0.0.2'],
    ['false', '10.0.0.2'],
    ['loopback', '10.0.0.2'],
    ['true', '10.0.0.1'],
    ['10.0.0.2', '10.0.0.1'],
    ['2', '192.0.2.7'],
    ['loopback, 10.0.0.0/8', '192.0.2.7'],
    ['uniquelocal', '192.0.2.7'],
  ])('with TRUST_PROXY "%s" is %s, whatever it claims itself', (TRUST_PROXY, expected) => {
    const arrived = { socket: { remoteAddress: '::ffff:10.0.0.2' }, headers: from('6.6.6.6, 192.0.2.7, 10.0.0.1') };
    expect(clientAddress(arrived, readConfig({ TRUST_PROXY }).trustProxy)).toBe(expected);
  });

  test('is its IPv6 prefix, and has no port', () => {
    const same = (...addresses) => new Set(addresses.map(addressGroup)).size === 1;
    expect(same('2001:db8:0:100::1', '2001:0DB8:0:1ff:a:b:c:d', '[2001:db8:0:100::2]:4711')).toBe(true);
    expect(same('2001:db8:0:100::1', '2001:db8:0:200::1')).toBe(false);
    expect(same('192.0.2.1', '::ffff:192.0.2.1', '::ffff:c000:201', '192.0.2.1:4711')).toBe(true);
    expect(same('::ffff:192.0.2.1', '::ffff:192.0.2.2')).toBe(false);
    expect(same('fe80::1%eth0.2', 'fe80::2')).toBe(true);
    expect(same('nonsense', '1.2.3', '', '[x]')).toBe(true);
  });

  test('is not what its headers say unless TRUST_PROXY is set, and the log tells the host once', async () => {
    const { url, app, logs } = await startServer({ env: { RATE_LIMITS: 'on' }, time: manualTime() });
    const { id } = await takeSeats(url);
    await times(ADDRESS_RATES.games.burst, () => app.limits.take('games', '127.0.0.1'));
    await times(COUNTS.onlookers, () => app.limits.claim('onlookers', '127.0.0.1'));
    const headers = { ...from('192.0.2.1'), 'x-real-ip': '192.0.2.1', forwarded: 'for=192.0.2.1' };
    expect((await request(url, '/api/games', { body: {}, headers })).status).toBe(429);
    expect(await tryConnect(url, '192.0.2.1', id)).toBe('rate-limited');
    expect(logs.filter((line) => line.includes('TRUST_PROXY is unset'))).toHaveLength(1);
  });
});

test.each([
  ['loopback', () => 'https://club.test'],
  ['', (url) => url],
])('links follow the forwarded host only if its proxy is trusted: "%s"', async (TRUST_PROXY, expected) => {
  const { url } = await startServer({ env: { TRUST_PROXY } });
  const { id } = await takeSeats(url);
  const headers = { 'x-forwarded-host': 'club.test', 'x-forwarded-proto': 'https' };
  expect((await request(url, `/api/games/${id}/pgn`, { headers })).body).toContain(`"${expected(url)}/g/${id}"`);
});

test.each([
  { TRUST_PROXY: 'yes' },
  { TRUST_PROXY: '10.0.0.0/99' },
  { TRUST_PROXY: 'constructor' },
  { RATE_LIMITS: '0' },
])('%o is refused by name', (env) => expect(() => readConfig(env)).toThrow(`${Object.keys(env)[0]} must be`));

test("setting the machine's clock back locks nobody out", () => {
  const rate = { burst: 1, perSecond: 1 };
  const fullAt = spend(rate, 0, 1e9);
  expect(spend(rate, fullAt, 1e9)).toBeNull();
  expect(spend(rate, fullAt, 1e9 - 3_600_000)).not.toBeNull();
});

describe('the metrics', () => {
  test('are by default for loopback and private addresses alone', () => {
    const near = ['127.0.0.1', '::1', '10.1.2.3', '172.18.0.2', '::ffff:192.168.1.9', 'fd00::5', 'fe80::1%eth0'];
    const far = ['203.0.113.5', '::ffff:203.0.113.5', '172.32.0.1', '2001:db8::1', ''];
    expect([...near, ...far].filter(readConfig({}).metricsFrom)).toEqual(near);
    expect(near.filter(readConfig({ METRICS_FROM: 'Off' }).metricsFrom)).toEqual([]);
    expect(() => readConfig({ METRICS_FROM: '9090' })).toThrow('METRICS_FROM must be');
  });

  test('are refused to any other address and through a proxy, however the path is spelled', async () => {
    const { url } = await startServer({ env: { METRICS_FROM: '127.0.0.2', TRUST_PROXY: 'loopback' } });
    const listed = { localAddress: '127.0.0.2' };
    const proxies = [from('127.0.0.2'), { forwarded: 'for=127.0.0.2' }, { 'x-real-ip': '::1' }, { via: '1.1 proxy' }];
    for (const line of ['GET /metrics', 'HEAD /metrics', 'GET /metrics?x', 'GET /%6detrics']) {
      const statuses = [];
      for (const options of [listed, {}, ...proxies.map((headers) => ({ ...listed, headers }))])
        statuses.push((await exchange(url, line, options)).status);
      expect([line, statuses]).toEqual([line, [200, 404, 404, 404, 404, 404]]);
    }
  });
});

test("no spelling of its path gives the page's bare template", async () => {
  const { url } = await startServer();
  for (const path of [
    '/index.html',
    '//index.html',
    '/./index.html',
    '/assets/../index.html',
    '/assets/%2e%2e/index.html',
  ])
    expect([path, (await exchange(url, `GET ${path}`)).status >= 400]).toEqual([path, true]);
});
