import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { script, twinsOf } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { LAN_HOST, openPage, PHONE } from './support/browser.js';
import { fixThrows, handOver, peek, playMoves, showAllOptions, startFromForm } from './support/device.js';
import { finger } from './support/finger.js';
import { expectAccessible } from './support/player.js';
import { listen } from './support/sounds.js';
import { announced, atPly, button, chooseCard, move, standing, TABLE } from './support/table.js';

const CARDS = { white: 'Nb', black: 'Pe' };

/** A page on plain http, which has neither `crypto.subtle` nor Web Locks. */
async function openPlain(path, options) {
  const { url } = await startServer();
  return openPage(url.replace('127.0.0.1', LAN_HOST) + path, options);
}

const settled = (page) => page.locator('[data-arming]').first().waitFor({ state: 'detached' });

test(
  'twin local games look and sound the same until a card is due, except during a peek',
  { timeout: 400_000 },
  async () => {
    const { url } = await startServer();
    const game = script('both-kings-dead, dice kinds');
    const twins = twinsOf(game, 'white');
    const [records, peeks] = [[], []];
    for (const cards of [twins.captured, twins.alive]) {
      const page = await openPage(`${url}/local`);
      await button(page, 'Start the game').waitFor();
      await settled(page);
      await fixThrows(page, game.turns);
      const tones = await listen(page);
      const record = [];
      const look = async () => {
        await settled(page);
        record.push({
          markup: await page.locator('body').innerHTML(),
          title: await page.title(),
          sounds: await tones(),
        });
      };
      await startFromForm(page, 'By kind');
      await button(page, 'Only I can see').click();
      // A card that was picked at random, and so spoken, must leave no trace either.
      await button(page, 'At random').click();
      await chooseCard(page, cards.white);
      await page.getByRole('heading', { name: 'Hand the device to Black' }).waitFor();
      await look();
      await button(page, 'Only I can see').click();
      await chooseCard(page, cards.black);
      // The odds are fetched when a piece is first touched.
      const after = () => page.locator('.odds').waitFor({ state: 'attached' }).then(look);
      await playMoves(page, twins.moves, { after });
      peeks.push(await peek(page, 'White'));
      await look();
      records.push(record);
      await page.close();
    }
    expect(records[0]).toEqual(records[1]);
    expect(records[0].at(-1).sounds.length).toBeGreaterThanOrEqual(twins.moves.length / 2);
    expect(peeks).toEqual([expect.stringMatching(/captured$/), expect.stringMatching(/on the board$/)]);
  },
);

test('on plain http, two tabs share a game whose clock pauses, and which is replaced only on request', async () => {
  const page = await openPlain('/local', PHONE);
  await showAllOptions(page);
  await page.getByLabel('White', { exact: true }).fill('Pere');
  await startFromForm(page, 'No dice', '30+20', 'Flips each turn');
  await page.getByRole('heading', { name: /Hand the device to .Pere/ }).waitFor();
  await expectAccessible(page);
  await handOver(page, CARDS);
  await move(page, 'e2e4');
  await page.locator('.board[data-orientation="black"]').waitFor();
  await move(page, 'e7e5');
  await button(page, 'Pause the clocks').click();
  await button(page, 'Resume').waitFor();
  expect(await page.locator('.clock.running, .movable').count()).toBe(0);
  await expectAccessible(page);
  await button(page, 'Resume').click();
  await page.locator('.clock.running').waitFor();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(page, 'Resume').waitFor();
  await button(other, 'Resume').click();
  await move(other, 'd2d4');
  await atPly(page, 3);

  await button(other, 'New game').click();
  await startFromForm(other);
  await button(other, 'Cancel').click();
  await button(other, 'Continue').click();
  await standing(other, 'white Pd', 'd4');
  await other.close();

  await button(page, 'Resign').click();
  await button(page, 'Black resigns').click();
  await page.getByRole('heading', { name: 'White wins' }).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the record').click()]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/\[White "Pere"\][^]*\[BlackCard "Pe"\][^]*d2-d4 1-0/);
  expect(await page.locator('[data-proof]').count()).toBe(0);
  await button(page, 'Rematch').click();
  await page.getByRole('heading', { name: 'Hand the device to White' }).waitFor();
  expect(page.errors).toEqual([]);
});

