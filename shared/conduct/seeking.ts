/** Which listed game a seek takes, and what it lists if there is none. */
import type { Pace } from '../protocol/constants.js';
import type { LobbyEntry } from '../protocol/index.js';

export const SEEK_TERMS = {
  live: { clock: { initial: 600, increment: 5 }, days: null },
  slow: { clock: null, days: 3 },
} as const satisfies Record<Pace, unknown>;

/** A side's time for 40 moves, in seconds. Less is no pace for a newcomer, and more takes an evening. */
const REASONABLE = { least: 240, most: 3600 };

type Terms = Pick<LobbyEntry, 'dice' | 'clock'> & { readonly days?: number | null | undefined };

export function fits(pace: Pace, { dice, clock, days }: Terms): boolean {
  if (dice !== 'pieces') return false;
  if (pace === 'slow') return Boolean(days);
  const seconds = clock ? clock.initial + 40 * clock.increment : Infinity;
  return seconds >= REASONABLE.least && seconds <= REASONABLE.most;
}

/** `host` is null for a guest, who has no player. */
export interface Offer {
  readonly host: string | null;
  readonly rating: number;
}

/** The nearest rating first, but the last opponent after all others. Equals keep their order. */
export const byPreference = <T extends Offer>(
  offers: readonly T[],
  rating: number,
  lastOpponent: string | undefined,
): T[] =>
  offers.toSorted(
    (a, b) =>
      Number(a.host === lastOpponent) - Number(b.host === lastOpponent) ||
      Math.abs(a.rating - rating) - Math.abs(b.rating - rating),
  );
