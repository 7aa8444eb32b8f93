import { expect, test } from 'vitest';
import { decisionFrom } from '../../shared/puzzles/mistakes.js';
import { allowedIn, beginSolving, outcomeOf, play, proceed, showAnswer } from '../../shared/puzzles/solving.js';
import { throwsThatPass, throwsToCapture } from '../../shared/puzzles/throws.js';
import { Position, THROWS, unwrap } from '../../shared/rules/index.js';
import { mine } from '../../training/puzzles/mine.js';
import { acceptedOf, PROMISED } from '../../training/puzzles/soundness.js';

const at = (fen) => unwrap(Position.fromFen(`${fen} - - 0 1`));

/** The knight gallops to b5, Black passes, and the knight takes the rook. */
const GALLOP = {
  fen: at('6k1/6p1/3r4/5p2/8/8/P7/1N2K3 w').fenWithNames,
  throw: ['Nb', 'Bc', 'Rh'],
  card: 'Pa',
  accepted: ['b1b5'],
  followUps: [{ reply: { move: 'pass', throw: ['Pb', 'Bc', 'Ph'] }, throw: ['Nb', 'Qd', 'Pf'], accepted: ['b5d6'] }],
};

test('a puzzle with two decisions is solved only by both', () => {
  const replying = play(beginSolving(GALLOP), 'b1b5');
  expect([replying.phase, outcomeOf(replying), allowedIn(replying)]).toEqual(['replying', null, []]);
  const second = proceed(replying);
  expect(second.decision.throw).toEqual(['Nb', 'Qd', 'Pf']);
  expect(outcomeOf(play(second, 'b5d6'))).toBe(true);
  expect(outcomeOf(play(second, 'b5b6'))).toBe(false);
});

test('a wrong move is taken back and loses the attempt, and so does a look at the answer', () => {
  const again = proceed(play(beginSolving(GALLOP), 'b1c3'));
  expect(again).toMatchObject({ phase: 'asking', steps: [], missed: true });
  expect(outcomeOf(play(proceed(play(again, 'b1b5')), 'b5d6'))).toBe(false);
  expect(outcomeOf(showAnswer(beginSolving(GALLOP)))).toBe(false);
});

test('every move near the best is accepted, and one in the grey zone spoils the puzzle', () => {
  const accepted = (...scores) =>
    acceptedOf(
      scores.map((score, move) => ({ move, score })),
      PROMISED,
    );
  expect(accepted(0.8, 0.785, 0.6)).toEqual([0, 1]);
  expect(accepted(0.8, 0.77, 0.6)).toBeNull();
  expect(accepted(0.8, 0.66)).toBeNull();
  expect(accepted(0.8, 0.79)).toBeNull();
});

test('the counts of throws are those of going through all 216', () => {
  const position = at('3r2k1/pp3ppp/2p1p3/3N4/8/8/PPP2PPP/R4RK1 b');
  const captures = THROWS.filter((thrown) => position.moves(thrown).some((move) => move.endsWith('d5')));
  expect(throwsToCapture(position, 'd5')).toBe(captures.length);
  const few = at('7k/p5p1/8/8/1R6/8/P4PPP/6K1 b');
  expect(throwsThatPass(few)).toBe(THROWS.filter((thrown) => !few.hasMove(thrown)).length);
  expect(throwsToCapture(at('3R2k1/5ppp/1b6/8/8/8/5PPP/6K1 b'), 'd8')).toBe(216);
});

test('a missed mate comes back as a puzzle, and a move as good as the best does not', () => {
  const problem = {
    fen: at('r4rk1/pp3ppp/8/6N1/8/3Q4/PP3PPP/6K1 w').fenWithNames,
    throw: ['Pb', 'Qd', 'Pf'],
    card: 'Pa',
  };
  expect(decisionFrom(problem, 'b2b3').accepted).toEqual(['d3h7']);
  expect(decisionFrom(problem, 'd3h7')).toBeNull();
});

test('the miner finds the same puzzles from the same seed', async () => {
  const run = async () => {
    const found = [];
    for await (const puzzle of mine({ seed: 5, careful: 3, careless: 0 })) found.push(puzzle);
    return found;
  };
  const first = await run();
  expect(first).not.toEqual([]);
  expect(await run()).toEqual(first);
});
