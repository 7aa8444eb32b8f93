import { CARDS, type Card } from '../rules/index.js';
import type { Random } from './random.js';

/** No card scores measurably better than another, and equal odds tell an opponent the least. */
export function pickCard(random: Random): Card {
  const card = CARDS[Math.floor(random() * CARDS.length)];
  if (!card) throw new RangeError('a random number must be at least 0 and below 1');
  return card;
}
