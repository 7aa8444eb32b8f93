import { expect, test } from 'vitest';
import { fairness } from '../../server/games/secrets.js';
import examples from '../vectors/fairness.json';

test.each(examples)('$gameId', ({ gameId, seed, seedHash, cards, salts, commitments, throws }) => {
  expect(fairness.seedHash(seed)).toBe(seedHash);
  for (const side of ['white', 'black']) {
    expect(fairness.commitment(gameId, side, cards[side], salts[side])).toBe(commitments[side]);
  }
  expect(throws.map((_, ply) => fairness.throwAt(seed, commitments, ply))).toEqual(throws);
});
