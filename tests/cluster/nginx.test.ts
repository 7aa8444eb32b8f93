/** Two nodes behind a real nginx with the configuration that the compose file mounts, under a path prefix. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ADDRESS_RATES, COUNTS } from '../../server/api/limits/values.js';
import { PAGE_PATHS } from '../../shared/protocol/index.js';
import { LAN_HOST, openPage } from '../browser/support/browser.js';
import { createFromHome } from '../browser/support/home.js';
import { atPly, button, chooseCard, move } from '../browser/support/table.js';
import { request } from '../support/client.js';
import { exchange, from, metric, tally, times, tryConnect } from '../support/raw.js';
import { takeSeats } from '../support/table.js';
import { startCluster } from './support/cluster.js';
import { startNginx } from './support/nginx.js';
import { freePort } from './support/services.js';

const STRIPPING = [
  ['location / {', 'location /chess/ {'],
  ['proxy_pass http://nodes;', 'proxy_pass http://nodes/;'],
];

async function startSite(env = {}, changes = []) {
  const port = await freePort();
  const PUBLIC_URL = `http://${LAN_HOST}:${port}/chess`;
  const { nodes } = await startCluster({ env: { PUBLIC_URL, RATE_LIMITS: 'on', TRUST_PROXY: '1', ...env } });
  const { logs } = await startNginx(port, nodes, changes);
  return { nodes, logs, origin: `http://127.0.0.1:${port}`, publicUrl: PUBLIC_URL };
}

test.each([
  ['passes the prefix on', []],
  ['strips the prefix', STRIPPING],
])('when nginx %s, browsers play, reload, download and outlast their node', async (_, changes) => {
  const { nodes, publicUrl } = await startSite({}, changes);
  const requests = [];
  const [white, black] = [await openPage(), await openPage()];
  for (const page of [white, black]) page.on('response', (answer) => requests.push([answer.url(), answer.status()]));
  // Black is on a network that lets no WebSocket through.
  await black.addInitScript(() => {
    globalThis.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url.replace('/socket.io/', '/blocked/'));
      }
    };
  });

  await white.goto(publicUrl);
  await createFromHome(white, { choose: ['White', 'No dice'] });
  const link = await white.getByLabel('Link to this game').inputValue();
  expect(link).toMatch(new RegExp(`^${publicUrl}/g/\\w+$`));
  await black.goto(link);
  await button(black, 'Take the seat').click();
  await chooseCard(black, 'Pe');
  await chooseCard(white, 'Nb');
  await atPly(white, 0);
  await move(white, 'e2e4');
  await atPly(black, 1);
  await move(black, 'e7e5');
  await atPly(white, 2);
  await white.reload();
  await atPly(white, 2);

  const hrefs = await white.$$eval('a[href]', (links) => links.map(({ href }) => href));
  expect(hrefs.filter((href) => href.includes(LAN_HOST) && !href.startsWith(`${publicUrl}/`))).toEqual([]);
  const [download] = await Promise.all([
    white.waitForEvent('download'),
    white.getByRole('link', { name: 'Download the record' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(new RegExp(`${link}[^]*e7-e5`));
  expect(requests.filter(([url, status]) => !url.startsWith(publicUrl) || status >= 400)).toEqual([]);
  expect(requests.some(([url]) => url.includes('transport=polling'))).toBe(true);
  expect([...white.errors, ...black.errors.filter((error) => !error.includes('/blocked/'))]).toEqual([]);

  const players = await Promise.all(nodes.map(({ url }) => metric(url, 'sockets{role="player"}')));
  expect(await nodes[players[0] > 0 ? 0 : 1].kill('SIGTERM')).toBe(0);
  await move(white, 'g1f3');
  await atPly(black, 3);
  await move(black, 'b8c6');
  await atPly(white, 4);
});

test.each([
  ['with TRUST_PROXY, limits follow the real address', '1', 201, 'ok'],
  ['without it, all clients are the proxy', '', 429, 'rate-limited'],
])('%s, and no client can name its own', async (_, TRUST_PROXY, othersStatus, othersSocket) => {
  const { origin } = await startSite({ TRUST_PROXY });
  const { id } = await takeSeats(`${origin}/chess`);
  let lies = 0;
  const lie = () => `10.0.${++lies >> 8}.${lies & 255}`;

  const watch = (localAddress) => tryConnect(origin, lie(), id, undefined, { path: '/chess/socket.io', localAddress });
  expect(tally(await times(COUNTS.onlookers + 5, () => watch('127.0.0.2')))).toEqual({
    ok: COUNTS.onlookers,
    'rate-limited': 5,
  });
  expect(tally([await watch('127.0.0.3')])).toEqual({ [othersSocket]: 1 });

  const create = async (localAddress) =>
    (await exchange(origin, 'POST /chess/api/games', { localAddress, headers: from(lie()) })).status;
  expect(await times(ADDRESS_RATES.games.burst + 100, () => create('127.0.0.2'))).toContain(429);
  // More than could have refilled.
  const others = await times(50, () => create('127.0.0.3'));
  expect(Math.max(...others)).toBe(othersStatus);
});

test('every page keeps to the content policy and links only to what is served under the prefix; metrics are not', async () => {
  const { origin, publicUrl } = await startSite();
  const page = await openPage();
  const links = new Set();
  for (const path of PAGE_PATHS) {
    await page.goto(publicUrl + path, { waitUntil: 'networkidle' });
    for (const href of await page.$$eval('a[href]', (all) => all.map(({ href }) => href))) {
      if (href.includes(LAN_HOST)) links.add(href);
    }
  }
  expect(page.errors).toEqual([]);
  expect(links).toContain(`${publicUrl}/el-rey-oculto-en.pdf`);
  for (const link of links) {
    expect(link).toContain(`${publicUrl}/`);
    expect((await request(origin, new URL(link).pathname)).status, link).toBe(200);
  }

  for (const path of ['/metrics', '/chess/metrics', '/chess/%6detrics', '/chess/metrics?x']) {
    expect((await request(origin, path)).status, path).toBe(404);
  }
});

test('behind a proxy that ends TLS, clients spread over the nodes, each stays with one, and links keep https', async () => {
  const { nodes, origin } = await startSite({ PUBLIC_URL: '', TRUST_PROXY: '2' });
  const created = () => Promise.all(nodes.map(({ url }) => metric(url, 'games_created_total')));
  const create = (address) => request(origin, '/api/games', { body: {}, headers: from(address) });

  // One client, whose port changes and who comes by several proxies.
  await times(20, (index) => create(`192.0.2.1:${4000 + index}, 10.0.0.${index}`));
  expect((await created()).toSorted()).toEqual([0, 20]);
  for (const address of [(index) => `198.51.100.${index}`, (index) => `2001:db8::${index}`]) {
    const before = await created();
    await times(50, (index) => create(address(index)));
    expect((await created()).map((count, node) => count > before[node])).toEqual([true, true]);
  }

  const { id } = await takeSeats(origin);
  const record = async (headers) => (await request(origin, `/api/games/${id}/pgn`, { headers })).body;
  expect(await record({ 'x-forwarded-proto': 'https' })).toContain(`"${origin.replace('http', 'https')}/g/${id}"`);
  expect(await record({})).toContain(`"${origin}/g/${id}"`);
});

test("nginx logs that its nodes are down, and no room's link", async () => {
  const { nodes, origin, logs } = await startSite();
  const { id } = await takeSeats(`${origin}/chess`);
  for (const node of nodes) await node.kill();
  const headers = { referer: `${origin}/chess/g/${id}` };
  expect((await request(origin, `/chess/g/${id}`, { headers })).status).toBe(502);
  await expect.poll(logs).toMatch(/status=502 nodes="127\.0\.0\.1:\d+/);
  expect(logs()).not.toContain(id);
  expect(logs()).not.toMatch(/status=20\d/);
});