test('a rematch keeps the finished game, to review, download or delete, and the browser is asked to keep it', async () => {
  const page = await openPage(`${(await startServer()).url}/local`, PHONE);
  await page.evaluate(() => (navigator.storage.persist = async () => (globalThis.asked = true)));
  await showAllOptions(page);
  await page.getByLabel('White', { exact: true }).fill('Pere');
  await startFromForm(page, 'No dice');
  await handOver(page, CARDS);
  await playMoves(page, ['e2e4', 'e7e5']);
  await button(page, 'Resign').click();
  await button(page, 'Black resigns').click();
  await button(page, 'Rematch').click();
  await handOver(page, CARDS);
  expect(await page.evaluate(() => globalThis.asked)).toBe(true);
  await atPly(page, 0);
  await page.reload();

  const past = page.locator('.past-games');
  const [download] = await Promise.all([page.waitForEvent('download'), button(past, 'Download the record').click()]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/\[White "Pere"\][^]*\[BlackCard "Pe"\][^]*e7-e5 1-0/);
  await expectAccessible(page);
  await past.getByRole('link', { name: 'Pere – Black 1–0' }).click();
  await page.locator('.review').waitFor();
  await page.goBack();

  await button(page, 'New game').click();
  await button(page, 'Start the game').waitFor();
  await button(past, 'Delete the game').click();
  await button(page.getByRole('dialog'), 'Delete the game').click();
  await past.waitFor({ state: 'detached' });
  expect(page.errors).toEqual([]);
});

test('however the board flips, no spot that shows one player’s card ever shows the other’s', async () => {
  const page = await openPlain('/local', { ...PHONE, viewport: { width: 320, height: 568 } });
  await startFromForm(page, 'No dice', '5+3', 'Flips each turn');
  await handOver(page, CARDS);
  const spots = { White: [], Black: [] };
  for (const [next, bottom] of [
    ['e2e4', 'white'],
    ['e7e5', 'black'],
  ]) {
    await page.locator(`.board[data-orientation="${bottom}"]`).waitFor();
    for (const side in spots) spots[side].push(await button(page, `Hold to see ${side}’s card`).boundingBox());
    await move(page, next);
  }
  const gaps = spots.White.flatMap((white) => spots.Black.map(({ x, y }) => Math.hypot(x - white.x, y - white.y)));
  expect(Math.min(...gaps)).toBeGreaterThan(100);
});

test('practice begins from a link’s position, asks before replacing a game, and takes back an ending', async () => {
  const fen = 'k7/7Q/8/8/8/8/2P5/1R2K3 w - - 0 40 KeQdPcRaKe';
  const page = await openPlain('/practice', PHONE);
  await page.getByText('Start from another position').click();
  await page.getByLabel('Position (FEN)').fill('8/8 w');
  await page.getByText('must have 4, 6 or 7 fields').waitFor();
  await page.getByLabel('Position (FEN)').fill('');
  await startFromForm(page, 'No dice');
  await chooseCard(page, 'Nb');
  await page.locator(`${TABLE}[data-phase="playing"]`).waitFor();

  await page.goto(`${page.url()}#${new URLSearchParams({ fen, side: 'white', dice: 'off', white: 'Pc', level: '1' })}`);
  await page.getByRole('img', { name: 'The position to start from' }).waitFor();
  await expectAccessible(page);
  await startFromForm(page);
  await button(page, 'Replace it').click();
  await standing(page, 'white Qd', 'h7');
  await button(page, 'Hint').click();
  await page.locator('[data-shape]').waitFor({ state: 'attached' });
  await expectAccessible(page);
  for (const reload of [false, true]) {
    await move(page, 'h7b7');
    await page.getByRole('heading', { name: 'You win' }).waitFor();
    if (reload) await page.reload();
    await button(page, 'Take back').click();
    await standing(page, 'white Qd', 'h7');
  }
  expect(await announced(page)).toContain('Your last move is taken back.');
  expect(page.errors).toEqual([]);
});

