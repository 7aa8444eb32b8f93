import type { Position } from './position.js';
import { draw, opponent, win, type BySide, type Card, type Result } from './types.js';

/** The positions that can still repeat, the latest first. Games that branch from one another share the tail. */
export interface Seen {
  readonly key: string;
  readonly times: number;
  readonly earlier: Seen | null;
}

const FIFTY_MOVES = 100;

/** Counts the start, or a position right after a move. */
export function see(position: Position, seen: Seen | null): Seen {
  const { key } = position;
  // Nothing from before a capture, promotion or crowning can stand again.
  const earlier = position.quietMoves === 0 ? null : seen;
  let same = earlier;
  while (same && same.key !== key) same = same.earlier;
  return { key, times: (same?.times ?? 0) + 1, earlier };
}

/** The automatic ending, if any, as a turn begins. Any crowning must have been made, so a checkmate here is final. */
export function ending(position: Position, cards: BySide<Card>, seen: Seen): Result | null {
  if (!position.canMove) {
    if (!position.inCheck) return draw('stalemate');
    const other = opponent(position.turn);
    return position.piece(other, cards[other]) ? win(other, 'checkmate') : draw('both-kings-dead');
  }
  if (position.bareKings) return draw('bare-kings');
  if (seen.times >= 3) return draw('repetition');
  return position.quietMoves >= FIFTY_MOVES ? draw('fifty-moves') : null;
}
