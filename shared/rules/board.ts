import {
  BLACK,
  CASTLING,
  cellKind,
  cellName,
  cellSide,
  DOUBLE_STEP,
  EN_PASSANT,
  KIND_LETTERS,
  KING,
  LONG_CASTLE,
  moveFrom,
  movePromotion,
  moveTo,
  NO_SQUARE,
  PAWN,
  SHORT_CASTLE,
  squareIndex,
  WHITE,
} from './codes.js';
import { FIRST_DIAGONAL, NEXT } from './geometry.js';
import type { Move } from './types.js';

const BOTH_CASTLES = SHORT_CASTLE | LONG_CASTLE;

/** The castling rights that end when a move starts or lands on each square. */
const RIGHTS_LOST = new Uint8Array(64);
for (const side of [WHITE, BLACK]) {
  RIGHTS_LOST[side * 56] = LONG_CASTLE << (side * 2);
  RIGHTS_LOST[side * 56 + 4] = BOTH_CASTLES << (side * 2);
  RIGHTS_LOST[side * 56 + 7] = SHORT_CASTLE << (side * 2);
}

/**
 * The mutable board that searches run on: 64 bytes and a few integers, in the encodings of `codes.ts`.
 * It trusts its caller. `Position` is the immutable, checked face of the same thing.
 */
export class Board {
  readonly cells = new Uint8Array(64);
  turn = WHITE;
  castling = 0;
  enPassant = NO_SQUARE;
  /** Moves since the last capture, promotion or crowning. */
  quietMoves = 0;
  fullMoves = 1;
  private whiteRoyal = NO_SQUARE;
  private blackRoyal = NO_SQUARE;

  clone(): Board {
    const copy = new Board();
    copy.cells.set(this.cells);
    copy.turn = this.turn;
    copy.castling = this.castling;
    copy.enPassant = this.enPassant;
    copy.quietMoves = this.quietMoves;
    copy.fullMoves = this.fullMoves;
    copy.whiteRoyal = this.whiteRoyal;
    copy.blackRoyal = this.blackRoyal;
    return copy;
  }

  /** All but the pieces' names and the counters, packed two squares to a character. */
  key(): string {
    const codes = [this.turn, this.castling, this.enPassant + 1, this.whiteRoyal, this.blackRoyal];
    for (let square = 0; square < 64; square += 2) {
      codes.push(((this.cells[square]! & 15) << 4) | (this.cells[square + 1]! & 15));
    }
    return String.fromCharCode(...codes);
  }

  /** The square of the piece that can be checked: the king figure, or the crowned piece. */
  royal(side: number): number {
    return side === WHITE ? this.whiteRoyal : this.blackRoyal;
  }

  setRoyal(side: number, square: number): void {
    if (side === WHITE) this.whiteRoyal = square;
    else this.blackRoyal = square;
  }

  isCrowned(side: number): boolean {
    return cellKind(this.cells[this.royal(side)]!) !== KING;
  }

  /** The square of a side's piece, by its place in `NAMES`; `NO_SQUARE` once it is captured. */
  find(side: number, name: number): number {
    for (let square = 0; square < 64; square++) {
      const cell = this.cells[square]!;
      if (cell !== 0 && cellName(cell) === name && cellSide(cell) === side) return square;
    }
    return NO_SQUARE;
  }

  /** Whether a pawn of `side` stands diagonally next to `square`. */
  pawnAttacks(side: number, square: number): boolean {
    for (let direction = FIRST_DIAGONAL; direction < 8; direction++) {
      const from = NEXT[square * 8 + direction]!;
      if (from >= 0 && (this.cells[from]! & 15) === ((side << 3) | PAWN)) return true;
    }
    return false;
  }

  /** The square of the piece that a move of the side to move would capture, if there is one. */
  victim(move: number): number {
    const to = moveTo(move);
    if (move & EN_PASSANT) return to ^ 8;
    return this.cells[to] === 0 || move & CASTLING ? NO_SQUARE : to;
  }

