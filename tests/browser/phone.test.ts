import { expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import { MAX_NAME_LENGTH } from '../../shared/protocol/constants.js';
import { script } from '../support/scripts.js';
import { PHONE } from './support/browser.js';
import { atPly, move, startGame } from './support/table.js';

const ESSENTIALS = '.board, .tray-throw .dice, .tray h2, .clock, .own-card .card';

/** How many of the essentials there are, and which of them stick out of the unscrolled screen. */
const survey = (page) =>
  page.$$eval(ESSENTIALS, (parts) => ({
    found: parts.length,
    pageWidth: globalThis.document.documentElement.scrollWidth,
    scrolled: globalThis.scrollY,
    outside: parts
      .filter((part) => {
        const { left, top, right, bottom, width } = part.getBoundingClientRect();
        return width === 0 || left < 0 || top < 0 || right > 360 || bottom > 640;
      })
      .map((part) => part.className),
  }));

test.each(LANGUAGES)(
  'at 360 × 640 in %s, the board, dice, clocks and card fit through a game by touch',
  async (locale) => {
    // Between them these have a check, a pass, a captured hidden king and a crowning.
    for (const game of [script('both-kings-dead, dice pieces'), script('crowned P')]) {
      const clock = { initial: 10_800, increment: 180 };
      const { table, open } = await startGame({ ...game, clock, name: 'W'.repeat(MAX_NAME_LENGTH) });
      const page = await open('white', { ...PHONE, locale });
      expect(await page.locator('html').getAttribute('lang')).toBe(locale);
      expect((await page.locator('.board').boundingBox()).width).toBe(360);

      for (const [ply, text] of game.moves.slice(0, -1).entries()) {
        if (text === 'pass') continue;
        if (ply % 2 === 1) await table.play(text);
        else await move(page, text, 'tap');
        const view = await table.black.until((next) => next.ply > ply);
        await table.spectator.until((next) => next.ply === view.ply);
        await atPly(page, view.ply);
        expect(await survey(page)).toEqual({ found: 6, pageWidth: 360, scrolled: 0, outside: [] });
      }
    }
  },
);

test('a piece can be dragged with a finger, and the page stays still', async () => {
  const { table, open } = await startGame();
  const page = await open('white', PHONE);
  const touch = await page.context().newCDPSession(page);
  const { y: top } = await page.locator('.board').boundingBox();
  const finger = (type, row) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: row ? [{ x: 4.5 * 45, y: top + row * 45 }] : [] });

  await finger('touchStart', 6.5);
  for (const row of [6, 5.2, 4.5]) await finger('touchMove', row);
  await finger('touchEnd');

  await table.spectator.until(({ ply }) => ply === 1);
  expect(table.spectator.turns[0].move).toBe('e2e4');
  expect(await page.evaluate(() => globalThis.scrollY)).toBe(0);
});

test('the result and both cards come into sight as the game ends', async () => {
  const game = script('both-kings-dead, dice off');
  const { table, open } = await startGame(game);
  const page = await open('white', { ...PHONE, locale: 'de' });
  await table.play(...game.moves);
  const { y, height } = await page.locator('.result').boundingBox();
  expect(y + height).toBeLessThanOrEqual(640);
});
