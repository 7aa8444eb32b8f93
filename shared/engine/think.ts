/**
 * The computer's choice of a move.
 *
 *     const move = think(view, { seed: 1 }); // `view` is the computer's own, on its turn
 */
import { BOT_LEVELS, type BotLevel } from '../protocol/constants.js';
import type { View } from '../protocol/index.js';
import { startOf, type Move } from '../rules/index.js';
import { withDecoy } from './cards.js';
import { GameTracker } from './game-tracker.js';
import { seeded, seedFrom } from './random.js';
import { iterativeDeepening } from './iterative-deepening.js';
import { sequentialHalving } from './sequential-halving.js';
import type { SearchResult, SearchRequest, SearchOptions } from './search-request.js';
import { levelOf, LEVELS, styleFor } from './levels.js';

export interface Effort {
  /** Seeds the search's random numbers. It is unrelated to the seed of the throws. */
  readonly seed: number;
  /** The level to play at; that of the view's own seat unless given. */
  readonly level?: BotLevel;
  /** The part of the level's budget to use; all of it unless given. */
  readonly share?: number;
  readonly timeIsUp?: () => boolean;
}

/** The computer's move. Its own view, with the whole log, is all that it knows of the game. */
export function think(view: View, { seed, level, share, timeIsUp }: Effort): Move {
  const { you, cards, moves } = view;
  const card = you === 'spectator' ? null : cards[you];
  if (you === 'spectator' || !card || moves.length === 0 || view.log.from > 0) {
    throw new RangeError("the computer needs its own view of its turn, with the game's whole log");
  }
  if (level !== undefined && !BOT_LEVELS.includes(level)) {
    throw new RangeError(`the level must be one of ${BOT_LEVELS.join(', ')}`);
  }
  const tracker = new GameTracker(view.dice, you, startOf(view));
  for (const turn of view.log.turns) tracker.observe(turn, cards);
  const secret = withDecoy(card, seedFrom(view.id));
  const random = seeded(seed);
  const style = styleFor(level ? LEVELS[level] : levelOf(view, you), view.dice, random, share);
  return search({ tracker, secret, moves, random, timeIsUp }, style).move;
}

/** Picks the algorithm. With a budget of 0 there is no search: each move gets its static evaluation. */
export const search = (request: SearchRequest, options: SearchOptions): SearchResult =>
  request.tracker.dice === 'off' && options.nodes > 0
    ? iterativeDeepening(request, options)
    : sequentialHalving(request, options);
