/** Which piece is which: the seventh field of a FEN, and the guess for a FEN without one. */
import { refuse, type Refused } from '../common/outcome.js';
import { quoted } from '../common/text.js';
import type { Board } from './board.js';
import { cellKind, cellName, cellSide, KIND_LETTERS, KING, packCell } from './codes.js';
import { KINDS, NAMES, SIDES, SQUARES, type Name } from './types.js';

const KING_NAME = NAMES.indexOf('Ke');

/** The squares in the order in which a FEN lists them: a8 to h8, down to a1 to h1. */
const FEN_ORDER = SQUARES.map((_, index) => index ^ 56);

/** For each castling right in the order of `KQkq`, where its rook stands. */
const CASTLING_ROOKS = [7, 0, 63, 56];

export function writeNames({ cells }: Board): string {
  const codes = [];
  for (const square of FEN_ORDER) {
    if (cells[square] === 0) continue;
    const name = NAMES[cellName(cells[square]!)]!;
    codes.push(name.charCodeAt(0), name.charCodeAt(1));
  }
  return String.fromCharCode(...codes);
}

/** Gives each piece its name, and refuses names that no game could lead to. */
export function readNames({ cells, castling }: Board, text: string): Refused<'names'> | undefined {
  const squares = FEN_ORDER.filter((square) => cells[square] !== 0);
  if (text.length !== 2 * squares.length) {
    return refuse('names', `${squares.length} pieces need ${2 * squares.length} letters of names, not ${text.length}`);
  }
  const taken = new Set<string>();
  for (const [index, square] of squares.entries()) {
    const name = text.slice(2 * index, 2 * index + 2);
    const [side, kind] = [cellSide(cells[square]!), cellKind(cells[square]!)];
    const piece = `the ${SIDES[side]} ${KINDS[kind - 1]} on ${SQUARES[square]}`;
    const place = NAMES.indexOf(name as Name);
    if (place < 0) return refuse('names', `${quoted(name)}, for ${piece}, is not a name such as Nb or Pe`);
    // Only a pawn changes its kind, and never to a king.
    const fits = name.charAt(0).toLowerCase() === KIND_LETTERS[kind] || (name.startsWith('P') && kind !== KING);
    if (!fits) return refuse('names', `${piece} can't be ${name}`);
    if (taken.has(`${side}${name}`)) return refuse('names', `${piece} is the second with the name ${name}`);
    taken.add(`${side}${name}`);
    const mayCastle = CASTLING_ROOKS.some((rook, bit) => rook === square && (castling >> bit) & 1);
    if (mayCastle && place !== (square & 7)) {
      return refuse('names', `${piece} may still castle, so it has not moved and must be ${NAMES[square & 7]}`);
    }
    cells[square] = packCell(place, side, kind);
  }
  return undefined;
}

/**
 * Names the pieces of a board that was set up rather than played to, when its FEN doesn't say which is which. The best fits
 * are named first: a name of the piece's own kind, from the nearest file. A surplus piece counts as a promoted pawn.
 */
export function guessNames({ cells }: Board, side: number): void {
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
