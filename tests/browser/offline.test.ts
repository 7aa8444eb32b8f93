import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { newPlayer } from '../players/support.js';
import { spawnServer } from '../support/process.js';
import { startServer, tempDir } from '../support/server.js';
import { openTable } from '../support/table.js';
import { openPage } from './support/browser.js';
import { goOffline, installed, visitOnce } from './support/offline.js';
import { expectAccessible, openAs } from './support/player.js';
import { atPly, button, chooseCard, enter, move, startGame } from './support/table.js';
import { startWire } from './support/wire.js';

const ALLOW = { serviceWorkers: 'allow' };

const cacheNames = (page) => page.evaluate(() => globalThis.caches.keys());
const entryOf = (page) => page.locator('script[type="module"]').first().getAttribute('src');

test('after one visit under a path prefix, the pages open with no network, in any language', async () => {
  const server = await startServer({ env: { PUBLIC_URL: 'http://games.example/rey/' } });
  const site = `${(await startWire(server.url, { prefix: '/rey' })).url}/rey`;
  const first = await visitOnce(`${site}/`, { locale: 'de' });
  await goOffline(first, server);

  const page = await first.context().newPage();
  await first.close();
  const failed = [];
  page.on('requestfailed', (request) => {
    // Leaving a page aborts what it was still loading.
    if (request.url().includes('/assets/') && request.failure().errorText !== 'net::ERR_ABORTED')
      failed.push(request.url());
  });
  for (const path of ['/learn', '/analysis', '/review', '/local', '/practice', '/wooden', '/rules']) {
    await page.goto(site + path);
    await page.getByRole('link', { name: 'Regeln', exact: true }).first().waitFor();
    expect(await page.getByText('konnte nicht geladen').count()).toBe(0);
  }

  await page.goto(`${site}/import`);
  await page.getByRole('button', { name: 'Einstellungen' }).click();
  await page.getByRole('radio', { name: 'English' }).check();
  await page.getByRole('dialog', { name: 'Settings' }).waitFor();
  await page.reload();
  await page.getByRole('textbox', { name: 'Record' }).fill('1. e2-e4 e7-e5 *');
  await page.getByRole('button', { name: 'Check' }).click();
  await page.locator('[data-verdict="unproven"]').waitFor();
  expect(failed).toEqual([]);
});

test('offline, the home page leads to the games on the device and back to them, and says what needs the network', async () => {
  const server = await startServer();
  const page = await visitOnce(server.url);
  await page.getByRole('button', { name: 'Play the computer' }).waitFor();
  await goOffline(page, server);
  await page.getByRole('button', { name: 'Play the computer' }).click();
  await page.getByText('so you play on this device').waitFor();
  await button(page, 'Start the game').click();
  await chooseCard(page, 'Nb');
  await page.locator('.table-controls').waitFor();
  expect([page.url(), await button(page, 'Hint').count()]).toEqual([`${server.url}/practice`, 0]);

  await page.goto(server.url);
  await page.locator('.own-games').getByRole('link', { name: 'Practice' }).waitFor();
  await page.getByText('The lobby needs the network').waitFor();
  expect(await page.getByRole('link', { name: 'Play a friend' }).getAttribute('href')).toBe(`${server.url}/local`);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Tournaments' }).click();
  await page.getByText('this needs the network').waitFor();
});

test('offline, the tutorial’s last buttons lead to games on the device, and a PDF link says why it can’t', async () => {
  const server = await startServer();
  const page = await visitOnce(`${server.url}/learn`);
  await goOffline(page, server);
  await button(page, 'Ready to play').click();
  await button(page, 'Play the computer').click();
  await chooseCard(page, 'Nb');
  await button(page, 'Hint').waitFor();
  await page.goBack();
  await button(page, 'Play a friend').click();
  await page.getByRole('heading', { name: 'Two on one device' }).waitFor();

  for (const [path, name] of [
    ['/rules', 'Print-and-play PDF'],
    ['/wooden', 'Deutsch (PDF)'],
  ]) {
    await page.goto(server.url + path);
    await page.getByRole('link', { name }).click();
    await page.getByRole('alert').getByText('this needs the network').waitFor();
  }
});

test('the cache holds the client’s files and a page that is the same for everyone, and nothing else', async () => {
  const { server, table } = await startGame({ name: 'Gwendolyn' });
  const player = await newPlayer(server.url, 'Ana');
  const page = await openAs(player, server.url, ALLOW);
  await installed(page);
  await enter(page, server.url, table.id, table.tokens.white);
  await move(page, 'e2e4');
  await table.black.until(({ ply }) => ply === 1);
  await page.reload();
  await atPly(page, 1);

  const stored = await page.evaluate(async () => {
    const caches = await Promise.all((await globalThis.caches.keys()).map((name) => globalThis.caches.open(name)));
    const requests = (await Promise.all(caches.map((cache) => cache.keys()))).flat();
    const shell = await (await globalThis.caches.match('shell.html')).text();
    return { paths: requests.map(({ url }) => new URL(url).pathname), shell };
  });
  expect(stored.paths.filter((path) => !path.startsWith('/assets/')).sort()).toEqual([
    '/badge.png',
    '/favicon.svg',
    '/icon-192.png',
    '/icon-512.png',
    '/manifest.webmanifest',
    '/shell.html',
  ]);
  const built = readdirSync('dist/client/assets').filter((name) => !/\.(br|gz)$/.test(name));
  expect(stored.paths).toEqual(expect.arrayContaining(built.map((name) => `/assets/${name}`)));
  expect(stored.shell).toBe(await (await fetch(`${server.url}/shell.html`)).text());
  expect(stored.shell).not.toMatch(/Gwendolyn|Ana\b|"present"/);
  expect(page.errors).toEqual([]);
});

