import { FITTED } from './fitted.js';

export type Term = keyof typeof FITTED;

/** Each term's weight on a full board and on an empty one, in log-odds of beating the other side. */
export type Weights = Readonly<Record<Term, readonly [full: number, empty: number]>>;

export const TERMS = Object.keys(FITTED) as Term[];

/** Each term's place in a list of terms. The evaluation counts on the order of kinds and of ranks. */
export const TERM = Object.fromEntries(TERMS.map((term, index) => [term, index])) as Readonly<Record<Term, number>>;
