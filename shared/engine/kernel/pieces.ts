/**
 * Where each piece stands and what it reaches, ignoring pins. This serves the evaluation only: moves come from the rules.
 *
 * A `player` is 0 for the side to move and 1 for the other. A piece's `slot` is `player * 16 + name`.
 */
import { bit, DIAGONAL_STEPS, diagonalFrom, firstSquare, LEAPS, STEPS, straightFrom } from './bitboards';
import { ALL_FACES, FACES_OF_CELL } from './dice';

export const PAWN = 0;
export const KNIGHT = 1;
export const BISHOP = 2;
export const ROOK = 3;
export const QUEEN = 4;
export const KING = 5;

/** The board, in the rules' own encoding. The caller copies it here. */
export const CELLS = changetype<StaticArray<u8>>(memory.data(64, 16));

/** By square. */
export const SLOT = changetype<StaticArray<u8>>(memory.data(64));

/** By slot. `ATTACKS` has the squares on which a piece could capture, and `MOVES` all to which it could go. */
export const KIND = changetype<StaticArray<i32>>(memory.data(32 * 4));
export const FACES = changetype<StaticArray<i32>>(memory.data(32 * 4));
export const ATTACKS = changetype<StaticArray<u64>>(memory.data(32 * 8));
export const MOVES = changetype<StaticArray<u64>>(memory.data(32 * 8));

/** By player: the royal piece's square, and 56 or 0, which turns a square so that the player's first rank is rank 1. */
export const ROYAL = changetype<StaticArray<i32>>(memory.data(2 * 4));
export const FLIP = changetype<StaticArray<i32>>(memory.data(2 * 4));
export const OCCUPIED = changetype<StaticArray<u64>>(memory.data(2 * 8));
export const ATTACKED = changetype<StaticArray<u64>>(memory.data(2 * 8));
export const ATTACKED_TWICE = changetype<StaticArray<u64>>(memory.data(2 * 8));
/** Likewise, but without the royal piece. */
export const GUARDED = changetype<StaticArray<u64>>(memory.data(2 * 8));
export const REACHED = changetype<StaticArray<u64>>(memory.data(2 * 8));

export function attacksOf(kind: i32, square: i32, occupied: u64): u64 {
  if (kind === PAWN) return DIAGONAL_STEPS[square];
  if (kind === KNIGHT) return LEAPS[square];
  if (kind === BISHOP) return diagonalFrom(square, occupied);
  if (kind === ROOK) return straightFrom(square, occupied);
  return straightFrom(square, occupied) | diagonalFrom(square, occupied);
}

export function royalSlot(player: i32): i32 {
  return SLOT[ROYAL[player]];
}

export function isCrowned(player: i32): i32 {
  return i32(KIND[royalSlot(player)] !== KING);
}

export function moverIsInCheck(): bool {
  return (ATTACKED[1] & bit(ROYAL[0])) !== 0;
}

function readPlayer(player: i32, occupied: u64): void {
  let guarded: u64 = 0;
  let attacked: u64 = 0;
  let twice: u64 = 0;
  let reached: u64 = 0;
  for (let rest = OCCUPIED[player]; rest !== 0; rest &= rest - 1) {
    const square = firstSquare(rest);
    const cell = i32(CELLS[square]);
    const slot = player * 16 + (cell >> 4);
    const kind = (cell & 7) - 1;
    const royal = square === ROYAL[player];
    const attacks = attacksOf(kind, square, occupied);
    const quiet = kind === KNIGHT ? attacksOf(QUEEN, square, occupied) : STEPS[square];
    const moves = (attacks & ~OCCUPIED[player]) | (quiet & ~occupied);
    SLOT[square] = u8(slot);
    KIND[slot] = kind;
    FACES[slot] = FACES_OF_CELL[cell + 256 * i32(royal)];
    ATTACKS[slot] = attacks;
    MOVES[slot] = moves;
    twice |= attacked & attacks;
    attacked |= attacks;
    guarded |= select<u64>(0, attacks, royal);
    reached |= select<u64>(0, moves, royal);
  }
  ATTACKED[player] = attacked;
  ATTACKED_TWICE[player] = twice;
  GUARDED[player] = guarded;
  REACHED[player] = reached;
}

export function readPieces(turn: i32, whiteRoyal: i32, blackRoyal: i32): void {
  let occupied: u64 = 0;
  let black: u64 = 0;
  for (let first = 0; first < 64; first += 16) {
    const cells = v128.load(changetype<usize>(CELLS) + first);
    occupied |= u64(i8x16.bitmask(i8x16.ne(cells, i8x16.splat(0)))) << u64(first);
    black |= u64(i8x16.bitmask(i8x16.shl(cells, 4))) << u64(first);
  }
  OCCUPIED[turn] = occupied & ~black;
  OCCUPIED[turn ^ 1] = black;
  ROYAL[turn] = whiteRoyal;
  ROYAL[turn ^ 1] = blackRoyal;
  FLIP[turn] = 0;
  FLIP[turn ^ 1] = 56;
  readPlayer(0, occupied);
  readPlayer(1, occupied);
  // A player in check does not throw.
  if (moverIsInCheck()) for (let slot = 0; slot < 16; slot++) FACES[slot] = ALL_FACES;
}
