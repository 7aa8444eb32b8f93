/**
 * `rey-oculto/engine`: pure, and the same in Node and in a browser. Requests and answers are plain data, so they can
 * cross to a worker.
 *
 *     const cards = { white: 'Nb', black: null } as const; // Black's card is open
 *     analyse({ cards, throw: ['Pa', 'Pe', 'Rh'] }).moves[0]; // { move, chances: { win, draw, loss }, score }
 *     reviewGame({ dice: 'pieces', cards, turns }).turns[0]; // { move, best, loss, luck, unseen, chance }
 *     think(view, { seed: 1, level: 2 }); // a move for the seat whose view it is
 *
 * A page that needs only `namingChance` or `suggestLevel` imports its file, and so loads neither search nor weights.
 */
export { BOT_LEVELS, type BotLevel } from '../protocol/constants.js';
export {
  analyse,
  analyseByDepth,
  MAX_DEPTH,
  type Analysis,
  type AnalysisRequest,
  type RankedMove,
} from './analysis.js';
export { beliefs, type Belief } from './belief.js';
export { pickCard } from './cards.js';
export { flipped, scoreOf, type Chances } from './chances.js';
export { BOT_RATINGS, suggestLevel } from './ladder.js';
export type { KnownCards } from '../rules/index.js';
export type { PlayedGame } from './line.js';
export { namingChance } from './odds.js';
export type { Reason } from './reasons.js';
export { allowedMoves, judgeMove, reviewGame, reviewInSteps, type Review, type ReviewProgress } from './review.js';
export type { Danger, HiddenKingStory } from './story.js';
export { MISTAKE, sideAt, type Judgement, type Moment, type ReviewedTurn, type Totals } from './summary.js';
export { think, type Effort } from './think.js';
