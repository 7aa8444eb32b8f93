import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';

/** Resolves to loopback in the test's browser, which treats it as any insecure site on a LAN. */
export const LAN_HOST = 'table.lan.test';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The program that the environment's `variable` names, or else the first of `names` on the PATH. */
export function findBrowser(variable, names) {
  const { [variable]: given, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
  const found = (given ? [given] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    given
      ? `${variable} is ${given}, where there is no file`
      : `browser tests need one of ${names.join(', ')}: put it on PATH, or set ${variable}`,
  );
}

let launched;
afterAll(async () => (await launched)?.close());

/**
 * A page in a browser profile of its own, closed when the test ends. `options` are Playwright's for a context.
 * The service worker would fetch the whole client for each profile, so it runs only with `serviceWorkers: 'allow'`.
 * An uncaught exception in any of the profile's pages fails the test; `page.errors` lists its console errors.
 */
export async function openPage(url, options = {}) {
  launched ??= chromium.launch({
    executablePath: findBrowser('CHROMIUM_PATH', NAMES),
    args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
  });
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
