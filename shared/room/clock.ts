/** Times are milliseconds of service time, which stands still while the service can take no moves. */
import type { TimeControl } from '../protocol/index.js';
import { bySide, withSide, type BySide, type Side } from '../rules/index.js';

export interface Clock {
  readonly remaining: BySide<number>;
  /** How much network lag each side can still be credited. */
  readonly quota: BySide<number>;
  /** When the side to move began to think; null while the clock is stopped. */
  readonly since: number | null;
}

const STARTING_QUOTAS = 3;
const MAX_QUOTAS = 7;

/** How long past zero a flag waits for a move that may be on its way. */
const MAX_GRACE_MS = 1500;

/** The lag credit that one move earns, by lichess's formula. */
const quotaGain = ({ initial, increment }: TimeControl): number => Math.min(1000, 150 + 4 * (initial + 40 * increment));

export const newClock = (control: TimeControl): Clock => ({
  remaining: bySide(() => control.initial * 1000),
  quota: bySide(() => STARTING_QUOTAS * quotaGain(control)),
  since: null,
});

const elapsed = ({ since }: Clock, time: number): number => (since === null ? 0 : Math.max(0, time - since));

export const remainingAt = (clock: Clock, mover: Side, time: number): BySide<number> =>
  withSide(clock.remaining, mover, Math.max(0, clock.remaining[mover] - elapsed(clock, time)));

export const stopClock = (clock: Clock, mover: Side, time: number): Clock => ({
  remaining: remainingAt(clock, mover, time),
  quota: clock.quota,
  since: null,
});

export const flagTime = (clock: Clock, mover: Side): number | null =>
  clock.since === null ? null : clock.since + clock.remaining[mover] + Math.min(clock.quota[mover], MAX_GRACE_MS);

/** A running clock after a move that took `lag` on the network; null if the move came too late. */
export function pressClock(clock: Clock, control: TimeControl, mover: Side, time: number, lag: number): Clock | null {
  const spent = elapsed(clock, time);
  const credit = Math.min(lag, clock.quota[mover], spent);
  const left = clock.remaining[mover] - spent + credit;
  if (left <= 0) return null;
  const gain = quotaGain(control);
  return {
    remaining: withSide(clock.remaining, mover, left + control.increment * 1000),
    quota: withSide(clock.quota, mover, Math.min(MAX_QUOTAS * gain, clock.quota[mover] - credit + gain)),
    since: time,
  };
}
