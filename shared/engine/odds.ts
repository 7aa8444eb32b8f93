/** The dice in closed form, so that no search has to go through the 216 throws. A set of faces has the bits of `NAMES`. */
import { cellKind, cellName, cellSide, KIND_LETTERS, squareIndex } from '../rules/engine.js';
import { DICE, NAMES, THROWS, type DiceSetting, type Face, type Position, type Square } from '../rules/index.js';

export const ALL_FACES = 0xffff;

export const facesShown = (faces: readonly Face[]): number =>
  faces.reduce((set, face) => (face === 'J' ? ALL_FACES : set | (1 << NAMES.indexOf(face))), 0);

const KING_FACE = facesShown(['Ke']);
const FACES_OF_KIND = Array.from(KIND_LETTERS, (letter) =>
  facesShown(NAMES.filter((name) => name.startsWith(letter.toUpperCase()))),
);

/** What each throw shows; a joker counts as every face. */
export const THROWN_FACES = Uint16Array.from(THROWS, facesShown);

const DIE_FACES = DICE.map((die) => die.map((face) => facesShown([face])));
const known = new Float32Array(ALL_FACES + 1);

function computeChance(faces: number): number {
  let missed = 1;
  for (const die of DIE_FACES) {
    let misses = 0;
    for (const face of die) if (!(face & faces)) misses++;
    missed = (missed * misses) / die.length;
  }
  return (known[faces] = 1 - missed);
}

/** The chance that a throw shows any of these faces, or a joker. */
export const chance = (faces: number): number => (faces === 0 ? 0 : known[faces]! || computeChance(faces));

/** The faces that name a piece. With the dice off it has them all, so its chance is 1. */
export function facesOf(cell: number, royal: boolean, dice: DiceSetting): number {
  if (dice === 'off') return ALL_FACES;
  const own = dice === 'pieces' ? 1 << cellName(cell) : FACES_OF_KIND[cellKind(cell)]!;
  return royal ? own | KING_FACE : own;
}

/** The faces that name the piece on a square; none if it is empty. */
export function namingFaces(position: Position, square: Square, dice: DiceSetting): number {
  const board = position.toBoard();
  const at = squareIndex(square);
  const cell = board.cells[at];
  return cell ? facesOf(cell, at === board.royal(cellSide(cell)), dice) : 0;
}

/** The chance that its side's next throw names the piece on a square, by a face or a joker. */
export const namingChance = (position: Position, square: Square, dice: DiceSetting): number =>
  chance(namingFaces(position, square, dice));
