import type { Pair } from './tournament.js';

/**
 * A round of the Berger tables, counted from 1. The last number stays on the first board and changes colour each round,
 * while the others go round a circle. In an odd field nobody has that number, and its opponent has the bye.
 */
export function bergerRound(lineup: readonly string[], round: number): Pair[] {
  const seats = lineup.length + (lineup.length % 2);
  const circle = seats - 1;
  const first = ((round - 1) * seats) / 2;
  const at = (offset: number): string => lineup[(first + offset + circle) % circle] ?? '';
  const others = Array.from({ length: seats / 2 - 1 }, (_, index) => ({ white: at(index + 1), black: at(-index - 1) }));
  const last = lineup[circle];
  if (last === undefined) return [...others, { white: at(0), black: null }];
  return [round % 2 === 1 ? { white: at(0), black: last } : { white: last, black: at(0) }, ...others];
}
