import { expect, test } from 'vitest';
import { replay } from '../../shared/rules/index.js';
import { JOKERS, script } from '../support/scripts.js';
import { PHONE } from './support/browser.js';
import { atPly, button, marks, move, square, standing, startGame } from './support/table.js';

const squaresOf = (page, selector) => page.$$eval(selector, (cells) => cells.map((cell) => cell.dataset.square).sort());

const CASTLING = ['g1f3', 'a7a6', 'e2e3', 'a6a5', 'f1e2', 'a5a4'];
const PROMOTING = ['a2a4', 'h7h6', 'a4a5', 'h6h5', 'a5a6', 'h5h4', 'a6b7', 'h4h3'];

async function after(moves, options) {
  const { table, open } = await startGame();
  await table.play(...moves);
  return { table, page: await open('white', options) };
}

test('quiet moves and captures are marked differently, en passant among the captures', async () => {
  const { page } = await after(['e2e4', 'f7f6', 'e4e5', 'd7d5']);
  await square(page, 'e5').click();
  const quiet = Object.fromEntries(['e6', 'f5', 'd4', 'e4', 'f4'].map((name) => [name, 'quiet']));
  expect(await marks(page)).toEqual({ ...quiet, f6: 'capture', d6: 'capture' });
  expect(await squaresOf(page, '.square.last')).toEqual(['d5', 'd7']);
});

test('touching an enemy piece shows its reach, and leads to no move', async () => {
  const { table, page } = await after([], PHONE);
  await square(page, 'g8').tap();
  expect(await marks(page)).toEqual({ f6: 'quiet', h6: 'quiet' });
  await square(page, 'f6').tap();
  expect(await marks(page)).toEqual({});
  await move(page, 'e2e4', 'tap');
  await table.spectator.until(({ ply }) => ply === 1);
  expect(table.spectator.turns[0].move).toBe('e2e4');
});

test.each([
  ['e1h1', 'click', 'f1'],
  ['e1h1', 'drag', 'f1'],
  ['e1g1', 'click', 'h1'],
  ['e1g1', 'drag', 'h1'],
])('with castling available, %s by %s leaves the king on g1 and the rook on %s', async (text, how, rook) => {
  const { page } = await after(CASTLING);
  await page.getByText('To castle, move the king onto its rook').waitFor();
  await square(page, 'e1').click();
  expect(await marks(page)).toEqual({ f1: 'quiet', g1: 'quiet', h1: 'castle' });
  await square(page, 'e1').click();
  await move(page, text, how);
  await atPly(page, 7);
  await standing(page, 'white Ke', 'g1');
  await standing(page, 'white Rh', rook);
  expect(await squaresOf(page, '.last')).toEqual(rook === 'f1' ? ['e1', 'f1', 'g1', 'h1'] : ['e1', 'g1']);
});

test('a promotion is cancelled by touch and by Escape, and the promoted piece keeps its badge', async () => {
  const { table, page } = await after(PROMOTING, PHONE);
  const cancellations = [
    () => page.locator('.promotion').tap({ position: { x: 300, y: 300 } }),
    () => button(page, 'Cancel').tap(),
    () => page.keyboard.press('Escape'),
  ];
  for (const cancel of cancellations) {
    await move(page, 'b7a8', 'tap');
    await page.getByRole('dialog', { name: 'Promote the pawn' }).waitFor();
    await cancel();
    await page.locator('.promotion').waitFor({ state: 'detached' });
    await standing(page, 'white Pa', 'b7');
  }
  await move(page, 'b7a8n', 'tap');
  await table.spectator.until(({ ply }) => ply === 9);
  expect(table.spectator.turns[8].move).toBe('b7a8n');
  expect(await square(page, 'a8').getAttribute('aria-label')).toBe('a8, white knight (pawn a)');
  expect(await page.locator('[data-side="white"] .taken').getAttribute('aria-label')).toBe(
    'Has captured: black rook a, black pawn b',
  );
});

test('history is read-only, and stays put while the game goes on', async () => {
  const { table, page } = await after(['e2e4', 'e7e5']);
  await move(page, 'd2d4');
  await table.spectator.until(({ ply }) => ply === 3);
  await atPly(page, 3);
  await page.keyboard.press('ArrowLeft');
  await standing(page, 'white Pd', 'd2');
  await table.play('d7d5');
  await atPly(page, 4);
  await standing(page, 'black Pd', 'd7');
  expect(await squaresOf(page, '.movable')).toEqual([]);

  await button(page, 'e2-e4').click();
  await standing(page, 'black Pe', 'e7');
  await button(page, 'Back to the game').click();
  await move(page, 'e4d5');
  await atPly(page, 5);
});

