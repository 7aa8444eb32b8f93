/** The allocation-free layer under `Position`, for searches. */
export { capturesAlong, inCheck, isAttacked } from './attacks.js';
export { Board } from './board.js';
export * from './codes.js';
export { namedPieces } from './dice.js';
export { generateMoves } from './movegen.js';
export { FIRST_DIAGONAL, LEAP, NEXT } from './geometry.js';
