import { expect, test } from 'vitest';
import { newPlayer, playersTable } from '../players/support.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';
import { PHONE } from './support/browser.js';
import { inSight, withSeats } from './support/home.js';
import { overflow, violations } from './support/learn.js';
import { openAs } from './support/player.js';
import { atPly, button, move, startGame } from './support/table.js';

const seatAt = ({ id, tokens }, side) => ({ id, side, token: tokens[side] });

test('the rules open over the game, which stays connected, takes no keys, and says when it waits for you', async () => {
  const { table, open } = await startGame({ clock: { initial: 600, increment: 0 } });
  await table.play('e2e4', 'e7e5', 'd2d4');
  const page = await open('white', PHONE);
  const address = page.url();
  const board = await page.locator('.table .board').elementHandle();
  await page.getByRole('banner').getByRole('link', { name: 'Rules' }).tap();
  const sheet = page.getByRole('dialog', { name: 'Rules' });
  await sheet.getByText('Waiting for your opponent').waitFor();
  await sheet.getByRole('link', { name: 'The hidden king' }).tap();
  await expect.poll(() => inSight(sheet.locator('#secret h2'))).toBe(true);
  expect(page.url()).toBe(address);

  for (const key of ['f', 'h', 'ArrowLeft']) await page.keyboard.press(key);
  await table.play('d7d5');
  await atPly(page, 4);
  await sheet.getByText('It is your turn Your clock is running').waitFor();
  expect(await sheet.getByRole('timer').textContent()).toMatch(/^\d+:\d\d$/);
  expect(await inSight(sheet.locator('.turn-sign'))).toBe(true);
  expect(await violations(page)).toEqual([]);

  await button(page, 'Back to the game').tap();
  await sheet.waitFor({ state: 'detached' });
  expect(await board.evaluate(({ isConnected, dataset }) => [isConnected, dataset.orientation])).toEqual([
    true,
    'white',
  ]);
  expect(await page.locator('.board .seal').count()).toBe(1);
  await move(page, 'a2a3', 'tap');
  await atPly(page, 5);
  expect(page.errors).toEqual([]);
});

test('rules that can’t be fetched say so, and leave the game where it is', async () => {
  const { open } = await startGame();
  const page = await open('white');
  await page.route('**/assets/RulesSheet*', (route) => route.abort());
  await page.getByRole('banner').getByRole('link', { name: 'Rules' }).click();
  await page.getByRole('dialog').getByText('could not be loaded').waitFor();
  await page.keyboard.press('Escape');
  await move(page, 'e2e4');
  await atPly(page, 1);
});

test('every other page shows the way back to a game that waits, within a phone’s header', async () => {
  const { server, table } = await startGame();
  const page = await withSeats(server.url, [seatAt(table, 'white')], { ...PHONE, locale: 'fr' });
  const back = page.getByRole('link', { name: 'Retour à la partie' });
  for (const path of ['/rules', '/import', '/nope', '/g/nope', '/learn']) {
    await page.goto(server.url + path);
    expect([path, await inSight(back), (await overflow(page))[0]]).toEqual([path, true, 0]);
  }
  expect(await back.innerText()).toContain('À vous');
  expect(await violations(page)).toEqual([]);

  await table.play('e2e4');
  await expect.poll(() => back.innerText()).toContain('Votre partie');
  expect((await overflow(page))[0]).toBe(0);
  await table.black.must('abort');
  await back.waitFor({ state: 'detached' });
});

test('one game leads to another in which someone waits for you', async () => {
  const { server, table } = await startGame();
  const other = await openTable(server.url, { dice: 'off' });
  await other.play('e2e4');
  const page = await withSeats(server.url, [seatAt(table, 'white'), seatAt(other, 'black')]);
  await page.goto(`${server.url}/g/${table.id}`);
  await page.getByRole('link', { name: 'Other game' }).click();
  await atPly(page, 1);
  expect(page.url()).toContain(other.id);
});

test('a device with only the player’s cookie has the way back, and the sign over the rules', async () => {
  const { url } = await startServer();
  const [ana, pere] = [await newPlayer(url, 'Ana'), await newPlayer(url, 'Pere')];
  await playersTable(url, ana, pere, { dice: 'off' });
  const page = await openAs(ana, url, { path: '/import' });
  await page.getByRole('link', { name: /Back to the game.*Your turn/ }).click();
  await atPly(page, 0);
  await page.getByRole('banner').getByRole('link', { name: 'Rules' }).click();
  await page.getByRole('dialog').getByText('It is your turn').waitFor();
});

test.for([320, 480, 704, 896])(
  'the header fits %i px in German, with a player and a waiting game or without',
  async (width) => {
    const { url } = await startServer();
    const [ana, pere] = [await newPlayer(url, 'Ana'), await newPlayer(url, 'Pere')];
    await playersTable(url, ana, pere, { dice: 'off' });
    const page = await openAs(ana, url, { path: '/', viewport: { width, height: 640 }, locale: 'de' });
    const fits = async (...names) => {
      for (const name of names) await page.getByRole('banner').getByRole('link', { name }).waitFor();
      expect(await page.getByRole('banner').evaluate((header) => header.scrollWidth)).toBe(width);
    };
    await fits('Deine Seite', 'Aufgaben', 'Lernen', 'Turniere');
    await page.getByRole('link', { name: 'Turniere' }).first().click();
    await fits('Zurück zur Partie', 'Deine Seite', 'Regeln');
  },
);
