/** `rey-oculto/rules`: pure, and the same in Node and in a browser. */
export { INITIAL_FEN, type FenError } from './fen.js';
export { parseMove, PIECE_LETTERS, writeMove, type MoveParts, type Promotion } from './notation.js';
export { unwrap, type Outcome, type Refusal } from '../common/outcome.js';
export { resultOfCount, tallyOf, type Tally } from './count.js';
export { DICE, isThrow, THROWS } from './dice.js';
export { isMated } from './endings.js';
export * as engine from './engine.js';
export { Game, type GameSetup, type TurnError } from './game.js';
export { perft } from './perft.js';
export { Position } from './position.js';
export { replay, startOf, stepsOf, takeStep, type PlayedLog, type Step } from './step.js';
export * from './types.js';
