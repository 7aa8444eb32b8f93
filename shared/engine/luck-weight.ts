/** How far luck decides a game, which depends on how well it is played. */
import type { ReviewedTurn } from './summary.js';

/** These many are added to every game, so that one mistake doesn't make a short game a beginner's. */
const FLAWLESS_TURNS = 20;

/** The mean loss of a turn, scaled up for the turns in which little was left to lose. */
export function errorRateOf(turns: readonly ReviewedTurn[], initialChance: number): number {
  const before = [initialChance, ...turns.map(({ chance }) => chance)].slice(0, -1);
  const stakes = before.reduce((sum, chance) => sum + 4 * chance * (1 - chance), FLAWLESS_TURNS);
  return turns.reduce((sum, { loss }) => sum + loss, 0) / stakes;
}

/** A line fitted to the levels' games against themselves: see `npm run review:measure`. */
export const luckWeightOf = (turns: readonly ReviewedTurn[], initialChance: number): number =>
  Math.max(0.3, Math.min(1, 1.05 - 20 * errorRateOf(turns, initialChance)));
