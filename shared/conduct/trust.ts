/**
 * An identity costs nothing, so standing among strangers is earned: by real games against people, on several days. A script
 * can play the games, but it can't hurry the days.
 */
import { DAY_MS } from '../protocol/constants.js';

/** A real game is one between two players that lasts this many turns. */
export const REAL_GAME_TURNS = 10;

export const TRUST = { none: 0, played: 1, some: 2, full: 3 } as const;
export type Trust = (typeof TRUST)[keyof typeof TRUST];

/** On how many days in UTC a player has finished real games, and against how many people. */
export interface Experience {
  readonly days: number;
  readonly people: number;
}

export function trustOf({ days, people }: Experience): Trust {
  if (days >= 3 && people >= 2) return TRUST.full;
  return days >= 2 ? TRUST.some : days >= 1 ? TRUST.played : TRUST.none;
}

export const isNewcomer = (trust: number): boolean => trust < TRUST.some;

/** What a leader has in rated games against people with some trust. */
export const LEADER: Experience = { days: 5, people: 5 };

/** So many games between the same two players count for their ratings within this time. */
export const RATED_MEETINGS = { games: 3, withinMs: 7 * DAY_MS } as const;
