import {
  BISHOP,
  cellKind,
  cellName,
  cellSide,
  FIRST_DIAGONAL,
  KNIGHT,
  LEAP,
  NEXT,
  PAWN,
  ROOK,
  type Board,
} from '../rules/engine.js';
import type { DiceSetting } from '../rules/index.js';
import { facesOf } from './odds.js';

/** A piece's place in the tables that hold both sides: `side * 16 + name`. */
export const slotOf = (cell: number): number => (cellSide(cell) << 4) | cellName(cell);

/** A group of pieces is their names in the low 16 bits, and the faces that name them in the high 16. */
export const namesIn = (group: number): number => group & 0xffff;
export const facesIn = (group: number): number => group >>> 16;
export const firstName = (names: number): number => 31 - Math.clz32(names & -names);

/** Which pieces attack each square, ignoring pins. It serves the evaluation only: moves come from the rules' generator. */
export class AttackMap {
  /** At `side * 64 + square`, the group that attacks or defends the square. */
  readonly attackers = new Int32Array(128);
  /** Likewise, the knights that can get there by a leap or a slide. */
  readonly knightMovers = new Int32Array(128);
  /** By slot. */
  readonly faces = new Int32Array(32);
  readonly kinds = new Int32Array(32);
  readonly reach = new Int32Array(32);
  /** The occupied squares. */
  readonly squares = new Int32Array(32);
  count = 0;

  constructor(private readonly dice: DiceSetting) {}

  update(board: Board): void {
    const { cells } = board;
    const { attackers, knightMovers } = this;
    attackers.fill(0);
    knightMovers.fill(0);
    this.count = 0;
    for (let square = 0; square < 64; square++) {
      const cell = cells[square]!;
      if (cell === 0) continue;
      const slot = slotOf(cell);
      const kind = cellKind(cell);
      const base = cellSide(cell) * 64;
      const faces = facesOf(cell, square === board.royal(cellSide(cell)), this.dice);
      const piece = (faces << 16) | (1 << cellName(cell));
      this.squares[this.count++] = square;
      this.faces[slot] = faces;
      this.kinds[slot] = kind;

      if (kind === PAWN) {
        for (let direction = FIRST_DIAGONAL; direction < 8; direction++) {
          const to = NEXT[square * 8 + direction]!;
          if (to >= 0) attackers[base + to]! |= piece;
        }
      } else {
        this.reach[slot] =
          kind === KNIGHT
            ? this.addKnight(cells, square, base, piece)
            : this.addSlider(cells, square, base, piece, kind);
      }
    }
  }

  private addKnight(cells: Uint8Array, square: number, base: number, piece: number): number {
    const { attackers, knightMovers } = this;
    let reach = 0;
    for (let direction = 0; direction < 8; direction++) {
      const leap = LEAP[square * 8 + direction]!;
      if (leap >= 0) {
        attackers[base + leap]! |= piece;
        knightMovers[base + leap]! |= piece;
      }
      for (let to = NEXT[square * 8 + direction]!; to >= 0 && cells[to] === 0; to = NEXT[to * 8 + direction]!) {
        knightMovers[base + to]! |= piece;
        reach++;
      }
    }
    return reach;
  }

  private addSlider(cells: Uint8Array, square: number, base: number, piece: number, kind: number): number {
    const { attackers } = this;
    const end = kind === ROOK ? FIRST_DIAGONAL : 8;
    let reach = 0;
    for (let direction = kind === BISHOP ? FIRST_DIAGONAL : 0; direction < end; direction++) {
      for (let to = NEXT[square * 8 + direction]!; to >= 0; to = NEXT[to * 8 + direction]!) {
        attackers[base + to]! |= piece;
        if (cells[to] !== 0) break;
        reach++;
      }
    }
    return reach;
  }
}
