import { BOT_LEVELS, CLOCK_LIMITS, MAX_DAYS, type BotLevel } from '../../../shared/protocol/constants.js';
import type { TimeControl } from '../../../shared/protocol/index.js';
import { DICE_SETTINGS, type DiceSetting } from '../../../shared/rules/types.js';
import { stored, storedChoice, storedFlag } from '../../platform/storage.js';

const within = (value: unknown, min: number, max: number) =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

export function isClock(value: unknown): boolean {
  const { initial, increment } = value as Partial<TimeControl>;
  const { minInitial, maxInitial, maxIncrement } = CLOCK_LIMITS;
  return within(initial, minInitial, maxInitial) && within(increment, 0, maxIncrement);
}

/** A game's terms as they were last chosen in the form called `form`. */
export const storedTerms = (form: string) => ({
  dice: storedChoice<DiceSetting>(`${form}-dice`, DICE_SETTINGS, 'pieces'),
  clock: stored<TimeControl | null>(`${form}-clock`, null, isClock),
  days: stored<number | null>(`${form}-days`, null, (value) => within(value, 1, MAX_DAYS)),
  rated: storedFlag(`${form}-rated`, false),
  chat: storedFlag(`${form}-chat`, true),
});
export type StoredTerms = ReturnType<typeof storedTerms>;

/** The level last chosen for a game against the server's computer. */
export const computerLevel = storedChoice<BotLevel>('computer-level', BOT_LEVELS, 1);