test('a page from the cache finds a player whose storage is gone, by the cookie', async () => {
  const { url } = await startServer();
  const page = await openAs(await newPlayer(url, 'Ana'), url, { ...ALLOW, path: '/rules' });
  await installed(page);
  await page.getByRole('link', { name: 'Your page' }).waitFor();
  await page.evaluate(() => localStorage.clear());
  expect((await page.goto(`${url}/learn`)).fromServiceWorker()).toBe(true);
  await page.getByRole('link', { name: 'Your page' }).waitFor();
});

test('a room starts the service worker only once its board shows', async () => {
  const { server, table } = await startGame();
  const page = await openPage(null, ALLOW);
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (url) => {
      globalThis.boardFirst ??= globalThis.document.querySelector('.table [data-square]') !== null;
      return register(url);
    };
  });
  await enter(page, server.url, table.id, table.tokens.white);
  await installed(page);
  expect(await page.evaluate(() => globalThis.boardFirst)).toBe(true);
});

test('a reload on a silent link falls back on the cache', async () => {
  const wire = await startWire((await startServer()).url);
  const page = await visitOnce(`${wire.url}/rules`);
  wire.lose('up', 'down');
  await page.reload();
  await page.getByRole('heading', { level: 1 }).waitFor();
  expect(await page.locator('meta[property="og:title"]').count()).toBe(0);
});

test('a page from the cache reloads only for another release, and only once for it', async () => {
  const { url } = await startServer();
  const page = await visitOnce(`${url}/rules`);
  const asked = () => page.waitForEvent('requestfinished', (request) => request.url().endsWith('/shell.html'));
  let loads = 0;
  page.on('load', () => loads++);
  const open = async (path) => {
    await Promise.all([asked(), page.goto(url + path)]);
    await page.waitForLoadState('networkidle');
  };
  await open('/local');
  expect(loads).toBe(1);

  // As while nodes are being upgraded: one has the new release, and another answers the reload.
  await page.addInitScript(() => {
    const { fetch } = globalThis;
    const newer = '<script type="module" src="./assets/newer.js"></script>';
    globalThis.fetch = async (...args) => {
      const response = await fetch(...args);
      return response.url.endsWith('/shell.html') && (await response.text()) ? new Response(newer) : response;
    };
  });
  await open('/wooden');
  await expect.poll(() => loads).toBe(3);
  await open('/local');
  expect(loads).toBe(4);
});

/** A build of the client in which every script and stylesheet has another address. */
async function buildNextRelease() {
  const dir = tempDir();
  const args = ['node_modules/vite/bin/vite.js', 'build', '--outDir', dir, '--assetsDir', 'assets/next'];
  await promisify(execFile)(process.execPath, args, { env: { ...process.env, NODE_ENV: 'production' } });
  return dir;
}

test('a new release takes over while a game goes on in a page of the old one', { timeout: 300_000 }, async () => {
  const next = await buildNextRelease();
  const old = await spawnServer();
  const { id, tokens } = await openTable(old.url, { dice: 'off' });
  const white = await enter(await openPage(null, ALLOW), old.url, id, tokens.white);
  await installed(white);
  await move(white, 'e2e4');
  await atPly(white, 1);
  const [oldEntry, [oldCache]] = [await entryOf(white), await cacheNames(white)];
  await white.evaluate(() => (navigator.serviceWorker.oncontrollerchange = () => (globalThis.takenOver = true)));

  await old.kill('SIGTERM');
  const { url } = await spawnServer({ ...old.env, REY_OCULTO_DEV_CLIENT: next });
  expect((await fetch(new URL(oldEntry, url))).status).toBe(404);
  await (await white.context().newCDPSession(white)).send('Network.clearBrowserCache');

  // A page that opens from the old cache reloads itself, and has the new worker installed.
  const other = await white.context().newPage();
  await other.goto(`${url}/rules`);
  await other.locator('script[type="module"][src*="assets/next/"]').waitFor({ state: 'attached' });
  expect(readFileSync(join(next, 'index.html'), 'utf8')).toContain(await entryOf(other));
  await white.waitForFunction(() => globalThis.takenOver, null, { timeout: 100_000 });
  await installed(white);
  expect(await cacheNames(white)).toEqual([oldCache, expect.any(String)]);

  await white.bringToFront();
  const black = await enter(await openPage(), url, id, tokens.black);
  await move(black, 'e7e5');
  await move(white, 'g1f3');
  await atPly(black, 3);
  // The old page had not loaded the rule book yet.
  await white.getByRole('link', { name: 'Rules', exact: true }).click();
  await white.locator('.rules-text').waitFor();
  expect(await white.evaluate(() => globalThis.takenOver)).toBe(true);

  await other.goto(`${url}/learn`);
  expect(await entryOf(other)).toContain('assets/next/');
});
