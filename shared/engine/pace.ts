/** The computer's timing. It takes the spectator's view, so it can't betray the card. */
import type { View } from '../protocol/index.js';
import type { Side } from '../rules/index.js';
import { levelOf } from './levels.js';

/** Time enough to see the throw, when it leaves no choice. */
const FORCED_MS = 400;
const MIN_PACE_MS = 20;
/** Games are long, so it always plans for this many more moves. */
const MOVES_AHEAD = 50;
/** Kept back for storing its moves once it is down to the shortest pause. */
const RESERVE_MS = 4000;

/** The part of the pause that a search may use. The rest is for its answer to get back. */
export const SEARCH_SHARE = 0.9;

/** How long after its turn began the computer moves, however long or short its search. */
export function paceOf(view: View, side: Side): number {
  const usual = view.moves.length === 1 ? FORCED_MS : levelOf(view, side).paceMs;
  if (!view.clock) return usual;
  const left = view.clock.remaining[side];
  const share = Math.min(left / 4, Math.max(0, left - RESERVE_MS) / MOVES_AHEAD + 0.7 * 1000 * view.clock.increment);
  return Math.round(Math.max(MIN_PACE_MS, Math.min(usual, share)));
}
