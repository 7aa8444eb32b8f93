import { parseMove } from '../notation/move.js';
import { Position } from './position.js';
import type { BySide, Card, Piece, Turn } from './types.js';

/** A turn with all that it did on the board. */
export interface Step extends Turn {
  readonly before: Position;
  /** After the move and any crowning that it caused. */
  readonly after: Position;
  /** The piece that moved, as it stood before; null for a pass. */
  readonly piece: Piece | null;
  readonly captured: Piece | null;
  readonly castling: 'short' | 'long' | null;
  /** Whether the move gave check, or checkmate, to the piece that was royal when it was made. */
  readonly check: boolean;
  readonly mate: boolean;
  /** The opponent's hidden king, if this move had it crowned. */
  readonly crowned: Piece | null;
}

/** Makes a legal move or a pass, dice aside. It looks at a card only when that side is checkmated. */
export function takeStep(before: Position, turn: Turn, cards: BySide<Card | null>): Step {
  const moved = before.after(turn.move);
  const parts = parseMove(turn.move);
  const castles = parts !== null && before.pieceAt(parts.to)?.side === before.turn;
  const check = moved.inCheck;
  const mate = check && !moved.canMove;
  const card = mate ? cards[moved.turn] : null;
  const crowned = card && moved.crown(card);
  return {
    move: turn.move,
    throw: turn.throw,
    before,
    after: crowned ?? moved,
    piece: parts && before.pieceAt(parts.from),
    captured: before.captures(turn.move),
    castling: castles ? (parts.to > parts.from ? 'short' : 'long') : null,
    check,
    mate,
    crowned: crowned && crowned.royal(crowned.turn),
  };
}

/** The steps of a game's log. The cards of any view will do, since a checkmate shows the one that it needs. */
export function replay(turns: readonly Turn[], cards: BySide<Card | null>, start = Position.initial): Step[] {
  const steps: Step[] = [];
  for (const turn of turns) steps.push(takeStep(steps.at(-1)?.after ?? start, turn, cards));
  return steps;
}