test('beside a wooden set, the phone keeps the cards and the throw over a reload, and shows a card at a mate', async () => {
  const page = await openPlain('/wooden', PHONE);
  const faces = () => page.$$eval('.die', (dice) => dice.map(({ dataset }) => dataset.face));
  await startFromForm(page);
  await handOver(page, CARDS);
  const { tap, tapAgain } = await finger(page);
  await tap(button(page, 'Throw for White'));
  await tapAgain();
  await page.getByRole('heading', { name: 'White to move' }).waitFor();
  const thrown = await faces();
  await page.reload();
  await button(page, 'Throw for Black').waitFor();
  expect([thrown.length, await faces()]).toEqual([3, thrown]);
  expect(await page.locator('.card-face').count()).toBe(0);
  expect(await peek(page, 'White')).toBe('Knight b');
  await expectAccessible(page);

  const mateBlack = async () => {
    await button(page, 'Checkmate').click();
    await button(page, 'Black is checkmated').click();
  };
  await mateBlack();
  await page.getByRole('heading', { name: 'Black is checkmated' }).waitFor();
  expect(await page.locator('figcaption').allTextContents()).toEqual(['Black Pawn e']);
  await button(page, 'Yes: crown it and play on').click();
  await button(page, 'Throw for Black').waitFor();
  await mateBlack();
  await page.getByRole('heading', { name: 'Black is beaten' }).waitFor();
  expect(await page.locator('figcaption').allTextContents()).toEqual(['White Knight b', 'Black Pawn e']);
  expect(page.errors).toEqual([]);
});

test('beside a wooden set, a mistaken crowning is undone, and then decides no result', async () => {
  const page = await openPlain('/wooden', PHONE);
  await startFromForm(page);
  await handOver(page, CARDS);
  const mate = async (side) => {
    await button(page, 'Checkmate').click();
    await button(page, `${side} is checkmated`).click();
  };
  await mate('White');
  await button(page, 'Yes: crown it and play on').click();
  await button(page, 'Throw for White').click();
  await page.reload();
  await button(page, 'Undo the crowning').click();
  await button(page, 'It was not checkmate').click();
  await mate('Black');
  await button(page, 'No, it was captured').click();
  await page.getByRole('heading', { name: 'Black is beaten' }).waitFor();
  await page.getByText('White wins if White’s hidden king is on the board').waitFor();
});

test('beside a wooden set with no dice, the clocks run, stop over a reload, and run out', async () => {
  const page = await openPage(null, PHONE);
  await page.clock.install();
  await page.goto(`${(await startServer()).url}/wooden`);
  await page.getByRole('link', { name: 'English (PDF)' }).waitFor();
  await page.getByRole('radio', { name: 'Other' }).check();
  await page.getByLabel('Minutes for each side').fill('1');
  await startFromForm(page, 'No dice');
  await handOver(page, CARDS);
  for (const side of ['White', 'Black', 'White']) await button(page, `Begin ${side}’s turn`).press('Enter');
  const running = page.getByRole('group', { name: 'White' }).locator('.clock.running');
  await running.waitFor();
  await page.reload();
  await button(page, 'Resume').waitFor();
  expect(await running.count()).toBe(0);
  await expectAccessible(page);
  await button(page, 'Resume').click();
  await running.waitFor();
  await page.clock.runFor(61_000);
  await page.getByRole('heading', { name: 'Black wins' }).waitFor();
  await page.getByText('White ran out of time').waitFor();
  expect(page.errors).toEqual([]);
});