  /** The code of a move of the side to move, read from the board alone. Whether the move is legal is not asked. */
  encode(move: Move): number {
    const from = squareIndex(move);
    const to = squareIndex(move, 2);
    const cell = this.cells[from];
    const target = this.cells[to];
    if (!cell || cellSide(cell) !== this.turn || target === undefined) {
      throw new RangeError(`the side to move has no piece for ${move}`);
    }
    const code = from | (to << 6) | (KIND_LETTERS.indexOf(move.charAt(4)) << 12);
    if (target !== 0 && cellSide(target) === this.turn) return code | CASTLING;
    if (cellKind(cell) !== PAWN) return code;
    if (Math.abs(to - from) === 16) return code | DOUBLE_STEP;
    const diagonal = (from & 7) !== (to & 7) && from >> 3 !== to >> 3;
    return diagonal && to === this.enPassant ? code | EN_PASSANT : code;
  }

  /** Plays a move from `generateMoves` or `encode`, and returns what `unmake` needs. It does not crown. */
  make(move: number): number {
    const { cells, turn } = this;
    const from = moveFrom(move);
    const to = moveTo(move);
    const cell = cells[from]!;
    const promotion = movePromotion(move);
    const victim = this.victim(move);
    const captured = victim < 0 ? 0 : cells[victim]!;
    const undo = this.snapshot() | captured;

    cells[from] = 0;
    if (move & CASTLING) {
      const step = to > from ? 1 : -1;
      cells[from + step] = cells[to]!;
      cells[to] = 0;
      cells[from + 2 * step] = cell;
      this.setRoyal(turn, from + 2 * step);
    } else {
      if (victim >= 0) cells[victim] = 0;
      cells[to] = promotion === 0 ? cell : (cell & ~7) | promotion;
      if (from === this.royal(turn)) this.setRoyal(turn, to);
    }

    this.castling &= ~(RIGHTS_LOST[from]! | RIGHTS_LOST[to]!);
    this.quietMoves = captured === 0 && promotion === 0 ? this.quietMoves + 1 : 0;
    this.endTurn();
    if (move & DOUBLE_STEP && this.pawnAttacks(this.turn, to ^ 8)) this.enPassant = to ^ 8;
    return undo;
  }

  unmake(move: number, undo: number): void {
    this.unpass(undo);
    const { cells, turn } = this;
    const from = moveFrom(move);
    const to = moveTo(move);

    if (move & CASTLING) {
      const step = to > from ? 1 : -1;
      cells[from] = cells[from + 2 * step]!;
      cells[to] = cells[from + step]!;
      cells[from + step] = cells[from + 2 * step] = 0;
      this.setRoyal(turn, from);
      return;
    }
    cells[from] = movePromotion(move) === 0 ? cells[to]! : (cells[to]! & ~7) | PAWN;
    cells[to] = 0;
    cells[move & EN_PASSANT ? to ^ 8 : to] = undo & 255;
    if (to === this.royal(turn)) this.setRoyal(turn, from);
  }

  /** Passes the turn, and returns what `unpass` needs. */
  pass(): number {
    const undo = this.snapshot();
    this.endTurn();
    return undo;
  }

  unpass(undo: number): void {
    this.turn ^= 1;
    this.fullMoves -= this.turn;
    this.castling = (undo >> 8) & 15;
    this.enPassant = ((undo >> 12) & 127) - 1;
    this.quietMoves = undo >>> 19;
  }

  /** Takes off the king figure of the side to move and crowns its piece on `square`. To undo it, keep a clone. */
  crown(square: number): void {
    this.cells[this.royal(this.turn)] = 0;
    this.setRoyal(this.turn, square);
    this.castling &= ~(BOTH_CASTLES << (this.turn * 2));
    this.quietMoves = 0;
  }

  /** The low byte is left free for a captured cell. */
  private snapshot(): number {
    return (this.castling << 8) | ((this.enPassant + 1) << 12) | (this.quietMoves << 19);
  }

  private endTurn(): void {
    this.enPassant = NO_SQUARE;
    this.fullMoves += this.turn;
    this.turn ^= 1;
  }
}
