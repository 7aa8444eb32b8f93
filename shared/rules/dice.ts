import type { Board } from './board.js';
import { ALL_PIECES, cellKind, cellName, cellSide, KIND_LETTERS } from './codes.js';
import { NAMES, type DiceSetting, type Face, type Throw } from './types.js';

/** A die for each wing and one for the centre. */
export const DICE = [
  ['Ra', 'Nb', 'Pa', 'Pb', 'Pc', 'J'],
  ['Bc', 'Qd', 'Ke', 'Bf', 'Pd', 'Pe'],
  ['Ng', 'Rh', 'Pf', 'Pg', 'Ph', 'J'],
] as const satisfies readonly (readonly Face[])[];

/** All 216 equally likely throws. Throw `n` shows face `n mod 6` of die 1, `(n div 6) mod 6` of die 2, and so on. */
export const THROWS: readonly Throw[] = Array.from({ length: 216 }, (_, n) =>
  Object.freeze(DICE.map((die, index) => die[Math.floor(n / 6 ** index) % 6]!)),
);

/** Whether these are one face of each die, in order. */
export const isThrow = (faces: readonly string[]): faces is Throw =>
  faces.length === DICE.length && DICE.every((die, index) => die.some((face) => face === faces[index]));

/** The set of pieces of the side to move that the faces name, for `generateMoves`. */
export function namedPieces(board: Board, faces: readonly Face[], dice: DiceSetting): number {
  if (dice === 'off') return ALL_PIECES;
  let pieces = 0;
  for (const face of faces) {
    if (face === 'J') return ALL_PIECES;
    if (face === 'Ke') pieces |= 1 << cellName(board.cells[board.royal(board.turn)]!);
    else if (dice === 'pieces') pieces |= 1 << NAMES.indexOf(face);
    else pieces |= piecesOfKind(board, KIND_LETTERS.indexOf(face.charAt(0).toLowerCase()));
  }
  return pieces;
}

function piecesOfKind({ cells, turn }: Board, kind: number): number {
  let pieces = 0;
  for (let square = 0; square < 64; square++) {
    const cell = cells[square]!;
    if (cellKind(cell) === kind && cellSide(cell) === turn) pieces |= 1 << cellName(cell);
  }
  return pieces;
}
