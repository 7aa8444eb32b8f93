/**
 * The computer's choice of a move.
 *
 *     const move = think(view, { seed: 1 }); // `view` is the computer's own, on its turn
 */
import { BOT_LEVELS, type BotLevel } from '../protocol/constants.js';
import type { View } from '../protocol/index.js';
import { startOf, type Move } from '../rules/index.js';
import { Computer } from './computer.js';
import { levelOf, LEVELS } from './levels.js';
import { seeded } from './random.js';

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
export function think(view: View, { seed, level, share = 1, timeIsUp }: Effort): Move {
  const { you, cards, moves } = view;
  const card = you === 'spectator' ? null : cards[you];
  if (you === 'spectator' || !card || moves.length === 0 || view.log.from > 0) {
    throw new RangeError("the computer needs its own view of its turn, with the game's whole log");
  }
  if (level !== undefined && !BOT_LEVELS.includes(level)) {
    throw new RangeError(`the level must be one of ${BOT_LEVELS.join(', ')}`);
  }
  const computer = new Computer({ dice: view.dice, start: startOf(view), side: you, card });
  for (const turn of view.log.turns) computer.observe(turn, cards);
  const style = (level ? LEVELS[level] : levelOf(view, you))[view.dice];
  const decision = { moves, throw: view.throw, random: seeded(seed), timeIsUp };
  return computer.choose(decision, { ...style, nodes: share * style.nodes });
}
