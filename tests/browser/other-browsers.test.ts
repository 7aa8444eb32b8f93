import { expect, test } from 'vitest';
import { script } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { launchFirefox } from './support/firefox.js';
import { startGame } from './support/table.js';
import { startWire } from './support/wire.js';

test('a whole game is played in Firefox, with an outage and a reload in the middle', { timeout: 300_000 }, async () => {
  const game = script('crowned P');
  const { server, table } = await startGame({ ...game, cards: null });
  const wire = await startWire(server.url);
  const page = await (await launchFirefox()).newPage();
  const exceptions = [];
  page.on('pageerror', (error) => exceptions.push(error.message));
  const click = (selector) => page.locator(selector).click();

  await page.goto(`${wire.url}/g/${table.id}#seat=${table.tokens.black}`);
  await table.act(table.white, 'choose', { card: game.cards.white });
  await page.waitForSelector('.deck');
  await expect
    .poll(async () => {
      await click(`input[name="card"][value="${game.cards.black}"]`);
      return page.$eval('input[name="card"]:checked', (input) => input.value);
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
  expect([table.view.fen, table.view.result, exceptions]).toEqual([game.fen, game.result, []]);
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
