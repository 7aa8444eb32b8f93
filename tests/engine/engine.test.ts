import { describe, expect, test } from 'vitest';
import { evaluatorOf } from '../../shared/engine/analysis.js';
import { pickCard } from '../../shared/engine/cards.js';
import { BOTH, DRAW, knowing, PUBLIC, VALUES } from '../../shared/engine/evaluator.js';
import { lineOf } from '../../shared/engine/line.js';
import { pack, unpack } from '../../shared/engine/packed-weights.js';
import { gaussian, seeded } from '../../shared/engine/random.js';
import { SearchTree } from '../../shared/engine/search-tree.js';
import { trainedNetwork } from '../../shared/engine/trained.js';
import { CARDS, DICE_SETTINGS, NAMES, PASS, Position, replay, THROWS, unwrap } from '../../shared/rules/index.js';
import { diagram } from '../support/diagram.js';
import { script, SCRIPTS } from '../support/scripts.js';

const { turns, cards } = script('both sides are crowned');
const POSITIONS = replay(turns, cards)
  .map(({ before }) => before)
  .filter((_, ply) => ply % 7 === 0);

function treeOf({ position = Position.initial, dice = 'pieces', cards = { white: 'Pa', black: 'Nb' }, moves = [] }) {
  const line = lineOf({
    start: position.fenWithNames,
    dice,
    cards,
    turns: moves.map((move) => ({ move, throw: null })),
  });
  return new SearchTree(line.situations.at(-1), evaluatorOf(line));
}

const valuesAfter = (tree, move) => [...tree.root.values.slice(tree.placeOf(move) * VALUES).subarray(0, VALUES)];

describe('the evaluation', () => {
  test('is the same for either colour', () => {
    const swapCase = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) ^ 32));
    const network = trainedNetwork('off');
    const outputs = (fen) => {
      network.run(unwrap(Position.fromFen(`${fen} - - 0 1`)).toBoard());
      return [...network.outputs].map(Math.log);
    };
    for (const [ranks, turn] of POSITIONS.map(({ fen }) => fen.split(' '))) {
      const mirrored = `${swapCase(ranks.split('/').reverse().join('/'))} ${turn === 'w' ? 'b' : 'w'}`;
      expect(outputs(mirrored)).toEqual(outputs(`${ranks} ${turn}`).map((logit) => expect.closeTo(logit, 3)));
    }
  });

  test('agrees with the rules on checks, and suspects every stalemate', () => {
    const network = trainedNetwork('pieces');
    const positions = SCRIPTS.flatMap((game) => replay(game.turns, game.cards)).map(({ after }) => after);
    const stalemates = positions.filter((position) => !position.inCheck && !position.canMove);
    expect(positions.filter((position) => (network.run(position.toBoard()) === 2) !== position.inCheck)).toEqual([]);
    expect(new Set(stalemates.map((position) => network.run(position.toBoard())))).toEqual(new Set([1]));
  });

  test('takes the odds of a capture from the dice, and fears for an attacked hidden king', () => {
    const position = diagram(`
      . k . . . . . .
      . . . p . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      p . . . . . . .
      . . . R . . . K`);
    const [attacked, safe] = ['d7', 'b8'].map((square) => 16 + NAMES.indexOf(position.pieceAt(square).name));
    const network = trainedNetwork('pieces');
    network.run(position.toBoard());
    expect(network.captureChance[attacked]).toBeCloseTo(4 / 9, 6);
    expect(network.captureChance[safe]).toBe(0);
    const fearing = network.survival[attacked];
    network.run(position.after('d1c1').after('pass').toBoard());
    expect(fearing).toBeLessThan(network.survival[attacked] - 0.1);
  });

  test('has weights that lose under 1% of their row by being packed', () => {
    const random = seeded(1);
    const weights = Float32Array.from({ length: 32 * 5 }, (_, at) => gaussian(random) * 10 ** ((at >> 5) - 3));
    unpack(pack(weights)).forEach((weight, at) =>
      expect(Math.abs(weight - weights[at])).toBeLessThan(0.02 * 10 ** ((at >> 5) - 3)),
    );
  });
});

