/** Unmask puzzles. A move really tells if it is right with one card, and a mistake with each of the others. */
import { beliefs } from '../../shared/engine/belief.js';
import { PUBLIC } from '../../shared/engine/evaluator.js';
import { MISTAKE } from '../../shared/engine/summary.js';
import { ranked } from '../../shared/engine/throws.js';
import { TOLERANCE, type Problem, type Tell, type UnmaskPuzzle } from '../../shared/puzzles/puzzle.js';
import { throwsThatThreaten, throwsToCapture } from '../../shared/puzzles/throws.js';
import { GLANCE, QUICK, searchProblem, weigh, type Effort } from '../../shared/puzzles/weigh.js';
import { UNKNOWN_CARDS, type Card, type Move, type Step } from '../../shared/rules/index.js';

/** The turns shown before the telling one, in turn, and the turns after it. */
const LEAD_INS = [2, 4, 6];
const LEAD_OUT = 2;
const LEAST_SUSPECTS = 6;

function lossOf(problem: Problem, move: Move, effort: Effort): number {
  const moves = weigh(problem, effort);
  return moves[0]!.score - moves.find((one) => one.move === move)!.score;
}

/** The tell of a move that passed up a capture, if it is of a kind that a sentence can explain. */
function tellOf({ before, after, move, throw: thrown }: Step, card: Card): Omit<Tell, 'ply'> | null {
  const side = before.turn;
  const piece = before.piece(side, card);
  if (!piece || !thrown || before.isCrowned(side) || !before.moves(thrown).some((one) => before.victim(one)))
    return null;
  if (throwsToCapture(after, after.piece(side, card)!.square) > 0) return null;

  const tree = searchProblem({ fen: before.fenWithNames, throw: thrown, card }, GLANCE);
  const allowed = tree.root.places.filter((index) => tree.root.facesOf(index) !== 0);
  const instead = tree.moveAt(ranked(tree.root, allowed, PUBLIC)[0]!);
  if (instead === move || !before.victim(instead)) return null;
  const otherwise = before.apply(instead);
  if (throwsToCapture(otherwise, otherwise.piece(side, card)!.square) === 0) return null;
  if (throwsThatThreaten(before, piece.square) > 0) return { type: 'rescue', instead };
  return instead.startsWith(piece.square) ? { type: 'caution', instead } : null;
}

function onlyFits({ before, move, throw: thrown }: Step, card: Card, effort: Effort): boolean {
  const lossWith = (one: Card) => lossOf({ fen: before.fenWithNames, throw: thrown, card: one }, move, effort);
  const others = before.livingCards(before.turn).filter((one) => one !== card);
  return lossWith(card) <= TOLERANCE && others.every((one) => lossWith(one) >= MISTAKE);
}

/** The stretch around `steps[at]`, if that move gives `answer` away and the engine's belief names it too. */
export function unmaskAt(steps: readonly Step[], at: number, answer: Card): Omit<UnmaskPuzzle, 'id'> | null {
  const step = steps[at]!;
  const side = step.before.turn;
  const ply = LEAD_INS[at % LEAD_INS.length]!;
  if (at < ply || at + LEAD_OUT + 1 >= steps.length) return null;
  const stretch = steps.slice(at - ply, at + LEAD_OUT + 1);
  const end = stretch.at(-1)!.after;
  if (stretch.some(({ mate }) => mate) || !end.piece(side, answer) || end.livingCards(side).length < LEAST_SUSPECTS)
    return null;

  const tell = tellOf(step, answer);
  if (!tell || !onlyFits(step, answer, GLANCE) || !onlyFits(step, answer, QUICK)) return null;
  const fen = stretch[0]!.before.fenWithNames;
  const turns = stretch.map(({ move, throw: thrown }) => ({ move, throw: thrown }));
  const belief = beliefs({ start: fen, cards: UNKNOWN_CARDS, turns }).at(-1)![side];
  return belief[answer] === Math.max(...Object.values(belief)) ? { fen, turns, answer, tell: { ply, ...tell } } : null;
}
