import { expect, test } from 'vitest';
import { GONE_MS } from '../../shared/protocol/constants.js';
import { script } from '../support/scripts.js';
import { manualTime } from '../support/server.js';
import { button, startGame } from './support/table.js';

const resultOf = (page) => page.locator('.result').textContent();

async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}

test.each([
  [
    'both-kings-dead, dice off',
    /^Draw ½–½.*Both true kings are dead, so nobody wins\.WhiteBishop c\w+BlackKnight g\w+$/,
  ],
  ['crowned P', /^Black wins 0–1White was checkmated again.*Black’s hidden king lives.*Pawn acrowned/],
  ['stalemate, dice kinds', /^Draw.*Stalemate.*Queen d.*Rook h/],
])('the ending of "%s" is explained, with both cards', async (about, explanation) => {
  const game = script(about);
  const { table, open } = await startGame(game);
  await table.play(...game.moves);
  const page = await open('spectator');
  expect(await resultOf(page)).toMatch(explanation);
  expect(await page.locator('.result .card-face').count()).toBe(2);
});

test('a game can be aborted until both have moved, and resigned after', async () => {
  const [early, late] = [await startGame(), await startGame()];
  await early.table.play('e2e4');
  const aborting = await early.open('white');
  await confirm(aborting, 'Abort');
  expect(await resultOf(aborting)).toContain('Game aborted');

  await late.table.play('e2e4', 'e7e5');
  const resigning = await late.open('white');
  expect(await button(resigning, 'Abort').count()).toBe(0);
  await confirm(resigning, 'Resign');
  expect(await resultOf(resigning)).toMatch(/Black wins.*White resigned/);
});

test('a draw is offered, declined, offered back and accepted; the rematch swaps the sides', async () => {
  const { table, open } = await startGame();
  await table.play('e2e4', 'e7e5');
  const [white, black, spectator] = [await open('white'), await open('black'), await open('spectator')];
  await confirm(white, 'Offer a draw');
  await button(black, 'Decline').click();
  await button(black, 'Decline').waitFor({ state: 'detached' });
  await confirm(black, 'Offer a draw');
  await button(white, 'Accept').click();
  expect(await resultOf(spectator)).toContain('The players agreed to a draw');

  const old = white.url();
  await button(white, 'Rematch').click();
  await button(black, 'Accept').click();
  await button(spectator, 'Go to the rematch').click();
  await white.locator('[data-side="black"]').getByText('(you)').waitFor();
  await black.locator('[data-side="white"]').getByText('(you)').waitFor();
  expect(new Set([old, white.url(), black.url(), spectator.url()]).size).toBe(2);

  await white.goBack();
  expect(await resultOf(white)).toContain('Draw');
  expect(white.url()).toBe(old);
});

test('the win can be claimed from an opponent who has been gone for two minutes', async () => {
  const { server, table, open } = await startGame({ clock: { initial: 600, increment: 0 } }, { time: manualTime() });
  await table.play('e2e4', 'e7e5', 'd2d4');
  const page = await open('white');
  table.black.socket.close();
  await page.getByText('away', { exact: true }).waitFor();
  expect(await button(page, 'Claim the win').count()).toBe(0);
  await server.elapse(GONE_MS + 5000);
  await button(page, 'Claim the win').click();
  expect(await resultOf(page)).toMatch(/White wins.*Black left the game/);
});

test('the clocks start once both have moved, and a fallen flag ends the game', async () => {
  const { server, table, open } = await startGame({ clock: { initial: 60, increment: 0 } }, { time: manualTime() });
  const page = await open('white');
  expect(await page.locator('.clock:not(.running)').allTextContents()).toEqual(['1:00', '1:00']);
  await table.play('e2e4', 'e7e5');
  await page.locator('[data-side="white"] .clock.running', { hasText: /^0:/ }).waitFor();
  await server.elapse(65_000);
  expect(await resultOf(page)).toMatch(/Black wins.*White ran out of time/);
  expect(await page.locator('.clock').allTextContents()).toEqual(['1:00', '0:00.0']);
});