describe.each(DICE_SETTINGS)('with dice %s, the search', (dice) => {
  test('backs up the mean over all 216 throws', () => {
    for (const position of POSITIONS) {
      const tree = treeOf({ position, dice });
      const { root } = tree;
      // Two values are equal or far apart, so there is no doubt which move is picked.
      for (const index of root.places) root.values[index * VALUES + PUBLIC] = ((index * 37) % 21) / 20 - 0.5;
      root.captures.fill(false);
      const best = (thrown) => {
        const moves = position.moves(position.inCheck ? null : thrown, dice);
        return Math.max(...(moves.length > 0 ? moves : [PASS]).map((move) => root.lead(tree.placeOf(move), PUBLIC)));
      };
      const means = new Float64Array(VALUES);
      root.expect(PUBLIC, means);
      expect(root.sign * means[PUBLIC]).toBeCloseTo(THROWS.reduce((sum, thrown) => sum + best(thrown), 0) / 216, 3);
    }
  });

  test('keeps to its budget, and leaves the board as it was', () => {
    const tree = treeOf({ dice });
    tree.search({ nodes: 5000, guide: BOTH, random: seeded(1) });
    expect(tree.evaluator.nodes).toBeGreaterThan(5000);
    expect(tree.evaluator.nodes).toBeLessThan(5500);
    expect(tree.board).toEqual(Position.initial.toBoard());
  });

  test('whose time is up has still looked at each move once', () => {
    const tree = treeOf({ dice });
    tree.search({ nodes: 5000, guide: BOTH, random: seeded(1), timeIsUp: () => true });
    expect(tree.evaluator.nodes).toBe(tree.root.moves.length);
  });

  test("finds the same for a side whatever the other's card is", () => {
    const [one, two] = ['Pa', 'Qd'].map((black) => {
      const tree = treeOf({ position: POSITIONS[2], dice, cards: { white: 'Nb', black } });
      tree.search({ nodes: 3000, guide: knowing(0), random: seeded(1) });
      return [knowing(0), BOTH].map((view) => tree.root.places.map((index) => tree.root.lead(index, view)));
    });
    expect(one[0]).toEqual(two[0]);
    expect(one[1]).not.toEqual(two[1]);
  });
});

test('it sees that the opponent can repeat a position across passes', () => {
  const position = diagram(`
    . . . . . . . k
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    P P . . . . . .
    K . Q . . . . .`);
  const moves = [PASS, 'h8h7', PASS, 'h7h8', PASS, 'h8h7', 'a2a3', PASS, 'a3a2', PASS, PASS];
  const tree = treeOf({ position, moves });
  expect(valuesAfter(tree, 'h7h8')).toEqual([0, 0, 0, 0, 1]);

  const earlier = treeOf({ position, moves: moves.slice(0, -1) });
  const passing = earlier.placeOf(PASS);
  earlier.search({ nodes: 1, guide: BOTH, random: seeded(1), candidates: [passing] });
  expect(valuesAfter(earlier, PASS)[DRAW]).toBeGreaterThanOrEqual(0.42);
});

test('a king and a crowned knight that can trade checks without end do not stall the search', () => {
  const position = unwrap(
    Position.fromFen('7r/1p3p2/4pk2/1N6/2p5/5P2/1P3P2/P3N*3 w - - 4 31 RaPaPfPcKeNbPePePaPfPbNg'),
  );
  const tree = treeOf({ position, dice: 'off', cards: { white: 'Ng', black: null } });
  tree.search({ nodes: 1000, guide: BOTH, random: seeded(1) });
  expect(tree.evaluator.nodes).toBeLessThan(5000);
});

test('any piece may be its card, and none more than 15% of the time', () => {
  const picks = Array.from({ length: 1000 }, (_, at) => pickCard(() => at / 1000));
  const counts = CARDS.map((card) => picks.filter((pick) => pick === card).length);
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThanOrEqual(150);
});
