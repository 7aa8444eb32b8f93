import { unwrap } from '../common/outcome.js';
import { parseMove, type MoveEffects } from './notation.js';
import { Position } from './position.js';
import type { BySide, Card, Piece, Turn } from './types.js';

/** A turn with all that it did on the board. */
export interface Step extends Turn, MoveEffects {
  readonly before: Position;
  /** After the move and any crowning that it caused. */
  readonly after: Position;
  /** The opponent's hidden king, if this move had it crowned. */
  readonly crowned: Piece | null;
}

/** Makes a legal move or a pass, dice aside. It looks at a card only when that side is checkmated. */
export function takeStep(before: Position, turn: Turn, cards: BySide<Card | null>): Step {
  const moved = before.after(turn.move);
  const mate = moved.inCheck && !moved.canMove;
  return describeStep(before, turn, moved, mate, mate ? cards[moved.turn] : null);
}

function describeStep(before: Position, turn: Turn, moved: Position, mate: boolean, heir: Card | null): Step {
  const parts = parseMove(turn.move);
  const piece = parts && before.pieceAt(parts.from);
  const castles = parts !== null && before.pieceAt(parts.to)?.side === before.turn;
  const crowned = heir && moved.crown(heir);
  return {
    move: turn.move,
    throw: turn.throw,
    before,
    after: crowned ?? moved,
    piece,
    captured: before.victim(turn.move),
    castling: castles ? (parts.to > parts.from ? 'short' : 'long') : null,
    check: mate || moved.inCheck,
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

/** The fields of a view that say what has been played. */
export interface PlayedLog {
  /** The FEN, with names, of a game that did not begin from the usual set-up. */
  readonly start?: string | null;
  readonly log: { readonly from: number; readonly turns: readonly Turn[] };
  readonly cards: BySide<Card | null>;
  readonly crownedAt: BySide<number | null>;
}

/** The position in which a view's game began. */
export const startOf = ({ start }: Pick<PlayedLog, 'start'>): Position =>
  start ? unwrap(Position.fromFen(start)) : Position.initial;

/**
 * The steps of a view's log. One that begins after ply 0 needs the position at that ply. Unlike `replay` it judges nothing, so a game
 * that was played under an older ruling still reads as it was played.
 */
export function stepsOf(view: PlayedLog, start = startOf(view)): Step[] {
  const { log, cards, crownedAt } = view;
  const steps: Step[] = [];
  for (const [index, turn] of log.turns.entries()) {
    const before = steps.at(-1)?.after ?? start;
    const moved = before.apply(turn.move);
    const crowns = crownedAt[moved.turn] === log.from + index;
    const mate = crowns || (index === log.turns.length - 1 && moved.inCheck && !moved.canMove);
    steps.push(describeStep(before, turn, moved, mate, crowns ? cards[moved.turn] : null));
  }
  return steps;
}
