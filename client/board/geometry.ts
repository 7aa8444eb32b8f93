import { FILES, RANKS, SQUARES, type Side, type Square } from '../../shared/rules/index.js';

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
