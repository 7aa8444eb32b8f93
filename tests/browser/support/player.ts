import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'vitest';
import { openPage } from './browser.js';

export const section = (page, name) => page.getByRole('region', { name, exact: true });

/** A browser that has a player's cookie and nothing else, at `path`. */
export async function openAs(player, url, { path = '/me', prepare, ...options } = {}) {
  const page = await openPage(null, options);
  await page
    .context()
    .addCookies([{ name: 'rey-oculto-player', value: player.key, url, httpOnly: true, sameSite: 'Strict' }]);
  await prepare?.(page);
  await page.goto(url + path);
  return page;
}

export const keyIn = async (page) =>
  (await page.context().cookies()).findLast(({ name }) => name.startsWith('rey-oculto-player'))?.value;

/** All that the page's scripts have stored, as text. */
export const storageOf = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

/** Options for a browser whose local storage holds `items`. */
export function withStorage(origin, items) {
  const localStorage = Object.entries(items).map(([name, value]) => ({
    name: `rey-oculto:${name}`,
    value: JSON.stringify(value),
  }));
  return { storageState: { cookies: [], origins: [{ origin, localStorage }] } };
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))).toEqual([]);
}

/** Options for a browser that can show notifications. */
export const ALLOWING = { permissions: ['notifications'], serviceWorkers: 'allow' };

/** Gives a browser a made-up subscription when it asks for one, so that it never calls a push service. */
export const stubSubscribing = (page, subscription) =>
  page.context().addInitScript((json) => {
    const held = () => {
      const key = JSON.parse(localStorage.getItem('subscribed-with'));
      return (
        key && {
          endpoint: json.endpoint,
          options: { applicationServerKey: Uint8Array.from(key).buffer },
          toJSON: () => json,
          unsubscribe: async () => !localStorage.removeItem('subscribed-with'),
        }
      );
    };
    Object.assign(globalThis.PushManager?.prototype ?? {}, {
      getSubscription: async () => held(),
      async subscribe({ applicationServerKey }) {
        localStorage.setItem('subscribed-with', JSON.stringify([...applicationServerKey]));
        return held();
      },
    });
  }, subscription);

/** Hands a payload to the page's service worker, as its push service would. */
export async function deliverPush(page, payload) {
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId, scopeURL } = await registered;
  const message = { origin: new URL(scopeURL).origin, registrationId, data: JSON.stringify(payload) };
  await session.send('ServiceWorker.deliverPushMessage', message);
}
