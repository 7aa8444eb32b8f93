import { expect, test } from 'vitest';
import { reviewGame } from '../../shared/engine/index.js';
import { script } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage } from './support/browser.js';
import { launchFirefox } from './support/firefox.js';
import { startGame } from './support/table.js';
import { openWebKit } from './support/webkit.js';
import { startWire } from './support/wire.js';

async function openFirefox() {
  const page = await (await launchFirefox()).newPage();
  const exceptions = [];
  page.on('pageerror', (error) => exceptions.push(error.message));
  return Object.assign(page, { exceptions: () => exceptions });
}

const BROWSERS = { Firefox: openFirefox, WebKit: openWebKit };
const inEach = (name, run) =>
  test.for(Object.keys(BROWSERS))(name, { timeout: 300_000 }, async (browser) => run(await BROWSERS[browser]()));

inEach('a whole game is played in %s, with an outage and a reload in the middle', async (page) => {
  const game = script('crowned P');
  const { server, table } = await startGame({ ...game, cards: null });
  const wire = await startWire(server.url);
  const click = (selector) => page.locator(selector).click();

  await page.goto(`${wire.url}/g/${table.id}#seat=${table.tokens.black}`);
  await table.act(table.white, 'choose', { card: game.cards.white });
  await page.waitForSelector('.deck');
  await expect
    .poll(async () => {
      await click(`input[name="card"][value="${game.cards.black}"]`);
      return page.evaluate(() => globalThis.document.querySelector('input[name="card"]:checked')?.value);
    })
    .toBe(game.cards.black);
  await click('.deck-buttons .primary:not([aria-disabled="true"])');
  await table.spectator.until(({ phase }) => phase === 'playing');

  for (const [ply, text] of game.moves.entries()) {
    if (ply === 4) {
      wire.cut();
      await page.waitForSelector('.link-state.lost');
      wire.lose('up', 'down');
    }
    if (ply === 5) wire.mend();
    if (ply === 9) await page.reload();
    if (text === 'pass') continue;
    await table.spectator.until((view) => view.ply === ply);
    if (ply % 2 === 0) {
      await table.play(text);
    } else {
      await page.waitForSelector(`.table[data-ply="${ply}"]`);
      await click(`[data-square="${text.slice(0, 2)}"].movable`);
      await click(`[data-square="${text.slice(2, 4)}"]`);
      await table.spectator.until((view) => view.ply > ply);
    }
  }

  await page.waitForSelector(`.table[data-phase="over"][data-ply="${game.moves.length}"]`);
  expect([table.view.fen, table.view.result, await page.exceptions()]).toEqual([game.fen, game.result, []]);
  await page.waitForSelector('#old-browser-en[hidden]');
});

inEach("the engine's WebAssembly reviews a game in %s, with the figures that Node gives", async (page) => {
  const { url } = await startServer();
  const turns = ['e2e4', 'e7e5', 'd1h5', 'g8f6', 'h5f7', 'e8f7'].map((move) => ({ move, throw: null }));
  const { totals } = reviewGame({ dice: 'off', cards: { white: 'Qd', black: 'Nb' }, turns });
  const pgn = `[Dice "off"] [WhiteCard "Qd"] [BlackCard "Nb"] ${turns.map(({ move }) => move).join(' ')} 0-1`;
  await page.goto(`${url}/review#${new URLSearchParams({ pgn, side: 'white' })}`);
  await page.waitForSelector('.review[data-state="done"]');
  const shown = await page.evaluate(() => globalThis.document.querySelector('[data-total="own"]').textContent);
  expect(shown).toContain(` ${Math.round(100 * totals.white.loss)} `);
});

test.for([
  ['lookbehind', 'de-AT', 'Dieser Browser ist zu alt'],
  ['color-mix', 'es', 'Este navegador es demasiado antiguo'],
  [':has', 'ja', 'This browser is too old'],
])('a browser without %s is told that it is too old, in the language for %s', async ([feature, locale, words]) => {
  const { url } = await startServer();
  const page = await openPage(null, { locale });
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.addInitScript((lacking) => {
    globalThis.CSS.supports = (...condition) => !condition.join().includes(lacking);
    // No browser can read this pattern.
    if (lacking === 'lookbehind') globalThis.RegExp = RegExp.bind(null, '(');
  }, feature);
  await page.goto(url);
  expect(await page.locator('body').innerText()).toMatch(new RegExp(`^${words}[^\\n]+$`));
});

test('after one visit, Firefox checks a record with the server stopped', { timeout: 300_000 }, async () => {
  const server = await startServer();
  const page = await (await launchFirefox({ serviceWorkers: true })).newPage();
  await page.goto(`${server.url}/rules`);
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 200_000 }).toBe('activated');
  await server.close();

  await page.goto(`${server.url}/import`);
  await page.locator('textarea').fill('1. e2-e4 e7-e5 *');
  await page.locator('.import .primary').click();
  await page.waitForSelector('[data-verdict="unproven"]');
});
