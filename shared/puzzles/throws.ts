/** How many of the 216 throws let the side to move do something. In check no throw is made, which counts as all of them. */
import { chance, namingFaces } from '../engine/odds.js';
import { isMated, PASS, THROWS, type DiceSetting, type Move, type Position, type Square } from '../rules/index.js';

export const ALL_THROWS = THROWS.length;

/** The throws that allow any of these legal moves. */
export function throwsFor(position: Position, moves: readonly Move[], dice: DiceSetting = 'pieces'): number {
  const squares = new Set(moves.map((move) => move.slice(0, 2) as Square));
  const setting = position.inCheck ? 'off' : dice;
  const faces = [...squares].reduce((all, square) => all | namingFaces(position, square, setting), 0);
  return Math.round(ALL_THROWS * chance(faces));
}

export const capturesOf = (position: Position, square: Square): Move[] =>
  position.moves().filter((move) => position.victim(move)?.square === square);

export const matesIn = (position: Position): Move[] => position.moves().filter((move) => isMated(position.apply(move)));

export const throwsToCapture = (position: Position, square: Square, dice?: DiceSetting): number =>
  throwsFor(position, capturesOf(position, square), dice);

export const throwsThatPass = (position: Position, dice?: DiceSetting): number =>
  position.canMove ? ALL_THROWS - throwsFor(position, position.moves(), dice) : 0;

/** The throws with which the other side could capture a piece, were it to move now. In check there is no such turn. */
export const throwsThatThreaten = (position: Position, square: Square, dice?: DiceSetting): number =>
  position.inCheck ? 0 : throwsToCapture(position.apply(PASS), square, dice);
