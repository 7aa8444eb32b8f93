import { expect, test } from 'vitest';
import { replay } from '../../shared/rules/index.js';
import { JOKERS, script } from '../support/scripts.js';
import { atPly, button, move, standing, startGame } from './support/table.js';

/** In the starting position, none of these can move. */
const STUCK = ['Ra', 'Qd', 'Rh'];

const withThrows = (...throws) => startGame({ dice: 'pieces', turns: throws.map((faces) => ({ throw: faces })) });
const faces = (page) => page.$$eval('.tray-throw .die', (dice) => dice.map((die) => die.ariaLabel));

test('both players see the throw, with the named pieces lit and the dead faces greyed', async () => {
  const { table, open } = await withThrows(JOKERS, JOKERS, JOKERS, JOKERS, ['Nb', 'Pe', 'Rh']);
  await table.play('e2e4', 'd7d5', 'a2a3', 'd5e4');
  for (const page of [await open('white'), await open('black')]) {
    expect(await faces(page)).toEqual(['knight b', 'pawn e: no longer on the board', 'rook h: can’t move']);
    expect(await page.$$eval('.lit', (cells) => cells.map((cell) => cell.dataset.square))).toEqual(['b1']);
  }
});

test('a run of passes is summed up, and holds nobody up', async () => {
  const { open } = await withThrows(JOKERS, ...Array(11).fill(STUCK));
  const page = await open('white', { reducedMotion: 'no-preference' });
  await move(page, 'f2f3');
  // The view that brings the passes also hands over the pieces.
  await page.locator('.table[data-ply="12"]:has(.movable):has(.passes)').waitFor();
  expect(await page.locator('.passes').textContent()).toContain('You passed 5 times. Black passed 6 times.');
  expect(await page.locator('.passes .die.stuck').count()).toBe(3);
  expect(await page.locator('.turn.passed:visible').count()).toBe(0);
  await button(page, '11 passes in a row').click();
  await expect.poll(() => page.locator('.turn.passed:visible').count()).toBe(11);
  const listed = await page.$$eval('.turn .mini-die', (dice) => dice.map((die) => die.dataset.thrown));
  expect(listed).toEqual([JOKERS, ...Array(11).fill(STUCK)].flat());
  await move(page, 'e2e4');
  await atPly(page, 13);
});

test('a player’s own pass is still explained after the opponent has moved again', async () => {
  const { table, open } = await withThrows(JOKERS, JOKERS, STUCK);
  const page = await open('white');
  await table.play('f2f3', 'e7e5', 'd7d5');
  await atPly(page, 4);
  expect(await page.locator('.passes').textContent()).toBe('You had to pass. No piece that the dice named could move.');
});

test('in check, the table marks the king and says why there is no throw', async () => {
  const { table, open } = await withThrows();
  await table.play('e2e4', 'd7d5', 'f1b5');
  const page = await open('black');
  expect(await page.locator('.square.check').getAttribute('data-square')).toBe('e8');
  expect(await faces(page)).toEqual([]);
  expect(await page.locator('.tray-notes').textContent()).toContain('In check there is no throw');
});

test('the dice roll, unless motion is to be reduced', async () => {
  const { open } = await withThrows();
  const rolls = async (reducedMotion) =>
    (await open('white', { reducedMotion })).$eval('.die', (die) => globalThis.getComputedStyle(die).animationName);
  expect([await rolls('no-preference'), await rolls('reduce')]).toEqual(['roll', 'none']);
});

test('at a crowning the card turns over, the crown moves, and a sentence says what happened', async () => {
  const game = script('crowned P');
  const steps = replay(game.turns, game.cards);
  const ply = steps.findIndex((step) => step.crowned);
  const { table, open } = await startGame(game);
  await table.play(...game.moves.slice(0, ply));
  const page = await open('spectator');
  const ceremony = page.locator('.table-board:has(.crowning .card.turning):has(.crown.flying)').waitFor();
  await table.play(game.moves[ply]);
  await ceremony;

  const { square } = steps[ply].crowned;
  await standing(page, 'white Pa', square);
  expect(await page.locator('[data-piece="white Ke"]').count()).toBe(0);
  expect(await page.locator('.note.crowned').textContent()).toContain(`pawn a on ${square}, is crowned`);
  expect(await page.$$eval('.player .card', (cards) => cards.map((card) => card.ariaLabel))).toEqual([
    'Card, face down',
    'pawn a',
  ]);
});
