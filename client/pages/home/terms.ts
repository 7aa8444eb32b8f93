import { BOT_LEVELS, CLOCK_LIMITS, MAX_DAYS, type BotLevel } from '../../../shared/protocol/constants.js';
import type { TimeControl } from '../../../shared/protocol/index.js';
import { DICE_SETTINGS, SIDES, type DiceSetting, type Side } from '../../../shared/rules/types.js';
import { stored, storedChoice, storedFlag } from '../../platform/storage.js';

/** `anyone` is whoever finds the game in the lobby. */
export type Opponent = 'friend' | 'computer' | 'anyone';

const within = (value: unknown, min: number, max: number) =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

export function isClock(value: unknown): boolean {
  const { initial, increment } = value as Partial<TimeControl>;
  const { minInitial, maxInitial, maxIncrement } = CLOCK_LIMITS;
  return within(initial, minInitial, maxInitial) && within(increment, 0, maxIncrement);
}

const storedTerms = (opponent: Opponent) => ({
  dice: storedChoice<DiceSetting>(`${opponent}-dice`, DICE_SETTINGS, 'pieces'),
  side: storedChoice<Side | 'random'>(`${opponent}-side`, [...SIDES, 'random'], 'random'),
  clock: stored<TimeControl | null>(`${opponent}-clock`, null, isClock),
  days: stored<number | null>(`${opponent}-days`, null, (value) => within(value, 1, MAX_DAYS)),
  rated: storedFlag(`${opponent}-rated`, false),
  listed: storedFlag(`${opponent}-listed`, false),
});

/** The options last chosen. Each kind of opponent has its own, so that a friend's clock doesn't hurry a practice game. */
export const terms = {
  friend: storedTerms('friend'),
  computer: storedTerms('computer'),
  anyone: storedTerms('anyone'),
};

export const level = storedChoice<BotLevel>('computer-level', BOT_LEVELS, 1);
