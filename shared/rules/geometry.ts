/** Tables of the board's lines, built once. Directions 0 to 3 are straight and 4 to 7 diagonal. */

type Offset = readonly [file: number, rank: number];

// prettier-ignore
const DIRECTIONS: readonly Offset[] = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, -1], [-1, 1], [1, -1]];
// prettier-ignore
const KNIGHT_OFFSETS: readonly Offset[] = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

export const FIRST_DIAGONAL = 4;

function shift(square: number, [files, ranks]: Offset): number {
  const file = (square & 7) + files;
  const rank = (square >> 3) + ranks;
  return file < 0 || file > 7 || rank < 0 || rank > 7 ? -1 : rank * 8 + file;
}

const table = (offsets: readonly Offset[]): Int8Array =>
  Int8Array.from({ length: 64 * 8 }, (_, index) => shift(index >> 3, offsets[index & 7]!));

/** `NEXT[square * 8 + direction]` is the neighbouring square, or -1 at the edge. */
export const NEXT = table(DIRECTIONS);

/** `LEAP[square * 8 + n]` is where a knight's nth leap lands, or -1 off the board. */
export const LEAP = table(KNIGHT_OFFSETS);

/** `LINE[from * 64 + to]` is the direction that leads from one square to the other, or -1. */
export const LINE = new Int8Array(64 * 64).fill(-1);
for (let from = 0; from < 64; from++) {
  for (let direction = 0; direction < 8; direction++) {
    for (let to = NEXT[from * 8 + direction]!; to >= 0; to = NEXT[to * 8 + direction]!) {
      LINE[from * 64 + to] = direction;
    }
  }
}
