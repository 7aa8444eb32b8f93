import { expect, test } from 'vitest';
import { read } from '../records/support.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { expectAccessible } from './support/player.js';
import { button } from './support/table.js';

const CROWNING = '1. c2b3 b8a6 2. b2c3 e7e5 3. g2h3 e5d4 4. h1g2 a8b8 5. g1h1 a6d3 6. h3h4 1-0';

async function linkedRecord(page, name) {
  const address = new URL(await page.getByRole('link', { name, exact: true }).getAttribute('href'));
  return [address.pathname, read(new URLSearchParams(address.hash.slice(1)).get('pgn'))];
}

test('the guide stays in sight while typing, and a missing card is asked for', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/import`, PHONE);
  const box = page.getByRole('textbox');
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
  expect(await linkedRecord(page, 'Analysis board')).toMatchObject(['/analysis', game]);
});
