/** When a problem makes a fair puzzle: a few moves are as good as the best, and all the others are far worse. */
import { GAIN, TOLERANCE } from '../../shared/puzzles/puzzle.js';
import type { Weighed } from '../../shared/puzzles/weigh.js';
import type { Move } from '../../shared/rules/index.js';

export interface Margins {
  /** The most that an accepted move may lose, and the least that any other must. */
  readonly within: number;
  readonly beyond: number;
}

export const PROMISED: Margins = { within: TOLERANCE, beyond: GAIN };
/** A proof leaves room on both sides, so that a still deeper search keeps the promise. */
export const PROVEN: Margins = { within: TOLERANCE / 2, beyond: GAIN + 0.02 };

/** The moves that solve it, the best first; null if one lies in the grey zone between the margins, or if none is wrong. */
export function acceptedOf(moves: readonly Weighed[], { within, beyond }: Margins): Move[] | null {
  const best = moves[0]?.score ?? 0;
  const wrong = moves.findIndex(({ score }) => best - score > within);
  return wrong > 0 && best - moves[wrong]!.score >= beyond ? moves.slice(0, wrong).map(({ move }) => move) : null;
}

/** A blind guess solves at most this share. */
const BLIND_GUESS = 1 / 6;
/** A puzzle in which even the best move leaves its solver lost is no fun. With a dead hidden king, 0.5 is the most. */
export const LEAST_SCORE = 0.4;

export const isWorthSolving = (moves: readonly Weighed[], accepted: readonly Move[]): boolean =>
  accepted.length <= BLIND_GUESS * moves.length && moves[0]!.score >= LEAST_SCORE;

export const sameMoves = (one: readonly Move[] | null, other: readonly Move[]): boolean =>
  one?.length === other.length && one.every((move) => other.includes(move));
