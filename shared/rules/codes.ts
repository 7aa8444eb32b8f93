/** How the fast board packs pieces and moves into integers. */
import { SQUARES, type Move } from './types.js';

export const WHITE = 0;
export const BLACK = 1;

export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

/** The letter of each kind, at its code. */
export const KIND_LETTERS = ' pnbrqk';

export const NO_SQUARE = -1;

/** A cell is 0 when empty, or `name << 4 | side << 3 | kind`, where `name` is a place in `NAMES`. */
export const packCell = (name: number, side: number, kind: number): number => (name << 4) | (side << 3) | kind;
export const cellKind = (cell: number): number => cell & 7;
export const cellSide = (cell: number): number => (cell >> 3) & 1;
export const cellName = (cell: number): number => cell >> 4;

/** A set of one side's pieces has one bit for each place in `NAMES`. */
export const ALL_PIECES = 0xffff;

/** Castling rights, as bits in the order of FEN's `KQkq`. Shifted left by two they are Black's. */
export const SHORT_CASTLE = 1;
export const LONG_CASTLE = 2;

/** A move code is `from | to << 6 | promotion << 12`, with at most one of these flags. */
export const DOUBLE_STEP = 1 << 15;
export const EN_PASSANT = 1 << 16;
export const CASTLING = 1 << 17;

export const moveFrom = (code: number): number => code & 63;
export const moveTo = (code: number): number => (code >> 6) & 63;
export const movePromotion = (code: number): number => (code >> 12) & 7;

/** Room for the moves of any position: sixteen pieces, none with more than 35. */
export const MAX_MOVES = 16 * 35;

export const squareIndex = (square: string, at = 0): number =>
  square.charCodeAt(at) - 97 + 8 * (square.charCodeAt(at + 1) - 49);

// Every list of moves shares these strings.
const moveTexts = new Array<Move | undefined>(DOUBLE_STEP);

export function moveText(code: number): Move {
  return (moveTexts[code & (DOUBLE_STEP - 1)] ??= [
    SQUARES[moveFrom(code)],
    SQUARES[moveTo(code)],
    KIND_LETTERS.charAt(movePromotion(code)).trim(),
  ].join(''));
}
