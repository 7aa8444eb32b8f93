import { unwrap } from '../common/outcome.js';
import { crownIfMated, isMated } from './endings.js';
import { parseMove, type MoveEffects } from './notation.js';
import { Position } from './position.js';
import type { BySide, KnownCards, Piece, Turn } from './types.js';

/** A turn with all that it did on the board. */
export interface Step extends Turn, MoveEffects {
  readonly before: Position;
  /** After the move and any crowning that it caused. */
  readonly after: Position;
  /** The opponent's hidden king, if this move had it crowned. */
  readonly crowned: Piece | null;
}

/** Makes a legal move or a pass, dice aside. It looks at a card only when that side is checkmated. */
export function takeStep(before: Position, turn: Turn, cards: KnownCards): Step {
  const moved = before.after(turn.move);
  return describeStep(before, turn, crownIfMated(moved, cards), isMated(moved));
}

function describeStep(before: Position, turn: Turn, after: Position, mate: boolean): Step {
  const parts = parseMove(turn.move);
  const piece = parts && before.pieceAt(parts.from);
  const castles = parts !== null && before.pieceAt(parts.to)?.side === before.turn;
  const crowns = after.isCrowned(after.turn) && !before.isCrowned(after.turn);
  return {
    move: turn.move,
    throw: turn.throw,
    before,
    after,
    piece,
    captured: before.victim(turn.move),
    castling: castles ? (parts.to > parts.from ? 'short' : 'long') : null,
    check: mate || after.inCheck,
    mate,
    crowned: crowns ? after.royal(after.turn) : null,
  };
}

/** The steps of a game's log. The cards of any view will do, since a checkmate shows the one that it needs. */
export function replay(turns: readonly Turn[], cards: KnownCards, start = Position.initial): Step[] {
  const steps: Step[] = [];
  for (const turn of turns) steps.push(takeStep(steps.at(-1)?.after ?? start, turn, cards));
  return steps;
}

/** The fields of a view that say what has been played. */
export interface PlayedLog {
  /** The FEN, with names, of a game that did not begin from the usual set-up. */
  readonly start?: string | null;
  readonly log: { readonly from: number; readonly turns: readonly Turn[] };
  readonly cards: KnownCards;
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
    const heir = crownedAt[moved.turn] === log.from + index ? cards[moved.turn] : null;
    const mate = heir !== null || (index === log.turns.length - 1 && isMated(moved));
    steps.push(describeStep(before, turn, (heir && moved.crown(heir)) ?? moved, mate));
  }
  return steps;
}
