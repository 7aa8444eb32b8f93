/** What the record's box and its worker say to each other. */
import type { Fault, Verdict } from '../../../../shared/record/index.js';

export const PAGE_SIZE = 20;

/** A text box grows sluggish past this, so a longer record is checked without being shown. */
export const MAX_SHOWN_LENGTH = 200_000;

export interface Listing {
  /** How many of the listed games to skip. */
  readonly from: number;
  readonly onlyRefused: boolean;
}

export interface Entry {
  /** The game's place in the file, from 1. */
  readonly number: number;
  readonly verdict: Verdict;
  /** Null if the game is refused, or too long for the board. `faults` are those of its variations. */
  readonly board: { readonly pgn: string; readonly faults: readonly Fault[] } | null;
}

export interface Report {
  readonly games: number;
  readonly refused: number;
  readonly done: boolean;
}

export interface Page {
  readonly entries: readonly Entry[];
  readonly listing: Listing;
}