test('a flipped board takes moves where its pieces are drawn', async () => {
  const { page } = await after([]);
  await button(page, 'Flip the board').click();
  expect(await page.locator('.square').first().getAttribute('data-square')).toBe('h1');
  const [piece, cell] = [await page.locator('[data-on="e2"]').boundingBox(), await square(page, 'e2').boundingBox()];
  expect(Math.hypot(piece.x - cell.x, piece.y - cell.y)).toBeLessThan(1);
  await move(page, 'e2e4', 'drag');
  await atPly(page, 1);
});

test('with confirmation on, nothing is sent until the move is confirmed', async () => {
  const { table, page } = await after([]);
  await page.getByRole('button', { name: 'settings' }).click();
  await page.getByLabel('Confirm each move').check();
  await button(page, 'Close').click();

  for (const cancel of [() => button(page, 'Cancel').click(), () => page.keyboard.press('Escape')]) {
    await move(page, 'e2e4');
    await page.getByText('Play e2-e4?').waitFor();
    await cancel();
    await standing(page, 'white Pe', 'e2');
  }
  await move(page, 'd2d4');
  await page.keyboard.press('Enter');
  await table.spectator.until(({ ply }) => ply === 1);
  expect(table.spectator.turns[0].move).toBe('d2d4');
});

test.each([[['click']], [['pointerdown', 'pointerup', 'click']]])(
  'a screen reader that sends %j, from no true place, makes a move',
  async (events) => {
    const { page } = await after([]);
    for (const name of ['e2', 'e4']) for (const type of events) await square(page, name).dispatchEvent(type);
    await atPly(page, 1);
    await standing(page, 'white Pe', 'e4');
  },
);

test('castling long marks where king and rook were and are', async () => {
  const { page } = await after(['d2d4', 'a7a6', 'b1c3', 'a6a5', 'c1f4', 'h7h6', 'd1d2', 'h6h5', 'e1a1']);
  expect(await squaresOf(page, '.last')).toEqual(['a1', 'c1', 'd1', 'e1']);
});

test.each(['pieces', 'off'])(
  'with dice %s, a free choice lights nothing, and a check lights the answers',
  async (dice) => {
    const { table, open } = await startGame({ dice });
    await table.play('e2e4');
    const page = await open('black');
    expect([await squaresOf(page, '.lit'), await squaresOf(page, '.last')]).toEqual([[], ['e2', 'e4']]);
    await table.play('d7d5', 'f1b5');
    await atPly(page, 3);
    expect(await squaresOf(page, '.lit')).toEqual(['b7', 'b8', 'c7', 'c8', 'd5', 'd8', 'e7', 'e8']);
  },
);

test('the die of a promoted piece shows what it is now', async () => {
  const turns = [...Array(10).fill(JOKERS), ['Pa', 'Pe', 'Ph']].map((faces) => ({ throw: faces }));
  const { table, open } = await startGame({ dice: 'pieces', turns });
  await table.play(...PROMOTING, 'b7a8q', 'g7g6');
  const page = await open('white', PHONE);
  const die = page.getByRole('img', { name: 'queen (pawn a)', exact: true }).first();
  expect(await die.locator('.figure').innerHTML()).toBe(await page.locator('[data-on="a8"] .figure').innerHTML());
});

/** The banner that a spectator sees at a script's last crowning: its words, and the name of its card. */
async function banner(about) {
  const game = script(about);
  const ply = replay(game.turns, game.cards).findLastIndex((step) => step.crowned);
  const { table, open } = await startGame(game);
  await table.play(...game.moves.slice(0, ply));
  const page = await open('spectator');
  const shown = page.locator('.crowning').evaluate((one) => [one.textContent, one.querySelector('.card').ariaLabel]);
  await table.play(game.moves[ply]);
  return shown;
}

test('the crowning’s banner shows a promoted piece as what it is now', async () => {
  expect(await banner('a promoted pawn is crowned')).toEqual([
    expect.stringContaining('Long live the king'),
    expect.stringMatching(/^\w+ \(pawn \w\)$/),
  ]);
});

test('the crowning’s banner wishes no long life to a piece that is mated at once', async () => {
  expect((await banner('the game ends at the crowning'))[0]).toBe('The king is dead.\nHis heir is mated too.');
});
