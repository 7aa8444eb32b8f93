import { expect, test } from 'vitest';
import { newDevice, newPlayer, PUSH_ORIGIN, twoPlayers } from '../players/support.js';
import { startServer } from '../support/server.js';
import { LAN_HOST } from './support/browser.js';
import { ALLOWING, deliverPush, expectAccessible, openAs, section, stubSubscribing } from './support/player.js';
import { button } from './support/table.js';
import { startWire } from './support/wire.js';

const toggle = (page) => page.getByRole('switch');

/** The player's page in a browser that allows notifications. `page.told` lists what the server accepted about them. */
async function openAllowing(player, url, { endpoint = `${PUSH_ORIGIN}/1`, ...options } = {}) {
  const told = [];
  const prepare = async (page) => {
    await stubSubscribing(page, newDevice(endpoint).subscription);
    page.on('response', (response) => {
      const sent = response.request();
      if (sent.url().endsWith('/api/me/push') && response.ok())
        told.push(sent.postDataJSON().language ?? sent.method());
    });
    await options.prepare?.(page);
  };
  return Object.assign(await openAs(player, url, { ...ALLOWING, ...options, prepare }), { told });
}

test('the switch subscribes, follows the language and a new code, and unsubscribes', async () => {
  const { url, ana } = await twoPlayers();
  const page = await openAllowing(ana, url);
  await page.locator('[role="switch"]:enabled').waitFor();
  expect(page.told).toEqual([]);
  await toggle(page).check();
  await expect.poll(() => page.told).toEqual(['en']);

  await page.getByText('I lost a device').click();
  await button(page, 'Replace my code').click();
  await button(page, 'Replace it').click();
  await expect.poll(() => page.told).toEqual(['en', 'en']);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'settings' }).click();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await expect.poll(() => page.told).toEqual(['en', 'en', 'de']);
  await page.reload();
  await expect.poll(() => page.told).toEqual(['en', 'en', 'de', 'de']);
  await page.locator('[role="switch"]:checked').click();
  await expect.poll(() => page.told.at(-1)).toBe('DELETE');
  expect(await page.evaluate(() => localStorage.getItem('subscribed-with'))).toBeNull();
  expect(page.errors).toEqual([]);
});

test('under a path prefix, a push replaces the last for its game, and a tap goes to the game', async () => {
  const server = await startServer({ env: { PUBLIC_URL: 'http://games.example/rey/', PUSH_ORIGINS: PUSH_ORIGIN } });
  const { url } = await startWire(server.url, { prefix: '/rey' });
  const page = await openAllowing(await newPlayer(server.url, 'Ana'), url, { path: '/rey/me' });
  await toggle(page).check();
  await expect.poll(() => page.told).toEqual(['en']);
  const [worker] = page.context().serviceWorkers();
  expect(worker.url()).toBe(`${url}/rey/service-worker.js`);

  const shown = () =>
    worker.evaluate(async () =>
      (await globalThis.registration.getNotifications())
        .map(({ tag, title, body }) => `${tag}: ${title}, ${body}`)
        .sort(),
    );
  for (const [gameId, title] of [
    ['one', 'Your turn'],
    ['two', 'Your turn'],
    ['one', 'You won'],
  ]) {
    await deliverPush(page, { gameId, title, body: 'Pere', language: 'en' });
    await expect.poll(shown).toContain(`${gameId}: ${title}, Pere`);
  }
  expect(await shown()).toEqual(['one: You won, Pere', 'two: Your turn, Pere']);

  // Only a real tap may open or focus a window, so the worker's calls to do that are recorded.
  const tap = (tag) =>
    worker.evaluate(async (tag) => {
      const [notification] = await globalThis.registration.getNotifications({ tag });
      // However slow the machine, the tab is given time to answer.
      globalThis.setTimeout = () => 0;
      return new Promise((resolve) => {
        globalThis.clients.openWindow = (address) => resolve(['open', address]);
        globalThis.WindowClient.prototype.focus = () => resolve(['focus']);
        const event = new globalThis.NotificationEvent('notificationclick', { notification });
        globalThis.dispatchEvent(Object.assign(event, { waitUntil() {} }));
      });
    }, tag);
  expect(await tap('one')).toEqual(['open', `${url}/rey/g/one`]);
  expect(page.errors).toEqual([]);
  await page.evaluate(() => globalThis.history.pushState(null, '', 'g/two'));
  expect(await tap('two')).toEqual(['focus']);

  const manifest = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(manifest).toMatchObject({ errors: [], manifest: { startUrl: `${url}/rey/`, scope: `${url}/rey/` } });
  for (const { src, sizes } of JSON.parse(manifest.data).icons) {
    const png = Buffer.from(await (await fetch(new URL(src, manifest.url))).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('the worker offers a subscription that the browser has replaced, unless notifications were turned off', async () => {
  const { url, ana, server } = await twoPlayers();
  const page = await openAllowing(ana, url);
  await toggle(page).check();
  await expect.poll(() => page.told).toEqual(['en']);
  await page.getByRole('button', { name: 'settings' }).click();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await expect.poll(() => page.told).toEqual(['en', 'de']);
  await page.keyboard.press('Escape');

  const [worker] = page.context().serviceWorkers();
  async function replace(old, next) {
    await worker.evaluate(
      ([old, json]) =>
        new Promise((waitUntil) => {
          Object.assign(globalThis.PushManager.prototype, {
            getSubscription: async () => null,
            subscribe: async () => ({ endpoint: json.endpoint, toJSON: () => json }),
          });
          const oldSubscription = old && { endpoint: old };
          globalThis.dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { oldSubscription, waitUntil }));
        }),
      [old && `${PUSH_ORIGIN}/${old}`, newDevice(`${PUSH_ORIGIN}/${next}`).subscription],
    );
    const stored = await server.app.store.subscriptions.of(ana.id);
    return stored.map(({ endpoint, language }) => `${endpoint.at(-1)} ${language}`).sort();
  }
  expect(await replace(1, 2)).toEqual(['2 de']);
  expect(await replace(undefined, 3)).toEqual(['2 de', '3 de']);
  await toggle(page).click();
  await page.locator('[role="switch"]:enabled:not(:checked)').waitFor();
  expect(await replace(undefined, 4)).toEqual(['2 de', '3 de']);
});

const IPHONE = {
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)',
  prepare: (page) => page.addInitScript(() => delete globalThis.PushManager),
};

test.for([
  ['plain http', /need https/, { host: LAN_HOST }],
  ['an iPhone', /Add to Home Screen/, IPHONE],
  ['a browser that blocks them', /are blocked/, { permissions: ['geolocation'] }],
  ['a server without push', /turned off on this server/, { origins: 'off' }],
])('the page says why there are no notifications on %s', async ([, words, { host, origins, ...options }]) => {
  const { url, ana } = await twoPlayers({ env: { PUSH_ORIGINS: origins ?? PUSH_ORIGIN } });
  const page = await openAllowing(ana, url.replace('127.0.0.1', host ?? '$&'), options);
  await section(page, 'Notifications').getByText(words).waitFor();
  expect(await toggle(page).isDisabled()).toBe(true);
});

test('the switch goes back off if the server refuses the browser’s push service', async () => {
  const { url, ana } = await twoPlayers();
  const page = await openAllowing(ana, url, { endpoint: 'https://elsewhere.test/1' });
  await toggle(page).click();
  await page.getByText('doesn’t send notifications to this kind of browser').waitFor();
  expect(await toggle(page).isChecked()).toBe(false);
  await expectAccessible(page);
});
