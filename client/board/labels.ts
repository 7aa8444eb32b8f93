/** The text that the board, dice and cards need, all of it for screen readers and tooltips. */
import type { Card, DiceSetting, Face, Kind, Piece, Side } from '../../shared/rules/index.js';
import type { Mark } from '../../shared/art/squares.js';

export interface BoardLabels {
  board(): string;
  /** How to use the board by keyboard. */
  help(): string;
  piece(piece: Piece): string;
  /** Something that is true of a square. `reach` is a move that is shown but can't be played. */
  square(state: Mark | 'reach' | 'hiddenKing' | 'suspect' | 'check' | 'canMove'): string;
  promote(): string;
  kind(kind: Kind): string;
  cancel(): string;
}

/** Whether the piece that a face names can move, has no move, or has left the board. */
export type FaceState = 'live' | 'stuck' | 'gone';

export interface DiceLabels {
  throw(side: Side): string;
  /** `kind` is what the named piece is now, where that is known. */
  face(face: Face, state: FaceState, setting: DiceSetting, crowned: boolean, kind?: Kind): string;
}

export interface CardLabels {
  /** Null is a card that lies face down. */
  card(card: Card | null, kind?: Kind): string;
}
