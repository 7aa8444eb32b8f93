/** The two clocks beside a real board. Beginning a turn presses them. Times are in milliseconds. */
import type { TimeControl } from '../../../shared/protocol/index.js';
import { bySide, SIDES, withSide, type BySide, type Side } from '../../../shared/rules/index.js';
import { chargeSince } from '../../local/ticks.js';

export interface WoodenClock extends TimeControl {
  readonly remaining: BySide<number>;
  /** What remained just before the last press. */
  readonly before: BySide<number>;
  /** How many turns have begun. */
  readonly turns: number;
  /** The time of day up to which `remaining` is counted. */
  readonly tickedAt: number;
  readonly paused: boolean;
}

export function newClock(control: TimeControl): WoodenClock {
  const remaining = bySide(() => control.initial * 1000);
  return { ...control, remaining, before: remaining, turns: 0, tickedAt: 0, paused: false };
}

/** Clocks start once both sides have had a turn. */
export const hasStarted = ({ turns }: WoodenClock): boolean => turns > 2;

const add = ({ remaining }: WoodenClock, side: Side | null, ms: number) =>
  side ? withSide(remaining, side, Math.max(0, remaining[side] + ms)) : remaining;

export const charge = (clock: WoodenClock, running: Side | null, now: number): WoodenClock => ({
  ...clock,
  remaining: add(clock, running, -chargeSince(clock.tickedAt, now)),
  tickedAt: now,
});

/** `mover` has moved, and earns the increment. It is null if no turn was being timed. */
export const press = (clock: WoodenClock, mover: Side | null): WoodenClock => ({
  ...clock,
  remaining: add(clock, mover, clock.increment * 1000),
  before: clock.remaining,
  turns: clock.turns + 1,
  paused: false,
});

export const undoPress = (clock: WoodenClock): WoodenClock => ({
  ...clock,
  remaining: clock.before,
  turns: clock.turns - 1,
});

export function isWoodenClock({ initial, increment, remaining, before, turns, tickedAt }: Partial<WoodenClock>) {
  const times = SIDES.flatMap((side) => [remaining?.[side], before?.[side]]);
  return [initial, increment, turns, tickedAt, ...times].every(Number.isFinite);
}
