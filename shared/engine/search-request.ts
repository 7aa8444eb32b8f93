/** What goes into a search and what comes out, for either algorithm. */
import type { Move } from '../rules/index.js';
import type { Secret } from './cards.js';
import type { Scorer, ScoringOptions } from './scorer.js';
import type { GameTracker } from './game-tracker.js';
import { gaussian, type Random } from './random.js';
import type { TreeOptions } from './search-tree.js';

export interface SearchOptions extends ScoringOptions, TreeOptions {
  /** The standard deviation of the random error added to each move's value, in log-odds. */
  readonly noise: number;
}

export interface SearchRequest {
  readonly tracker: GameTracker;
  readonly secret: Secret;
  /** What the throw allows; at least one. */
  readonly moves: readonly Move[];
  readonly random: Random;
  /** Polled during the search. Once it is true, the best move so far is played. */
  readonly timeIsUp?: () => boolean;
}

export interface SearchResult {
  readonly move: Move;
  readonly value: number;
  readonly nodes: number;
}

/** What is left of a lead after a move to a position that has stood never, once or twice before. */
const AFTER_REPEATING = [1, 0.85, 0];

/** An allowed move, whose searched value is adjusted for repetition and noise to `scale * value + offset`. */
export interface RootMove {
  readonly code: number;
  readonly scale: number;
  readonly offset: number;
}

export const rootMoves = (
  { tracker, moves, random }: SearchRequest,
  { noise }: SearchOptions,
  { drawValue }: Scorer,
): RootMove[] =>
  moves.map((move) => {
    const code = tracker.encode(move);
    const scale = AFTER_REPEATING[tracker.timesSeenAfter(code)] ?? 0;
    return { code, scale, offset: (1 - scale) * drawValue + noise * gaussian(random) };
  });
