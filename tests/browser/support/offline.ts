import { openPage } from './browser.js';

/** Waits until the service worker has stored the whole client, and answers for the page. */
export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, { timeout: 100_000 });

/** A browser that has been to `url` once, and is still there. */
export async function visitOnce(url, options = {}) {
  const page = await openPage(url, { serviceWorkers: 'allow', ...options });
  await installed(page);
  return page;
}

/** Stops the server, and takes away the browser's network and its HTTP cache. */
export async function goOffline(page, server) {
  await server.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.context().setOffline(true);
}
