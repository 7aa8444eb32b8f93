/** All that the computer does besides choosing moves. It takes the spectator's view, so it can't betray the card. */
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
export function paceOf(open: View, side: Side): number {
  const usual = open.moves.length === 1 ? FORCED_MS : levelOf(open, side).paceMs;
  if (!open.clock) return usual;
  const left = open.clock.remaining[side];
  const share = Math.min(left / 4, Math.max(0, left - RESERVE_MS) / MOVES_AHEAD + 0.7 * 1000 * open.clock.increment);
  return Math.round(Math.max(MIN_PACE_MS, Math.min(usual, share)));
}

export function acceptsDraw(open: View, side: Side): boolean {
  const named = Position.fromFen(`${open.fen} ${open.names}`);
  const position = unwrap(named.ok ? named : Position.fromFen(open.fen));
  const lead = (position.turn === side ? 1 : -1) * new Evaluator(open.dice).evaluate(position.toBoard());
  return lead < (position.quietMoves >= STALLED_MOVES ? WINNING : LOSING);
}
