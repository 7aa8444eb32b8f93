import type { Rate } from './values.js';

/**
 * A token bucket in one number, the time at which it is full again; 0 is a new one. Returns that time after `cost` is
 * taken out, or null if the bucket holds too little.
 */
export function spend({ burst, perSecond }: Rate, fullAt: number, now: number, cost = 1): number | null {
  const step = 1000 / perSecond;
  const depth = burst * step;
  // Deeper than empty means that the machine's clock was set back. The margin is for rounding.
  const owed = fullAt - now > depth + step ? 0 : Math.max(0, fullAt - now);
  const after = owed + cost * step;
  return after > depth + step / 2 ? null : now + after;
}

export const refund = ({ perSecond }: Rate, fullAt: number): number => fullAt - 1000 / perSecond;
