/** The computer's timing and its answer to a draw offer. It takes the spectator's view, so it can't betray the card. */
import type { View } from '../protocol/index.js';
import { Position, unwrap, type Side } from '../rules/index.js';
import { Evaluator } from './evaluator.js';
import { levelOf } from './levels.js';

/** Time enough to see the throw, when it leaves no choice. */
const FORCED_MS = 400;
const MIN_PACE_MS = 20;
/** Games are long, so it always plans for this many more moves. */
const MOVES_AHEAD = 50;
/** Kept back for storing its moves once it is down to the shortest pause. */
const RESERVE_MS = 4000;

/** In log-odds: about a one in four chance. */
const LOSING = -1.1;
/** It also takes a draw when this many moves have brought no capture, unless it is ahead by `WINNING`. */
const STALLED_MOVES = 40;
const WINNING = 0.5;

/** How long after its turn began the computer moves, however long or short its search. */
export function paceOf(view: View, side: Side): number {
  const usual = view.moves.length === 1 ? FORCED_MS : levelOf(view, side).paceMs;
  if (!view.clock) return usual;
  const left = view.clock.remaining[side];
  const share = Math.min(left / 4, Math.max(0, left - RESERVE_MS) / MOVES_AHEAD + 0.7 * 1000 * view.clock.increment);
  return Math.round(Math.max(MIN_PACE_MS, Math.min(usual, share)));
}

export function acceptsDraw(view: View, side: Side): boolean {
  const position = unwrap(Position.fromFen(`${view.fen} ${view.names}`));
  const lead = (position.turn === side ? 1 : -1) * new Evaluator(view.dice).evaluate(position.toBoard());
  return lead < (position.quietMoves >= STALLED_MOVES ? WINNING : LOSING);
}
