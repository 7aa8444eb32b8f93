export const MAX_RECORD_MB = 10;
export const MAX_RECORD_BYTES = MAX_RECORD_MB * 1024 * 1024;

/**
 * In one game, which bounds the reader's memory. The fifty-move rule ends every game within 5,000 moves, and a joker
 * comes in three throws of ten, so with its passes the longest game has about a third of this.
 */
export const MAX_TURNS = 50_000;

/** Levels of variations within variations. */
export const MAX_DEPTH = 50;

/** Of one game's comments, marks, tags and variations, no more are held in memory. */
export const MAX_ASIDES = 50_000;
