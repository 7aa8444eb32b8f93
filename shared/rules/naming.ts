import type { Board } from './board.js';
import { cellKind, cellSide, KIND_LETTERS, KING, packCell } from './codes.js';
import { NAMES } from './types.js';

const KING_NAME = NAMES.indexOf('Ke');

/**
 * Names the pieces of a board that was set up rather than played to, since FEN doesn't say which is which. The best fits
 * are named first: a name of the piece's own kind, from the nearest file. A surplus piece counts as a promoted pawn.
 * Only a side of sixteen pieces without its king figure, which no game reaches, has to use `Ke` for another kind.
 */
export function nameThePieces({ cells }: Board, side: number): void {
  const fits: { square: number; name: number; cost: number }[] = [];
  cells.forEach((cell, square) => {
    if (cell === 0 || cellSide(cell) !== side) return;
    NAMES.forEach((_, name) => fits.push({ square, name, cost: misfit(cellKind(cell), square ^ (side * 56), name) }));
  });

  const named = new Set<number>();
  const used = new Set<number>();
  for (const { square, name } of fits.sort((a, b) => a.cost - b.cost)) {
    if (named.has(square) || used.has(name)) continue;
    named.add(square);
    used.add(name);
    cells[square] = packCell(name, side, cellKind(cells[square]!));
  }
}

/** `square` is seen from White's side, where a name's place in `NAMES` is also its starting square. */
function misfit(kind: number, square: number, name: number): number {
  if (name === KING_NAME) return kind === KING ? -1 : 1000;
  const letter = NAMES[name]!.charAt(0).toLowerCase();
  const wrongKind = letter === KIND_LETTERS[kind] ? 0 : letter === 'p' ? 100 : 200;
  return wrongKind + 8 * Math.abs((square & 7) - (name & 7)) + Math.abs((square >> 3) - (name >> 3));
}
