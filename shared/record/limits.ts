export const MAX_RECORD_MB = 10;
export const MAX_RECORD_BYTES = MAX_RECORD_MB * 1024 * 1024;

/** Levels of variations within variations. */
export const MAX_DEPTH = 50;
