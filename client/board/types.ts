import type { Move, Piece, Position, Side, Square } from '../../shared/rules/index.js';

/** The board knows no rules: it draws what it is told, and reports what is wished. */
export interface BoardProps {
  readonly pieces: readonly Piece[];
  /** The side at the bottom. */
  readonly orientation?: Side;
  /** What may be played. With none, the board is read-only. */
  readonly moves?: readonly Move[];
  readonly onMove?: (move: Move) => void;
  /** Takes every touch of a square for itself, as when a card is being chosen. */
  readonly onPick?: (square: Square) => void;
  /** The moves to show when a piece that may not move is touched. */
  readonly reach?: (square: Square) => readonly Move[];
  /** The square that a pawn has just skipped, where a diagonal step captures it. */
  readonly enPassant?: Square | null;
  readonly lastMove?: Move | null;
  readonly check?: Square | null;
  /** Pieces to light up, such as those that a throw names. */
  readonly lit?: readonly Square[];
  /** Pieces that wear the hidden king's seal. */
  readonly sealed?: readonly Square[];
  /** A crown to fly from a fallen king figure to its heir. */
  readonly crowning?: { readonly from: Square; readonly to: Square } | null;
  /** The piece whose moves or reach are marked while nothing else is touched, as in a diagram. */
  readonly shown?: Square | null;
  /** Makes the board one picture with this description, which takes no input. */
  readonly picture?: string;
}

/** The properties that follow from a position: `<Board {...showPosition(position)} />`. */
export function showPosition(position: Position) {
  const skipped = position.fen.split(' ')[3];
  return {
    pieces: position.pieces(),
    check: position.inCheck ? position.royal(position.turn).square : null,
    enPassant: skipped === '-' ? null : (skipped as Square),
    reach: (square: Square) => position.reach(square),
  } satisfies BoardProps;
}
