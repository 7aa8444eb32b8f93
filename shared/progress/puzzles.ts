/** What the attempts at puzzles add up to. */
import { DAY_MS, THEMES, type Theme } from '../protocol/constants.js';
import type { Fact } from '../protocol/index.js';
import { factsOf, type FactOf } from './facts.js';

export type Attempt = FactOf<'attempt'>;

/** By puzzle. Only the first attempt at each counts for the rating and the themes. */
export function firstAttempts(facts: readonly Fact[]): Map<string, Attempt> {
  const first = new Map<string, Attempt>();
  for (const attempt of factsOf(facts, 'attempt')) if (!first.has(attempt.puzzle)) first.set(attempt.puzzle, attempt);
  return first;
}

/** Where the easier puzzles lie, so that a newcomer begins with one. */
export const FIRST_RATING = 500;

/** Elo's K falls from 100 towards 20, so that the first few puzzles place a player quickly. */
const factorAfter = (attempts: number) => 20 + 80 / (1 + attempts / 5);

/** The puzzle rating after each attempt that counts for it. */
export function ratingHistory(facts: readonly Fact[]): { at: number; value: number }[] {
  const history: { at: number; value: number }[] = [];
  let value = FIRST_RATING;
  for (const { at, rating, solved } of firstAttempts(facts).values()) {
    if (rating === null) continue;
    value += factorAfter(history.length) * (Number(solved) - 1 / (1 + 10 ** ((rating - value) / 400)));
    history.push({ at, value });
  }
  return history;
}

export const puzzleRating = (facts: readonly Fact[]): number =>
  Math.round(ratingHistory(facts).at(-1)?.value ?? FIRST_RATING);

/** The days in a row on which a puzzle was solved. It stands until the end of the day after the last. */
export function streakOf(facts: readonly Fact[], now: number, dayOf: (time: number) => number): number {
  const days = new Set(factsOf(facts, 'attempt').flatMap(({ at, solved }) => (solved ? dayOf(at) : [])));
  const last = dayOf(now) - (days.has(dayOf(now)) ? 0 : 1);
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}

export interface ThemeResult {
  readonly theme: Theme;
  readonly tried: number;
  readonly solved: number;
}

export function themeResults(facts: readonly Fact[]): ThemeResult[] {
  const attempts = [...firstAttempts(facts).values()];
  return THEMES.map((theme) => {
    const tried = attempts.filter(({ themes }) => themes.includes(theme));
    return { theme, tried: tried.length, solved: tried.filter(({ solved }) => solved).length };
  });
}

/** Among the themes with a miss, the one least often solved. One more of each outcome keeps a single miss from deciding. */
export function weakestTheme(facts: readonly Fact[]): ThemeResult | undefined {
  const share = ({ tried, solved }: ThemeResult) => (solved + 1) / (tried + 2);
  return themeResults(facts)
    .filter(({ tried, solved }) => solved < tried)
    .sort((a, b) => share(a) - share(b))[0];
}

/** A little under two days, so that a daily habit meets it at the same hour. */
export const MISTAKE_RETURNS_MS = 1.75 * DAY_MS;

/** The player's own mistakes that are not solved yet, each with when it comes back, the soonest first. */
export function openMistakes(facts: readonly Fact[]): { mistake: FactOf<'mistake'>; dueAt: number }[] {
  const lastTry = new Map<string, number>();
  const solved = new Set<string>();
  for (const attempt of factsOf(facts, 'attempt')) {
    // Solving it again just after seeing the answer proves nothing.
    const isFresh = attempt.at >= (lastTry.get(attempt.puzzle) ?? -Infinity) + MISTAKE_RETURNS_MS;
    if (attempt.solved && isFresh) solved.add(attempt.puzzle);
    lastTry.set(attempt.puzzle, attempt.at);
  }
  return factsOf(facts, 'mistake')
    .filter(({ id }) => !solved.has(id))
    .map((mistake) => ({ mistake, dueAt: (lastTry.get(mistake.id) ?? mistake.at) + MISTAKE_RETURNS_MS }))
    .sort((a, b) => a.dueAt - b.dueAt);
}
