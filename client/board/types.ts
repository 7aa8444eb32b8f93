import type { ComponentChildren } from 'preact';
import type { Move, Piece, Side, Square } from '../../shared/rules/index.js';
import type { BoardLabels } from './labels.js';

/** The board knows no rules: it draws what it is given, and reports the move that the player picks. */
export interface BoardProps {
  readonly labels: BoardLabels;
  readonly pieces: readonly Piece[];
  /** The side at the bottom. */
  readonly orientation?: Side;
  /** What may be played. With none, the board is read-only. */
  readonly moves?: readonly Move[];
  readonly onMove?: (move: Move) => void;
  /** Handles every touch of a square in place of move selection, as when a card is being chosen. */
  readonly onPick?: (square: Square) => void;
  /** Called with the piece that the player selects, whether or not it may move, and with null when it is let go. */
  readonly onTouch?: (piece: Piece | null) => void;
  /** The moves to show when a piece that may not move is touched. */
  readonly reach?: (square: Square) => readonly Move[];
  /** The square that a pawn has just skipped, where a diagonal step captures it. */
  readonly enPassant?: Square | null;
  readonly lastMove?: Move | null;
  readonly check?: Square | null;
  /** Pieces to light up, such as those that a throw names. */
  readonly lit?: readonly Square[];
  /** Pieces to mark with the hidden king's seal. */
  readonly sealed?: readonly Square[];
  /** Pieces to mark as suspected of being a hidden king. */
  readonly suspected?: readonly Square[];
  /** Animates the crown from the mated king figure to the hidden king. */
  readonly crowning?: { readonly from: Square; readonly to: Square } | null;
  /** The piece whose moves or reach are marked while nothing else is touched, as in a diagram. */
  readonly shown?: Square | null;
  /** Makes the board one picture with this description, which takes no input. */
  readonly picture?: string;
  /** Layers over the pieces, such as `Shapes`. */
  readonly children?: ComponentChildren;
}
