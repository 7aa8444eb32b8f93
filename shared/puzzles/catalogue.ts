/** The list of the shipped puzzles. The puzzles themselves lie in parts, each named by the first letter of their ids. */
import type { Theme } from '../protocol/constants.js';

/** An Unmask puzzle has no rating, since no level can be tried on it. */
export type Entry = readonly [id: string, rating: number | null, ...themes: Theme[]];

export const themesIn = ([, , ...themes]: Entry): Theme[] => themes;

export const partOf = (id: string): string => id.charAt(0);
