import { expect, test } from 'vitest';
import { pickCard, withDecoy } from '../../shared/engine/cards.js';
import { Evaluator } from '../../shared/engine/evaluator.js';
import { GameTracker } from '../../shared/engine/game-tracker.js';
import { facesOf, ChanceNode } from '../../shared/engine/odds.js';
import { seeded } from '../../shared/engine/random.js';
import { search } from '../../shared/engine/think.js';
import { LEVELS } from '../../shared/engine/levels.js';
import { cellName, cellSide, namedPieces } from '../../shared/rules/engine.js';
import { CARDS, DICE_SETTINGS, Position, replay, THROWS, unwrap } from '../../shared/rules/index.js';
import { diagram } from '../support/diagram.js';
import { script, SCRIPTS } from '../support/scripts.js';

const { turns, cards } = script('both sides are crowned');
const POSITIONS = replay(turns, cards)
  .map(({ before }) => before)
  .filter((_, ply) => ply % 7 === 0);

const opening = (changes) => ({
  tracker: new GameTracker('pieces', 'white'),
  secret: withDecoy('Pa', 1),
  moves: Position.initial.moves(),
  random: seeded(1),
  ...changes,
});

test.each(DICE_SETTINGS)('with dice %s, the closed form gives the mean over all 216 throws', (dice) => {
  const random = seeded(1);
  for (const board of POSITIONS.map((position) => position.toBoard())) {
    const options = new ChanceNode();
    const pieces = [];
    board.cells.forEach((cell, square) => {
      if (cell === 0 || cellSide(cell) !== board.turn) return;
      pieces.push({ name: cellName(cell), value: random() });
      options.add(pieces.at(-1).value, facesOf(cell, square === board.royal(board.turn), dice));
    });
    const best = (named) => Math.max(-1, ...pieces.filter(({ name }) => (named >> name) & 1).map(({ value }) => value));
    const total = THROWS.reduce((sum, faces) => sum + best(namedPieces(board, faces, dice)), 0);
    expect(options.expected(-1)).toBeCloseTo(total / THROWS.length, 5);
  }
});

test('the evaluation is the same for either colour', () => {
  const evaluator = new Evaluator('off');
  const swapCase = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) ^ 32));
  const value = (fen) => evaluator.evaluate(unwrap(Position.fromFen(`${fen} - - 0 1`)).toBoard());
  for (const [ranks, turn] of POSITIONS.map(({ fen }) => fen.split(' '))) {
    const mirrored = `${swapCase(ranks.split('/').reverse().join('/'))} ${turn === 'w' ? 'b' : 'w'}`;
    expect(value(mirrored)).toBeCloseTo(value(`${ranks} ${turn}`), 6);
  }
});

test("its memory of a game is the rules' own board, through passes, promotions and crownings", () => {
  for (const { turns, cards, dice } of SCRIPTS) {
    const tracker = new GameTracker(dice, 'black');
    for (const turn of turns) tracker.observe(turn, cards);
    expect(tracker.board).toEqual(replay(turns, cards).at(-1).after.toBoard());
  }
});

test.each(DICE_SETTINGS)('with dice %s, a search keeps to its budget, and leaves the board as it was', (dice) => {
  const request = opening({ tracker: new GameTracker(dice, 'white') });
  const { nodes } = search(request, { ...LEVELS[3], nodes: 5000 });
  expect(nodes).toBeGreaterThan(4500);
  expect(nodes).toBeLessThan(5500);
  expect(request.tracker.board).toEqual(Position.initial.toBoard());
});

test.each(DICE_SETTINGS)('with dice %s, a search whose time is up still looks at each move once', (dice) => {
  const request = opening({ tracker: new GameTracker(dice, 'white'), timeIsUp: () => true });
  const { nodes } = search(request, LEVELS[3]);
  expect(nodes).toBeGreaterThanOrEqual(request.moves.length);
  expect(nodes).toBeLessThan(2 * request.moves.length);
});

test.each([0, 1000])(
  'with a budget of %i, it avoids a third repetition when ahead, and seeks one when behind',
  (nodes) => {
    const position = diagram(`
    . . . . . . . k
    . . . . . . p p
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    P P . . . . . .
    K Q R R . . . .`);
    const there = ['a2a3', 'h7h6', 'a3a2', 'h6h7'];
    const choose = (side, played, moves) => {
      const tracker = new GameTracker('off', side, position);
      for (const move of played) tracker.observe({ move, throw: null }, {});
      const secret = withDecoy(side === 'white' ? 'Pb' : 'Pg', 1);
      return search({ tracker, secret, moves, random: seeded(1) }, { ...LEVELS[3], nodes }).move;
    };
    expect(choose('white', ['a2a3', 'h7h6', 'a3a4', 'h6h7', 'a4a3', 'h7h6', 'a3a4', 'h6h7'], ['a4a3', 'c1c8'])).toBe(
      'c1c8',
    );
    expect(choose('black', [...there, ...there.slice(0, 3)], ['h6h7', 'h6h5', 'h8g8'])).toBe('h6h7');
  },
);

test('any piece may be its card, and none more often than one time in eight', () => {
  const random = seeded(1);
  const picks = Array.from({ length: 5000 }, () => pickCard(random));
  const counts = CARDS.map((card) => picks.filter((pick) => pick === card).length);
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThan(picks.length / 8);
});

test("a card and its decoy are each other's, so the pair doesn't tell which is which", () => {
  for (const seed of [1, 2, 3]) {
    const decoyOf = (card) => withDecoy(card, seed).decoy;
    expect(CARDS.filter((card) => decoyOf(card) === card)).toEqual([]);
    expect(CARDS.filter((card) => decoyOf(decoyOf(card)) === card)).toHaveLength(14);
  }
});

test('with the dice off, a king and a crowned knight that can trade checks without end do not stall the search', () => {
  const position = unwrap(
    Position.fromFen('7r/1p3p2/4pk2/1N6/2p5/5P2/1P3P2/P3N*3 w - - 4 31 RaPaPfPcKeNbPePePaPfPbNg'),
  );
  const tracker = new GameTracker('off', 'white', position);
  const request = { tracker, secret: { card: 'Ng', decoy: 'Ng' }, moves: position.moves(), random: seeded(1) };
  expect(search(request, { ...LEVELS[3], nodes: 1 }).nodes).toBeLessThan(50_000);
});
