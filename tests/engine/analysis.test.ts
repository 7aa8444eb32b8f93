import { describe, expect, test } from 'vitest';
import { analyse, analyseByDepth, BOT_LEVELS, namingChance, reviewGame, suggestLevel } from 'rey-oculto/engine';
import { DICE_SETTINGS, Position, THROWS } from '../../shared/rules/index.js';
import { MATE_ON_F7 } from './support.js';

const closeTo = ({ win, draw, loss }) => ({
  win: expect.closeTo(win, 5),
  draw: expect.closeTo(draw, 5),
  loss: expect.closeTo(loss, 5),
});
const mean = (list) =>
  Object.fromEntries(
    ['win', 'draw', 'loss'].map((outcome) => [outcome, list.reduce((sum, one) => sum + one[outcome], 0) / list.length]),
  );

const afterMate = (cards, dice) =>
  analyse({ start: MATE_ON_F7.fenWithNames, cards, dice, depth: 0 }).moves.find(({ move }) => move === 'g5f7').chances;

describe.each(DICE_SETTINGS)('with dice %s', (dice) => {
  test('every move is ranked, the best first, with chances that add up to 1 and agree with its score', () => {
    const analyses = [...analyseByDepth({ dice })];
    expect(analyses.map(({ depth }) => depth)).toEqual([0, 1, 2]);
    for (const { moves, score } of analyses) {
      expect(moves.map(({ move }) => move).sort()).toEqual(Position.initial.moves().sort());
      expect(moves).toEqual(moves.toSorted((a, b) => b.score - a.score));
      expect(Math.abs(score - 0.5)).toBeLessThan(0.1);
      for (const { chances, score } of moves) {
        expect(chances.win + chances.draw + chances.loss).toBeCloseTo(1, 6);
        expect(chances.win + chances.draw / 2).toBeCloseTo(score, 5);
      }
    }
  });

  test('a mate wins, draws or crowns, as the cards have it', () => {
    expect(afterMate({ white: 'Pc', black: 'Pa' }, dice)).toEqual(closeTo({ win: 1, draw: 0, loss: 0 }));
    expect(afterMate({ white: 'Qd', black: 'Pa' }, dice)).toEqual(closeTo({ win: 0, draw: 1, loss: 0 }));
    const crowning = afterMate({ white: 'Pc', black: 'Pg' }, dice);
    expect(crowning.win).toBeLessThan(0.95);
    expect(crowning.loss).toBeGreaterThan(0);
  });

  test('a mate against an open card is the mean over the pieces of the starting position', () => {
    const each = MATE_ON_F7.livingCards('black').map((black) => afterMate({ white: 'Pc', black }, dice));
    expect(afterMate({ white: 'Pc', black: null }, dice)).toEqual(closeTo(mean(each)));
  });

  test('a side whose hidden king is dead has no chance of winning, and with both dead it is a draw', () => {
    const start = MATE_ON_F7.fenWithNames;
    const { chances, moves } = analyse({ start, dice, cards: { white: 'Qd', black: 'Pg' } });
    for (const { win } of [chances, ...moves.map((move) => move.chances)]) expect(win).toBeCloseTo(0, 6);
    const bothDead = analyse({ start, dice, cards: { white: 'Qd', black: 'Pa' } });
    expect(bothDead.chances).toEqual(closeTo({ win: 0, draw: 1, loss: 0 }));
  });
});

test.each(['pieces', 'kinds'])('with dice %s, the chances before a throw are the mean over all 216', (dice) => {
  const request = { start: MATE_ON_F7.fenWithNames, dice, cards: { white: 'Pc', black: null }, depth: 0 };
  const each = THROWS.map((thrown) => analyse({ ...request, throw: thrown }).chances);
  expect(analyse(request).chances).toEqual(closeTo(mean(each)));
});

test('a throw limits the moves, to a pass if it names nothing that can move', () => {
  const movesAfter = (thrown) =>
    analyse({ start: MATE_ON_F7.fenWithNames, throw: thrown }).moves.map(({ move }) => move);
  expect(movesAfter(['Ra', 'Qd', 'Ng']).sort()).toEqual(MATE_ON_F7.reach('g5').sort());
  expect(movesAfter(['Ra', 'Qd', 'Rh'])).toEqual(['pass']);
});

test('a move that repeats a position for the third time is a draw, and ends the game', () => {
  const moves = ['g1f3', 'g8f6', 'f3g1', 'f6g8', 'g1f3', 'g8f6', 'f3g1', 'f6g8'];
  const turns = moves.map((move) => ({ move, throw: null }));
  const drawn = { win: 0, draw: 1, loss: 0 };
  expect(analyse({ dice: 'off', turns: turns.slice(0, -1) }).moves).toContainEqual({
    move: 'f6g8',
    chances: drawn,
    score: 0.5,
  });
  expect(analyse({ dice: 'off', turns })).toMatchObject({ chances: drawn, moves: [] });
});

test.each([
  [{ start: '8/8 w - - 0 1' }, '8 ranks'],
  [{ cards: { white: 'Ke', black: null } }, "white's card must be one of"],
  [{ dice: 'loaded' }, 'dice must be one of'],
  [{ throw: ['Pa', 'Pa', 'Pa'] }, "the dice can't show Pa Pa Pa"],
  [{ turns: [{ move: 'e2e5', throw: null }] }, 'e2e5 is not a legal move'],
  [{ depth: 99 }, 'the depth must be'],
])('%j is refused with its cause', (request, cause) => {
  expect(() => analyse(request)).toThrow(cause);
});

test.each(['pieces', 'kinds'])("with dice %s, a piece's chance of being named is its share of the throws", (dice) => {
  const position = MATE_ON_F7.after('g5f7').crown('Pg');
  for (const { square } of position.pieces().filter(({ side }) => side === 'black')) {
    const naming = THROWS.filter((thrown) => position.named(thrown, dice).some((piece) => piece.square === square));
    expect(namingChance(position, square, dice)).toBeCloseTo(naming.length / 216, 6);
  }
});

test('a win suggests the next level, a loss the one before, and a draw the same', () => {
  expect([1, 0.5, 0].map((score) => suggestLevel(2, score))).toEqual([BOT_LEVELS[BOT_LEVELS.indexOf(2) + 1], 2, 1.75]);
  expect([suggestLevel(1, 0), suggestLevel(3, 1)]).toEqual([1, 3]);
});

test('in a set-up position an unknown card is one of the pieces on the board', () => {
  const start = '4k3/8/8/8/8/8/8/R2K3R w - - 0 1';
  const chancesWith = (white) => analyse({ start, cards: { white, black: null }, depth: 1 }).chances;
  expect(chancesWith(null).win).toBeGreaterThan(0.4);
  expect(chancesWith(null).win).toBeCloseTo((chancesWith('Ra').win + chancesWith('Rh').win) / 2, 1);
  expect(chancesWith(null).loss).toBeCloseTo(0);

  const turns = [{ move: 'a1a2', throw: null }];
  const review = reviewGame({ start, cards: { white: null, black: null }, turns }, { quick: true });
  expect(review.initialChance).toBeGreaterThan(0.65);
});
