/** A player's own mistake as a puzzle. */
import { required } from '../common/required.js';
import { MISTAKE } from '../engine/summary.js';
import type { Move } from '../rules/index.js';
import { WORTH_REPEATING, type Decision, type Problem } from './puzzle.js';
import { QUICK, weigh } from './weigh.js';

const EFFORT = { ...QUICK, nodes: 4 * QUICK.nodes };
/** With more right moves than this, the puzzle would ask for little more than any other move. */
const MOST_ACCEPTED = 12;

/**
 * A real position has moves of every shade, so each one is accepted that the review would not call a mistake. Null if
 * the move that was played is no clear mistake when the position stands alone, or if most moves would do.
 */
export function decisionFrom(problem: Problem, played: Move): Decision | null {
  const moves = weigh(problem, EFFORT);
  const lossOf = ({ score }: { score: number }) => required(moves[0]).score - score;
  const accepted = moves.filter((one) => lossOf(one) < MISTAKE).map(({ move }) => move);
  const isClear = lossOf(required(moves.find(({ move }) => move === played))) >= WORTH_REPEATING;
  return isClear && accepted.length <= Math.min(MOST_ACCEPTED, moves.length / 2) ? { ...problem, accepted } : null;
}
