/** The allocation-free layer under `Position`, for searches. */
export { inCheck, isAttacked } from './attacks.js';
export { Board } from './board.js';
export * from './codes.js';
export { namedPieces } from './dice.js';
export { generateMoves } from './movegen.js';
