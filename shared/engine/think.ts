import type { View } from '../protocol/index.js';
import { startOf, type Move } from '../rules/index.js';
import { withDecoy } from './cards.js';
import { Memory } from './memory.js';
import { seeded, seedFrom } from './random.js';
import { search } from './search.js';
import { levelOf, styleFor } from './levels.js';

export interface Effort {
  /** The search's own, which has nothing to do with the seed of the throws. */
  readonly seed: number;
  /** The part of the level's budget to use; all of it unless given. */
  readonly share?: number;
  readonly timeIsUp?: () => boolean;
}

/** The computer's move. Its own view, with the whole log, is all that it knows of the game. */
export function think(view: View, { seed, share, timeIsUp }: Effort): Move {
  const { you, cards, moves } = view;
  const card = you === 'spectator' ? null : cards[you];
  if (you === 'spectator' || !card || moves.length === 0 || view.log.from > 0) {
    throw new RangeError("the computer needs its own view of its turn, with the game's whole log");
  }
  const memory = new Memory(view.dice, you, startOf(view));
  for (const turn of view.log.turns) memory.observe(turn, cards);
  const secret = withDecoy(card, seedFrom(view.id));
  const random = seeded(seed);
  return search({ memory, secret, moves, random, timeIsUp }, styleFor(levelOf(view, you), view.dice, random, share))
    .move;
}
