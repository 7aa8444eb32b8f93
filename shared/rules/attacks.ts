import type { Board } from './board.js';
import { BISHOP, cellKind, cellSide, KNIGHT, PAWN, QUEEN, ROOK } from './codes.js';
import { FIRST_DIAGONAL, LEAP, NEXT } from './geometry.js';

/** Whether a piece of this kind captures at any distance in this direction. */
export const capturesAlong = (kind: number, direction: number): boolean =>
  kind >= QUEEN || kind === (direction < FIRST_DIAGONAL ? ROOK : BISHOP);

/** Whether a piece of `side` could capture on `square`. */
export function isAttacked(board: Board, square: number, side: number): boolean {
  const { cells } = board;
  for (let direction = 0; direction < 8; direction++) {
    const neighbour = NEXT[square * 8 + direction]!;
    let from = neighbour;
    while (from >= 0 && cells[from] === 0) from = NEXT[from * 8 + direction]!;
    if (from >= 0 && cellSide(cells[from]!) === side) {
      const kind = cellKind(cells[from]!);
      if (capturesAlong(kind, direction)) return true;
      if (kind === PAWN && from === neighbour && direction >= FIRST_DIAGONAL) return true;
    }
    const leap = LEAP[square * 8 + direction]!;
    if (leap >= 0 && (cells[leap]! & 15) === ((side << 3) | KNIGHT)) return true;
  }
  return false;
}

/** Whether the side to move is in check. */
export const inCheck = (board: Board): boolean => isAttacked(board, board.royal(board.turn), board.turn ^ 1);
