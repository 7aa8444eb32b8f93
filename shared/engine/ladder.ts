import { BOT_LEVELS, type BotLevel } from '../protocol/constants.js';

/** From the matches between neighbouring levels, with level 2 at 1500. */
export const BOT_RATINGS: Readonly<Record<BotLevel, number>> = {
  1: 820,
  1.25: 1000,
  1.5: 1140,
  1.75: 1360,
  2: 1500,
  2.5: 1650,
  2.75: 1780,
  3: 1930,
};

/** The level to try next, after scoring 1, 0.5 or 0 against this one: a step up, the same, or a step down. */
export function suggestLevel(level: BotLevel, score: number): BotLevel {
  return BOT_LEVELS[BOT_LEVELS.indexOf(level) + Math.sign(score - 0.5)] ?? level;
}
