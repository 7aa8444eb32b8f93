import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import common from '../../client/content/locales/common/en.js';
import { LANGUAGES } from '../../client/platform/translation.js';
import { request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { LAN_HOST, openPage } from './support/browser.js';
import { createFromHome } from './support/home.js';
import { announced, atPly, button, chooseCard, enter, move, startGame } from './support/table.js';
import { startWire } from './support/wire.js';

const onLan = (url) => url.replace('127.0.0.1', LAN_HOST);

test.for(LANGUAGES)(
  'the room page in %s loads at most 130 kB gzipped, all from its own origin',
  async (locale, { annotate }) => {
    const { server, table } = await startGame({ dice: 'pieces', clock: { initial: 600, increment: 0 } });
    const page = await openPage(null, { locale });
    const [hosts, bodies] = [new Set(), []];
    page.on('request', (request) => hosts.add(new URL(request.url()).host));
    page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
    page.on('response', (response) => bodies.push(response.body()));

    await enter(page, onLan(server.url), table.id, table.tokens.white);
    await move(page, 'e2e4');
    await atPly(page, 1);
    await page.waitForLoadState('networkidle');

    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    await annotate(`${bytes} bytes gzipped in ${bodies.length} responses`);
    expect(bytes).toBeLessThanOrEqual(130_000);
    expect([...hosts]).toEqual([new URL(onLan(server.url)).host]);
    expect(page.errors).toEqual([]);
  },
);

test.for(LANGUAGES)('a room’s page in %s names all that its board waits for', async (locale) => {
  const { server, table } = await startGame();
  const page = await openPage(null, { locale });
  const { body: html } = await request(server.url, `/g/${table.id}`);
  // A file that the page doesn't name never arrives.
  await page.route(/assets\/.*\.(js|css)$/, (route) => {
    if (html.includes(/assets\/.*/.exec(route.request().url())[0])) return route.continue();
  });
  await page.goto(`${server.url}/g/${table.id}#seat=${table.tokens.white}`, { waitUntil: 'commit' });
  await page.locator('.table .movable').first().waitFor();
  expect(page.errors).toEqual([]);
});

test('a wrong private link in a new browser says so once, and leads to watching', async () => {
  const { server, table } = await startGame();
  const page = await openPage(`${server.url}/g/${table.id}#seat=${table.tokens.white.slice(1)}`);
  await page.getByText('That private link is not valid').waitFor();
  await table.black.until((_, { presence }) => presence.spectators === 2);
  await atPly(page, 0);
  expect(await page.locator('.movable').count()).toBe(0);
  expect(await page.getByText(common.shutOut).count()).toBe(0);
});

test('over plain http on a LAN, a link is copied and a game is begun, with no console error', async () => {
  const { url } = await startServer();
  const white = await openPage(onLan(url));
  expect(await white.evaluate(() => globalThis.isSecureContext)).toBe(false);
  await createFromHome(white, { choose: ['White', 'No dice'] });
  await button(white, 'Copy').click();
  await expect.poll(() => announced(white)).toContain('Copied');
  await white.getByLabel('Message').press('ControlOrMeta+v');
  const link = await white.getByLabel('Message').inputValue();
  expect(link).toBe(white.url());
  expect(await white.getByText('Other machines').count()).toBe(0);

  const black = await openPage(link);
  await button(black, 'Take the seat').click();
  await button(black, 'At random').click();
  await black.locator('.deck-buttons .primary').click();
  await chooseCard(white, 'Ra');
  await move(white, 'e2e4');
  await move(black, 'e7e5');
  await atPly(white, 2);
  expect([...white.errors, ...black.errors]).toEqual([]);
});

test('a link to loopback says that other machines can’t open it, and how to change that', async () => {
  const { url } = await startServer();
  const { body } = await request(url, '/api/games', { body: {} });
  const page = await enter(await openPage(), url, body.id, body.token);
  expect(await page.locator('.shared-link .warning').textContent()).toMatch(
    /Other machines.*HOST=0\.0\.0\.0.*PUBLIC_URL/,
  );
  expect(await page.getByRole('img', { name: 'QR code' }).count()).toBe(1);
});

test('under a path prefix, every address keeps it, and the shared link is the public one', async () => {
  const server = await startServer({ env: { PUBLIC_URL: 'http://games.example/rey/' } });
  const { url } = await startWire(server.url, { prefix: '/rey' });
  const page = await openPage();
  const paths = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  page.on('websocket', (socket) => paths.push(new URL(socket.url()).pathname));
  await page.goto(`${url}/rey/`);
  await createFromHome(page);
  await page.reload();

  const { pathname } = new URL(page.url());
  expect(await page.getByLabel('Link to this game').inputValue()).toBe(`http://games.example${pathname}`);
  expect(paths.filter((path) => !path.startsWith('/rey/'))).toEqual([]);
  expect(page.errors).toEqual([]);
});

test('the picture of a link’s preview is served', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  const image = await page.locator('meta[property="og:image"]').getAttribute('content');
  const png = Buffer.from(await (await fetch(image)).arrayBuffer());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});

test.each(['/nope', '/no/such/page'])('%s is a page that says so, and leads home', async (path) => {
  const { url } = await startServer();
  const page = await openPage();
  expect((await page.goto(url + path)).status()).toBe(404);
  expect(await page.locator('h1').textContent()).toBe('There is no such page');
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await page.getByRole('button', { name: 'Play a friend' }).waitFor();
});
