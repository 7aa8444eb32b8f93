/** Sets of squares as 64-bit numbers, with bit 0 for a1 and bit 63 for h8. */

/** A king's steps, the diagonal ones among them, and a knight's leaps, by square. */
export const STEPS = changetype<StaticArray<u64>>(memory.data(64 * 8));
export const DIAGONAL_STEPS = changetype<StaticArray<u64>>(memory.data(64 * 8));
export const LEAPS = changetype<StaticArray<u64>>(memory.data(64 * 8));
/** At `from * 64 + to`, the squares between two that share a line. */
export const BETWEEN = changetype<StaticArray<u64>>(memory.data(64 * 64 * 8));

/** At `square * 4 + line`, the two halves of the rank, the file and each diagonal through a square. */
const LOWER = changetype<StaticArray<u64>>(memory.data(64 * 4 * 8));
const UPPER = changetype<StaticArray<u64>>(memory.data(64 * 4 * 8));

export function bit(square: i32): u64 {
  return u64(1) << u64(square);
}

export function firstSquare(squares: u64): i32 {
  return i32(ctz(squares));
}

export function count(squares: u64): i32 {
  return i32(popcnt(squares));
}

/** The squares up to the nearest piece on either side, those pieces included (obstruction difference). */
function along(line: i32, occupied: u64): u64 {
  const below = bit(63) >> clz((occupied & LOWER[line]) | 1);
  const above = occupied & UPPER[line];
  return (LOWER[line] | UPPER[line]) & (above ^ (above - below));
}

export function straightFrom(square: i32, occupied: u64): u64 {
  return along(square * 4, occupied) | along(square * 4 + 1, occupied);
}

export function diagonalFrom(square: i32, occupied: u64): u64 {
  return along(square * 4 + 2, occupied) | along(square * 4 + 3, occupied);
}

function relate(from: i32, to: i32): void {
  const files = (to & 7) - (from & 7);
  const ranks = (to >> 3) - (from >> 3);
  const distance = max(abs(files), abs(ranks));
  if (abs(files * ranks) === 2) LEAPS[from] |= bit(to);
  if (distance === 1) STEPS[from] |= bit(to);
  if (abs(files * ranks) === 1) DIAGONAL_STEPS[from] |= bit(to);

  const line = ranks === 0 ? 0 : files === 0 ? 1 : files === ranks ? 2 : files === -ranks ? 3 : -1;
  if (line < 0) return;
  if (to < from) LOWER[from * 4 + line] |= bit(to);
  else UPPER[from * 4 + line] |= bit(to);
  for (let step = 1; step < distance; step++) BETWEEN[from * 64 + to] |= bit(from + (step * (to - from)) / distance);
}

for (let from = 0; from < 64; from++) {
  for (let to = 0; to < 64; to++) if (to !== from) relate(from, to);
}
