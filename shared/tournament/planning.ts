/** How many rounds a tournament should have, and how long they may take. */
import { DAY_MS } from '../protocol/constants.js';
import type { System, TimeControl } from '../protocol/index.js';

/**
 * An all-play-all has no choice. A Swiss gets one round more than it takes to leave a single player with full points, but
 * in a small field no more than can surely be paired without a repeat.
 */
export function suggestRounds(system: System, players: number): number {
  const field = Math.max(2, players);
  const seats = field + (field % 2);
  if (system === 'round-robin') return seats - 1;
  return seats <= 4 ? seats - 1 : Math.min(Math.ceil(Math.log2(field)) + 1, seats / 2);
}

/** A league's field is split from this size on, into groups of about `GROUP`. */
const SPLIT_FROM = 10;
const GROUP = 6;

export const groupCount = (players: number): number => (players < SPLIT_FROM ? 1 : Math.round(players / GROUP));

export const largestGroup = (players: number): number => Math.ceil(players / groupCount(players));

/** Assumptions, not measurements: each side's moves in a long game, and the time that it takes without a clock. */
const MOVES = 50;
const UNTIMED_MS = 40 * 60_000;

/** For finding the table and choosing a card. */
const SITTING_DOWN_MS = 60_000;

interface Plan {
  readonly rounds: number;
  readonly clock: TimeControl | null;
  readonly days?: number | null | undefined;
  readonly minutes?: number | null | undefined;
  /** Seconds between rounds. */
  readonly pause: number;
}

/** In milliseconds. A round lasts as long as its slowest game, which is taken to use all its time, or its minutes. */
export function estimateDuration({ rounds, clock, days, minutes, pause }: Plan): number {
  const timed = clock && 2 * (clock.initial + MOVES * clock.increment) * 1000;
  // In a league most moves come well before their deadline: a quarter of it is assumed.
  const game = days ? (2 * MOVES * days * DAY_MS) / 4 : (timed ?? UNTIMED_MS);
  return rounds * Math.min(SITTING_DOWN_MS + game, (minutes ?? Infinity) * 60_000) + (rounds - 1) * pause * 1000;
}
