/** The puzzle of the day, which the server and every device work out alike. */
import { required } from '../common/required.js';
import { DAY_MS } from '../protocol/constants.js';
import type { Fact } from '../protocol/index.js';
import type { Entry } from './catalogue.js';

/** The day in UTC, counted from 1970. */
export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

/** Neither a gift nor out of a newcomer's reach. */
const RATINGS = { least: 700, most: 1200 };

/** The catalogue is in the order of the ids, which are hashes, so the themes come mixed. */
export function dailyPuzzle(catalogue: readonly Entry[], now: number): string {
  const fitting = catalogue.filter(([, rating]) => rating && rating >= RATINGS.least && rating <= RATINGS.most);
  return required(fitting.at(dayOf(now) % fitting.length))[0];
}

export const hasTriedDaily = (facts: readonly Fact[], daily: string, now: number): boolean =>
  facts.some((fact) => fact.type === 'attempt' && fact.puzzle === daily && dayOf(fact.at) === dayOf(now));
