import { expect } from 'vitest';
import { scriptedThrows } from '../../support/scripts.js';
import { startServer } from '../../support/server.js';
import { openTable } from '../../support/table.js';
import { openPage } from './browser.js';

const PROMOTIONS = { q: 0, r: 1, b: 2, n: 3 };

export const square = (page, name) => page.locator(`[data-square="${name}"]`);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The table, once the parts that follow its first frame are there too. */
export const TABLE = '.table:not([aria-busy="true"])';

/** Waits until the page shows the view of this ply. */
export const atPly = (page, ply) => page.locator(`${TABLE}[data-ply="${ply}"]`).waitFor();

/** Waits until a piece, such as `white Nb`, is drawn on a square. */
export const standing = (page, piece, on) => page.locator(`[data-piece="${piece}"][data-on="${on}"]`).waitFor();

/** All that the page has said to a screen reader. */
export const announced = (page) => page.locator('#announcer p').allTextContents();

/** The marked squares, as `{ e4: 'quiet' }`. */
export const marks = (page) =>
  page.$$eval('[data-mark]', (cells) => Object.fromEntries(cells.map(({ dataset }) => [dataset.square, dataset.mark])));

/** Makes a move on the board by `click`, `tap` or `drag`, once the page allows it. */
export async function move(page, text, how = 'click') {
  const [from, to] = [square(page, text.slice(0, 2)).and(page.locator('.movable')), square(page, text.slice(2, 4))];
  if (how === 'drag') await from.dragTo(to);
  else for (const cell of [from, to]) await cell[how]();
  if (text[4]) await page.locator('.promotion button').nth(PROMOTIONS[text[4]])[how === 'tap' ? 'tap' : 'click']();
}

export async function chooseCard(page, card) {
  await page.locator(`input[name="card"][value="${card}"]`).check();
  await page.locator('.deck-buttons .primary').click();
}

/** Takes a page to a game: to a seat if there is a token, by its recovery link. */
export async function enter(page, url, id, token) {
  await page.goto(`${url}/g/${id}${token ? `#seat=${token}` : ''}`);
  await page.locator(TABLE).waitFor();
  // The table shows before the link has been checked and its seat kept.
  await expect
    .poll(() => page.evaluate((key) => JSON.parse(sessionStorage.getItem(key)), `rey-oculto:recovery:${id}`))
    .toBeNull();
  return page;
}

/**
 * A server with a game in play on sockets, with the dice, cards and throws of `game` (a script, or a part of one).
 * `open(viewer, options)` adds a browser at a side's seat, or a `spectator`.
 */
export async function startGame({ dice = 'off', cards, turns = [], clock, name } = {}, serverOptions = {}) {
  const server = await startServer({ throws: scriptedThrows(turns), ...serverOptions });
  const table = await openTable(server.url, { dice, cards, clock, name });
  const open = async (viewer, options) =>
    enter(await openPage(null, options), server.url, table.id, table.tokens[viewer]);
  return { server, table, open };
}
