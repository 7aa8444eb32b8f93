import { expect, test } from 'vitest';
import { read } from '../records/support.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { expectAccessible } from './support/player.js';
import { atPly, button, move } from './support/table.js';

const CROWNING = '1. c2b3 b8a6 2. b2c3 e7e5 3. g2h3 e5d4 4. h1g2 a8b8 5. g1h1 a6d3 6. h3h4 1-0';

async function linkedRecord(page, name) {
  const address = new URL(await page.locator('.results').getByRole('link', { name, exact: true }).getAttribute('href'));
  return [address.pathname, read(new URLSearchParams(address.hash.slice(1)).get('pgn'))];
}

test('the guide stays in sight while typing, and a missing card is asked for', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/import`, PHONE);
  const box = page.getByLabel('Record (PGN)');
  await box.fill(`1. e4 e5 *\n${CROWNING}`);
  const [example, typed] = [await page.locator('.guide-example').boundingBox(), await box.boundingBox()];
  expect([example.y >= 0, typed.y + typed.height <= PHONE.viewport.height]).toEqual([true, true]);

  await button(page, 'Check').tap();
  await page.locator('.games .refused').tap();
  for (const [side, card] of [
    ['White', 'pawn c'],
    ['Black', 'bishop f'],
  ]) {
    await page.getByLabel(`Which card did ${side} have?`).selectOption({ label: card });
    await expectAccessible(page);
    await button(page, 'Add').tap();
    await page.getByLabel(`Which card did ${side} have?`).waitFor({ state: 'detached' });
  }
  await page.getByText('Refused: 0').first().waitFor();
  expect(await box.inputValue()).toBe(`1. e4 e5 *\n\nWhiteCard: pawn c\nBlackCard: bishop f\n${CROWNING}`);

  const game = { cards: { white: 'Pc', black: 'Bf' }, score: '1-0', turns: { length: 11 } };
  expect(await linkedRecord(page, 'Review the game')).toMatchObject(['/review', game]);
  await atPly(page, 11);
});

test('a typed record outlasts the Rules link, Back, a reload, a file and its tab', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  const box = page.getByLabel('Record (PGN)');
  const typed = '1. e2-e4 {mine} e7-e5';
  await page.goto(`${url}/import`);
  await box.fill(typed);
  await page.getByRole('link', { name: 'Rules' }).click();
  await box.waitFor({ state: 'detached' });
  await page.goBack();
  expect(await box.inputValue()).toBe(typed);
  await page.goBack();
  await page.goForward();
  expect(await box.inputValue()).toBe(typed);

  await button(page, 'Check').click();
  await atPly(page, 2);
  await move(page, 'd2d4');
  await page.reload();
  await page.locator('[data-verdict="unproven"]').waitFor();
  expect(await box.inputValue()).toBe(typed);
  await atPly(page, 3);

  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a', mimeType: 'text/plain', buffer: Buffer.from('1. d4 *') });
  await atPly(page, 1);
  await button(page, 'Bring back what you typed').click();
  expect(await box.inputValue()).toBe(typed);
  const other = await page.context().newPage();
  await other.goto(`${url}/import`);
  expect(await other.getByLabel('Record (PGN)').inputValue()).toBe(typed);
});

test('the page asks for persistent storage at the first change, and says when a save fails', async () => {
  const { url } = await startServer();
  const page = await openPage();
  await page.addInitScript(() => (navigator.storage.persist = async () => (globalThis.asked = true)));
  await page.goto(`${url}/import`);
  await atPly(page, 0);
  expect(await page.evaluate(() => globalThis.asked)).toBeUndefined();
  await move(page, 'e2e4');
  await expect.poll(() => page.evaluate(() => globalThis.asked)).toBe(true);
  expect(await page.getByText('could not save').count()).toBe(0);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await move(page, 'e7e5');
  await page.getByRole('alert').getByRole('button', { name: 'Download' }).waitFor();
  await page.getByLabel('Record (PGN)').fill('1. d4');
  await page.getByText('could not save the text').waitFor();
});
