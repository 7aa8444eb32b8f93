/** Where each square is drawn and how it is marked, on the screen and in print alike. */
import {
  FILES,
  parseMove,
  PASS,
  RANKS,
  SQUARES,
  type Move,
  type Piece,
  type Position,
  type Side,
  type Square,
  type Throw,
  type Turn,
} from '../rules/index.js';

/** Columns and rows from the top left, as the board is seen. */
export function placeOf(square: Square, orientation: Side): { x: number; y: number } {
  const index = SQUARES.indexOf(square);
  const [file, rank] = [index % 8, index >> 3];
  return orientation === 'white' ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}

export function squareAt(x: number, y: number, orientation: Side): Square | null {
  const file = FILES[orientation === 'white' ? x : 7 - x];
  const rank = RANKS[orientation === 'white' ? 7 - y : y];
  return file && rank ? `${file}${rank}` : null;
}

export const rowsOf = (orientation: Side): Square[][] =>
  RANKS.map((_, y) => FILES.flatMap((_, x) => squareAt(x, y, orientation) ?? []));

export type Mark = 'quiet' | 'capture' | 'castle';

/** How each square that a piece's moves lead to is marked. */
export function marksOf(moves: readonly Move[], pieces: readonly Piece[], enPassant?: Square | null) {
  const marks = new Map<Square, Mark>();
  for (const { from, to } of moves.flatMap((move) => parseMove(move) ?? [])) {
    const mover = pieces.find(({ square }) => square === from);
    const there = pieces.find(({ square }) => square === to);
    const diagonal = from[0] !== to[0] && from[1] !== to[1];
    const doubleStepper = to[1] === '3' ? 'white' : 'black';
    const isEnPassant = to === enPassant && diagonal && mover?.kind === 'pawn' && mover.side !== doubleStepper;
    if (there) marks.set(to, there.side === mover?.side ? 'castle' : 'capture');
    else marks.set(to, isEnPassant ? 'capture' : 'quiet');
  }
  return marks;
}

export const lastMoveOf = (turns: readonly Pick<Turn, 'move'>[]): Move | undefined =>
  turns.findLast(({ move }) => move !== PASS)?.move;

/** The squares that a move left and reached. `pieces` stand as they do after it. */
export function squaresOfMove(move: Move, pieces: readonly Piece[]): Square[] {
  const parts = parseMove(move);
  if (!parts) return [];
  const { from, to } = parts;
  // Castling is written as the king onto its rook, and is the only move that leaves its second square empty.
  if (pieces.some(({ square }) => square === to)) return [from, to];
  const landings = to.startsWith('h') ? 'fg' : 'cd';
  return [from, to, ...SQUARES.filter((square) => square[1] === to[1] && landings.includes(square.charAt(0)))];
}

/** The pieces to light: those that can move, when a throw or a check narrows the choice. A joker narrows nothing. */
export function litSquares(position: Position, moves: readonly Move[], faces?: Throw | null): Square[] {
  const narrowed = position.inCheck || (faces && !faces.includes('J'));
  return narrowed ? moves.flatMap((move) => parseMove(move)?.from ?? []) : [];
}

/** What a board draws of a position: `<Board {...showPosition(position)} />`. */
export function showPosition(position: Position) {
  const skipped = position.fen.split(' ')[3];
  return {
    pieces: position.pieces(),
    check: position.inCheck ? position.royal(position.turn).square : null,
    enPassant: skipped === '-' ? null : (skipped as Square),
    reach: (square: Square) => position.reach(square),
  };
}
