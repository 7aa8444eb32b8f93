/** WebKitGTK, which has Safari's engine, driven over WebDriver. Its page has the few methods of Puppeteer's that we use. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { freePort } from '../../cluster/support/daemons.js';
import { findBrowser } from '../../support/chromium.js';
import { request } from '../../support/http.js';
import { tempDir } from '../../support/server.js';

const PATIENCE = { timeout: 90_000, interval: 100 };

/** The driver, on a screen of its own. Resolves with its address. */
async function startDriver() {
  const port = await freePort();
  const driver = findBrowser('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);
  const child = spawn('xvfb-run', ['--auto-servernum', driver, `--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: tempDir(), LANG: 'en_GB.UTF-8', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
    // In a group of its own, which takes in the screen and the browser.
    detached: true,
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    process.kill(-child.pid, 'SIGTERM');
    await exited;
  });
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(() => request(url, '/status'), PATIENCE).toMatchObject({ status: 200 });
  return url;
}

/** A page in a browser that is closed when the test ends. */
export async function openWebKit() {
  let url = await startDriver();
  async function send(path, body, method) {
    const answer = await request(url, path, { body, method });
    if (answer.status !== 200) throw new Error(`WebKit, ${path}: ${JSON.stringify(answer.body.value)}`);
    return answer.body.value;
  }
  url += `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  onTestFinished(() => send('', undefined, 'DELETE'));
  await send('/window/rect', { width: 1280, height: 900 });

  const evaluate = (job, ...args) => send('/execute/sync', { script: `return (${job})(...arguments)`, args });
  const find = async (selector) =>
    `/element/${Object.values(await send('/element', { using: 'css selector', value: selector }))[0]}`;
  const retry = (action) => vi.waitFor(action, PATIENCE);

  // WebDriver reports no exceptions, so the page keeps a list, in a place that outlasts a reload.
  async function navigate(path, body) {
    await send(path, body);
    await evaluate(() => {
      const keep = ({ message, reason }) =>
        sessionStorage.setItem('exceptions', `${sessionStorage.getItem('exceptions') ?? ''}${message ?? reason}\n`);
      for (const type of ['error', 'unhandledrejection']) globalThis.addEventListener(type, keep);
    });
  }

  return {
    evaluate,
    goto: (address) => navigate('/url', { url: address }),
    reload: () => navigate('/refresh', {}),
    waitForSelector: (selector) => retry(() => find(selector)),
    locator: (selector) => ({ click: () => retry(async () => send(`${await find(selector)}/click`, {})) }),
    exceptions: async () => (await evaluate(() => sessionStorage.getItem('exceptions')))?.trim().split('\n') ?? [],
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
  };
}
