import { afterAll, expect, onTestFinished } from 'vitest';
import { LAN_HOST, launchChromium } from '../../support/chromium.js';

export { LAN_HOST };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let launched;
afterAll(async () => (await launched)?.close());

/**
 * A page in a browser profile of its own, closed when the test ends. `options` are Playwright's for a context.
 * The service worker would fetch the whole client for each profile, so it runs only with `serviceWorkers: 'allow'`.
 * An uncaught exception in any of the profile's pages fails the test; `page.errors` lists its console errors.
 */
export async function openPage(url, options = {}) {
  launched ??= launchChromium();
  const browser = await launched;
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  const [errors, exceptions] = [[], []];
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => exceptions.push(error.error().stack));
  onTestFinished(async () => {
    await context.close();
    expect(exceptions).toEqual([]);
  });
  const page = Object.assign(await context.newPage(), { errors });
  if (url) await page.goto(url);
  return page;
}
