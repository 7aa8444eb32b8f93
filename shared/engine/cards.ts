import { CARDS, type Card } from '../rules/index.js';
import { seeded, type Random } from './random.js';

export interface Secret {
  readonly card: Card;
  /** Guarded too, so that care for a piece doesn't single out the card. */
  readonly decoy: Card;
}

/** Any piece may be the card, and none is likely. Pawns are the easiest to keep out of the fight. */
const ODDS: Readonly<Record<string, number>> = { P: 5, B: 3, R: 2, N: 2, Q: 1 };

const WEIGHTED_CARDS = CARDS.flatMap((card) => Array<Card>(ODDS[card.charAt(0)] ?? 0).fill(card));

export function pickCard(random: Random): Card {
  const card = WEIGHTED_CARDS[Math.floor(random() * WEIGHTED_CARDS.length)];
  if (!card) throw new RangeError('a random number must be at least 0 and below 1');
  return card;
}

/**
 * The seed deals the cards into pairs, each the other's decoy. So the decoy lasts the game without being stored, and
 * knowing the seed doesn't tell which of the two is the card. The fifteenth card has no partner, and takes the first as its decoy.
 */
export function withDecoy(card: Card, seed: number): Secret {
  const random = seeded(seed);
  const dealt = CARDS.map((card) => ({ card, place: random() })).sort((a, b) => a.place - b.place);
  const place = dealt.findIndex((other) => other.card === card);
  return { card, decoy: (dealt[place ^ 1] ?? dealt[0])?.card ?? card };
}
