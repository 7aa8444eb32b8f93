/** The table says what to do now, and explains what would otherwise surprise. */
import { expect, test, vi } from 'vitest';
import { StoreFailure } from '../../server/platform/errors.js';
import { JOKERS } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { createFromHome } from './support/home.js';
import { atPly, button, enter, startGame, TABLE } from './support/table.js';
import { startWire } from './support/wire.js';

const notes = (page) => page.locator('.note').allTextContents();
const CLOCK = { clock: { initial: 60, increment: 0 } };

test('after a pass, a joker’s turn first says that any piece may move', async () => {
  const turns = [JOKERS, ['Ra', 'Bc', 'Rh'], JOKERS].map((faces) => ({ throw: faces }));
  const { table, open } = await startGame({ dice: 'pieces', turns });
  await table.play('e2e4');
  expect(await notes(await open('white'))).toEqual([
    'A joker! You may move any piece.',
    expect.stringContaining('Black passed.'),
  ]);
});

test('a player who is looking back is told when it is their turn', async () => {
  const { table, open } = await startGame();
  await table.play('e2e4');
  const page = await open('white');
  await page.keyboard.press('Home');
  await page.getByRole('heading', { name: 'Looking back' }).waitFor();
  expect(await page.locator('.tray').textContent()).not.toMatch(/your turn/i);
  await table.play('e7e5');
  await atPly(page, 2);
  expect(await notes(page)).toEqual([expect.stringMatching(/^It is your turn\./)]);
});

/** Black's running clock stays as it is while the page's own time moves on by half a minute. */
async function expectClockHeld(page) {
  const shown = () => page.locator('[data-side="black"] .clock').textContent();
  const before = await shown();
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 30_000;
  });
  // Flipping the board draws the clocks again.
  await page.keyboard.press('f');
  await page.locator('.player.bottom[data-side="black"]').waitFor();
  expect(await shown()).toBe(before);
}

test('while the server is away the clocks wait, and the time that it gives back is explained', async () => {
  const { server, table } = await startGame(CLOCK, { time: manualTime() });
  await table.play('e2e4', 'e7e5', 'd2d4');
  const wire = await startWire(server.url);
  const page = await enter(await openPage(), wire.url, table.id, table.tokens.white);
  wire.cut();
  await page.getByText('Connection lost').waitFor();
  await expectClockHeld(page);
  expect(await page.locator('.link-state').textContent()).toContain('The clocks stop only if the server is down');
  wire.mend();
  await expect.poll(() => notes(page)).toContainEqual(expect.stringContaining('That time is not charged'));
  await table.play('d7d5', 'a2a3');
  await atPly(page, 5);
  expect(await page.getByText('That time is not charged').count()).toBe(0);
});

test('while the store takes no moves, the page says so and stops the clocks', async () => {
  const { server, table, open } = await startGame(CLOCK);
  await table.play('e2e4', 'e7e5', 'd2d4');
  const page = await open('white');
  const beat = vi.spyOn(server.app.store, 'beat').mockRejectedValue(new StoreFailure('disk is full'));
  await page.getByText('The server can’t save moves just now').waitFor();
  await expectClockHeld(page);
  beat.mockRestore();
  await page.locator('.link-state').waitFor({ state: 'detached' });
});

test('Back closes the rules and stays in the game; once they are closed, one Back leaves it', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  await createFromHome(page);
  const room = page.url();
  const sheet = page.getByRole('dialog');
  const openRules = async () => {
    await page.getByRole('link', { name: 'Rules', exact: true }).click();
    await sheet.locator('.rules-text').waitFor();
  };
  await openRules();
  await page.goBack();
  await sheet.waitFor({ state: 'detached' });
  expect([page.url(), await page.locator(TABLE).count()]).toEqual([room, 1]);

  for (let times = 0; times < 2; times++) {
    await openRules();
    await page.keyboard.press('Escape');
    await sheet.waitFor({ state: 'detached' });
  }
  await page.reload();
  await page.locator(TABLE).waitFor();
  await page.goBack();
  await page.waitForURL(`${url}/`);
  // The home page had a dialog open too, and that leaves no step behind either.
  await page.getByRole('button', { name: 'Play a friend' }).waitFor();
  await page.goBack();
  await page.waitForURL('about:blank');
});

test('on a phone, unread messages are marked until they have been seen, through a reload', async () => {
  const { table, open } = await startGame();
  for (const text of ['Good luck', 'Have fun']) await table.black.must('chat', { text });
  await table.white.must('chat', { text: 'My own' });
  await table.black.must('chat', { text: 'Ready?' });
  const page = await open('white', PHONE);
  await button(page, '3 unread messages').tap({ timeout: 20_000 });
  await page.locator('.unread').waitFor({ state: 'detached' });
  expect((await page.getByText('Ready?').boundingBox()).y).toBeLessThan(PHONE.viewport.height);

  await page.evaluate(() => globalThis.scrollTo(0, 0));
  await page.reload();
  await table.black.must('chat', { text: 'Hello?' });
  await button(page, '1 unread message').waitFor();
});

test('an offer or a resignation that can’t be made is refused before its question', async () => {
  const { table, open } = await startGame();
  await table.play('e2e4', 'e7e5');
  await table.act(table.white, 'draw', { action: 'offer' });
  await table.act(table.white, 'draw', { action: 'decline' });
  const page = await open('white');
  await button(page, 'Offer a draw').click();
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await page.getByRole('alert').textContent()).toBe('You can offer a draw again after the next move.');

  await table.play('d2d4');
  await atPly(page, 3);
  await button(page, 'Offer a draw').click();
  await button(page.getByRole('dialog'), 'Offer a draw').click();
  await table.black.until(({ drawOffer }) => drawOffer === 'white');

  await page.context().setOffline(true);
  await page.getByText('Connection lost').waitFor();
  await button(page, 'Resign').click();
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await page.getByRole('alert').textContent()).toContain('can’t be reached');
});
