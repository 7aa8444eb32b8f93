/** The system clock was changed, and the stored times of day move with it, so that each wait keeps its length. */
export interface Correction {
  readonly by: number;
  /** Only times from this one on move, because earlier ones were taken before the clock went wrong. Null for all. */
  readonly since: number | null;
}

/** A time of 0 stands for none, and stays. */
export const corrected = (time: number, corrections: readonly Correction[]): number =>
  corrections.reduce((moved, { by, since }) => (moved !== 0 && moved >= (since ?? moved) ? moved + by : moved), time);
