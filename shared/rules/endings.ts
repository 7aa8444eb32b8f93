/** All that the board decides by itself: crownings and endings. A card is looked at only at a checkmate. */
import type { Position } from './position.js';
import { CARDS, draw, opponent, win, type KnownCards, type Result, type Side } from './types.js';

/** The positions that can still repeat, the latest first. Games that branch from one another share the tail. */
export interface Seen {
  readonly key: string;
  readonly times: number;
  readonly earlier: Seen | null;
}

export const FIFTY_MOVES = 100;

/** Counts the start, or a position right after a move. */
export function see(position: Pick<Position, 'key' | 'quietMoves'>, seen: Seen | null): Seen {
  const { key } = position;
  // Nothing from before a capture, promotion or crowning can stand again.
  const earlier = position.quietMoves === 0 ? null : seen;
  let same = earlier;
  while (same && same.key !== key) same = same.earlier;
  return { key, times: (same?.times ?? 0) + 1, earlier };
}

export const isMated = (position: Position): boolean => position.inCheck && !position.canMove;

/** The position after the crowning that a checkmate calls for. With no mate, or no such card known, it is the same one. */
export function crownIfMated(position: Position, cards: KnownCards): Position {
  const card = isMated(position) ? cards[position.turn] : null;
  return (card && position.crown(card)) ?? position;
}

/** Whether a side's hidden king may be on the board, and whether it may be gone. */
function fateOf(position: Position, side: Side, cards: KnownCards) {
  const card = cards[side];
  if (!card && position.isCrowned(side)) return { mayLive: true, mayBeDead: false };
  const candidates = card ? [card] : CARDS;
  const living = candidates.filter((candidate) => position.piece(side, candidate)).length;
  return { mayLive: living > 0, mayBeDead: living < candidates.length };
}

/** The results that the cards leave open at a checkmate that has crowned nothing. None if it is sure to crown. */
export function resultsOfMate(position: Position, cards: KnownCards): Result[] {
  const [mated, other] = [position.turn, opponent(position.turn)];
  if (!position.isCrowned(mated) && !fateOf(position, mated, cards).mayBeDead) return [];
  const { mayLive, mayBeDead } = fateOf(position, other, cards);
  return [...(mayLive ? [win(other, 'checkmate')] : []), ...(mayBeDead ? [draw('both-kings-dead')] : [])];
}

/** How a game stands as a turn begins. With neither of the two, it goes on. */
export interface Standing {
  readonly result: Result | null;
  /** The side whose unknown card a checkmate waits for. */
  readonly cardNeeded: Side | null;
}

/** Any crowning must have been made. */
export function standing(position: Position, cards: KnownCards, seen: Seen): Standing {
  if (!isMated(position)) return { result: drawIn(position, seen), cardNeeded: null };
  const mated = position.turn;
  if (!cards[mated] && !position.isCrowned(mated) && fateOf(position, mated, cards).mayLive)
    return { result: null, cardNeeded: mated };
  const [result = null, other] = resultsOfMate(position, cards);
  return other ? { result: null, cardNeeded: opponent(mated) } : { result, cardNeeded: null };
}

function drawIn(position: Position, seen: Seen): Result | null {
  if (!position.canMove) return draw('stalemate');
  if (position.bareKings) return draw('bare-kings');
  if (seen.times >= 3) return draw('repetition');
  return position.quietMoves >= FIFTY_MOVES ? draw('fifty-moves') : null;
}
