/** Which puzzle to serve next. */
import { required } from '../common/required.js';
import type { Random } from '../engine/random.js';
import type { Theme } from '../protocol/constants.js';
import type { Fact } from '../protocol/index.js';
import { themesIn, type Entry } from '../puzzles/catalogue.js';
import { dailyPuzzle } from '../puzzles/daily.js';
import { factsOf } from './facts.js';
import { firstAttempts, openMistakes, puzzleRating } from './puzzles.js';

export interface Wish {
  readonly now: number;
  readonly random: Random;
  /** Without one, the themes come mixed, and so do the player's own mistakes. */
  readonly theme?: Theme | undefined;
  /** The puzzle on show, which may have been left untried. */
  readonly leaving?: string | undefined;
}

/** The choice is among the puzzles this close to the rating, or else among as many of the nearest. */
const NEAR = { rating: 100, least: 30 };
/** In the mix, one puzzle in this many is an Unmask. */
const UNMASK_EVERY = 8;

/** A newcomer's first puzzles come with their hint, and ask for nothing that needs the hidden king. */
export const INTRODUCED = 3;
const FIRST_THEMES: readonly Theme[] = ['backward-capture', 'battler', 'mate'];

export function nextPuzzle(catalogue: readonly Entry[], facts: readonly Fact[], wish: Wish): string {
  const { now, random, leaving } = wish;
  const attempts = factsOf(facts, 'attempt');
  const [own] = openMistakes(facts).filter(({ mistake, dueAt }) => dueAt <= now && mistake.id !== leaving);
  // Never two of the player's own in a row, which have no theme.
  if (own && !wish.theme && attempts.at(-1)?.themes.length !== 0) return own.mistake.id;

  const unmaskIsDue = attempts.length % UNMASK_EVERY === UNMASK_EVERY - 1 && attempts.at(-1)?.puzzle === leaving;
  const theme = wish.theme ?? (unmaskIsDue ? 'unmask' : undefined);
  const isNewcomer = attempts.length < INTRODUCED;
  const suits = (one: Theme) => (theme ? one === theme : isNewcomer ? FIRST_THEMES.includes(one) : one !== 'unmask');
  const daily = dailyPuzzle(catalogue, now);
  const fitting = catalogue.filter(
    (entry) =>
      entry[0] !== leaving &&
      entry[0] !== daily &&
      (theme ? themesIn(entry).some(suits) : themesIn(entry).every(suits)),
  );
  const tried = firstAttempts(facts);
  const untried = fitting.filter(([id]) => !tried.has(id));
  const oneOf = <T>(items: readonly T[]) => required(items[Math.floor(random() * items.length)]);
  if (untried.length === 0) return oneOf(fitting)[0];

  const rating = puzzleRating(facts);
  const distance = ([, other]: Entry) => Math.abs((other ?? rating) - rating);
  const near = untried
    .sort((a, b) => distance(a) - distance(b))
    .filter((entry, place) => place < NEAR.least || distance(entry) <= NEAR.rating);
  // A theme is drawn first, so that the rare ones come up too.
  const drawn = theme ?? oneOf([...new Set(near.flatMap(themesIn))]);
  return oneOf(near.filter((entry) => themesIn(entry).includes(drawn)))[0];
}
