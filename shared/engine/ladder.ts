import { BOT_LEVELS, type BotLevel } from '../protocol/constants.js';

/** The level to try next, after scoring 1, 0.5 or 0 against this one: a step up, the same, or a step down. */
export function suggestLevel(level: BotLevel, score: number): BotLevel {
  return BOT_LEVELS[BOT_LEVELS.indexOf(level) + Math.sign(score - 0.5)] ?? level;
}
