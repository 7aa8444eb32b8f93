/** The one move generator. It allocates nothing, and tries a move out only where a pin or a check could forbid it. */
import { capturesAlong, inCheck, isAttacked } from './attacks.js';
import type { Board } from './board.js';
import {
  ALL_PIECES,
  BISHOP,
  CASTLING,
  cellKind,
  cellName,
  cellSide,
  DOUBLE_STEP,
  EN_PASSANT,
  KING,
  KNIGHT,
  LONG_CASTLE,
  MAX_MOVES,
  moveTo,
  PAWN,
  QUEEN,
  ROOK,
  SHORT_CASTLE,
  WHITE,
} from './codes.js';
import { FIRST_DIAGONAL, LEAP, LINE, NEXT } from './geometry.js';

/**
 * Writes the legal moves of the `pieces` (a set, see `namedPieces`) of the side to move into `out` from index `start`,
 * and returns the index after the last. `out` needs `MAX_MOVES` free places. It stops after the piece with which it has
 * `enough` moves.
 */
export function generateMoves(
  board: Board,
  out: Int32Array,
  start = 0,
  pieces = ALL_PIECES,
  enough = MAX_MOVES,
): number {
  const { cells, turn } = board;
  const royal = board.royal(turn);
  const checked = inCheck(board);
  let end = start;

  for (let from = 0; from < 64 && end - start < enough; from++) {
    const cell = cells[from]!;
    if (cell === 0 || cellSide(cell) !== turn || ((pieces >> cellName(cell)) & 1) === 0) continue;
    const kind = cellKind(cell);
    const first = end;
    if (kind === PAWN) end = pawnMoves(board, from, out, end);
    else end = lineMoves(board, from, kind, checked, out, end);
    if (kind === KNIGHT) end = leaps(board, from, out, end);

    if (from === royal) {
      end = keepSafeLandings(board, from, out, first, end);
      if (!checked && board.castling !== 0) end = castlings(board, from, out, end);
    } else if (checked || (kind === PAWN && board.enPassant >= 0) || isPinned(board, from, royal)) {
      end = keepLegal(board, out, first, end);
    }
  }
  return end;
}

function lineMoves(board: Board, from: number, kind: number, checked: boolean, out: Int32Array, end: number): number {
  const { cells, turn } = board;
  for (let direction = 0; direction < 8; direction++) {
    const captures = capturesAlong(kind, direction);
    const slides = kind === KING ? !checked : captures || kind === KNIGHT;
    let to = NEXT[from * 8 + direction]!;
    if (to >= 0 && cells[to] === 0) {
      out[end++] = from | (to << 6);
      if (!slides && !captures) continue;
      for (to = NEXT[to * 8 + direction]!; to >= 0 && cells[to] === 0; to = NEXT[to * 8 + direction]!) {
        if (slides) out[end++] = from | (to << 6);
      }
    }
    if (captures && to >= 0 && cellSide(cells[to]!) !== turn) out[end++] = from | (to << 6);
  }
  return end;
}

function leaps({ cells, turn }: Board, from: number, out: Int32Array, end: number): number {
  for (let leap = 0; leap < 8; leap++) {
    const to = LEAP[from * 8 + leap]!;
    if (to >= 0 && (cells[to] === 0 || cellSide(cells[to]!) !== turn)) out[end++] = from | (to << 6);
  }
  return end;
}

function pawnMoves(board: Board, from: number, out: Int32Array, end: number): number {
  const { cells, turn } = board;
  const lastRank = turn === WHITE ? 7 : 0;
  for (let direction = 0; direction < 8; direction++) {
    const to = NEXT[from * 8 + direction]!;
    if (to < 0) continue;
    const diagonal = direction >= FIRST_DIAGONAL;
    if (cells[to] !== 0 && (!diagonal || cellSide(cells[to]!) === turn)) continue;
    const move = from | (to << 6);
    if (to >> 3 === lastRank) {
      out[end++] = move | (QUEEN << 12);
      out[end++] = move | (ROOK << 12);
      out[end++] = move | (BISHOP << 12);
      out[end++] = move | (KNIGHT << 12);
    } else {
      out[end++] = diagonal && to === board.enPassant ? move | EN_PASSANT : move;
    }
  }

  if (from >> 3 !== (turn === WHITE ? 1 : 6)) return end;
  const skipped = turn === WHITE ? from + 8 : from - 8;
  const to = skipped ^ 8;
  if (cells[skipped] !== 0 || cells[to] !== 0) return end;
  if (from === board.royal(turn) && board.pawnAttacks(turn ^ 1, skipped)) return end;
  out[end++] = from | (to << 6) | DOUBLE_STEP;
  return end;
}

function castlings(board: Board, king: number, out: Int32Array, end: number): number {
  const rights = board.castling >> (board.turn * 2);
  if (rights & SHORT_CASTLE && canCastle(board, king, king + 3)) out[end++] = king | ((king + 3) << 6) | CASTLING;
  if (rights & LONG_CASTLE && canCastle(board, king, king - 4)) out[end++] = king | ((king - 4) << 6) | CASTLING;
  return end;
}

function canCastle(board: Board, king: number, rook: number): boolean {
  const step = rook > king ? 1 : -1;
  for (let square = king + step; square !== rook; square += step) if (board.cells[square] !== 0) return false;
  return !isAttacked(board, king + step, board.turn ^ 1) && !isAttacked(board, king + 2 * step, board.turn ^ 1);
}

function isPinned({ cells, turn }: Board, square: number, royal: number): boolean {
  const direction = LINE[royal * 64 + square]!;
  if (direction < 0) return false;
  let shielded = false;
  for (let at = NEXT[royal * 8 + direction]!; at >= 0; at = NEXT[at * 8 + direction]!) {
    const cell = cells[at]!;
    if (at === square) shielded = true;
    else if (cell !== 0) return shielded && cellSide(cell) !== turn && capturesAlong(cellKind(cell), direction);
  }
  return false;
}

function keepSafeLandings(board: Board, royal: number, out: Int32Array, first: number, end: number): number {
  // En passant clears a second square, so the landing square alone doesn't tell.
  if (board.enPassant >= 0) return keepLegal(board, out, first, end);
  const cell = board.cells[royal]!;
  board.cells[royal] = 0;
  let kept = first;
  for (let index = first; index < end; index++) {
    if (!isAttacked(board, moveTo(out[index]!), board.turn ^ 1)) out[kept++] = out[index]!;
  }
  board.cells[royal] = cell;
  return kept;
}

function keepLegal(board: Board, out: Int32Array, first: number, end: number): number {
  const { turn } = board;
  let kept = first;
  for (let index = first; index < end; index++) {
    const move = out[index]!;
    const undo = board.make(move);
    if (!isAttacked(board, board.royal(turn), turn ^ 1)) out[kept++] = move;
    board.unmake(move, undo);
  }
  return kept;
}
