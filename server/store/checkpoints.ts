/**
 * SQLite copies its write-ahead log into the database every 1,000 pages, inside a commit. With thousands of games in play
 * that holds every move up for about 25 ms, twice a second. A server with time to spare does it in smaller steps instead.
 */
import { sql } from 'kysely';
import type { Db } from './schema.js';

/** About 250 pages. */
const WRITES_PER_STEP = 100;

/** A larger batch means that the server is behind, and SQLite's rarer checkpoints then cost less in all. */
const SMALL_BATCH = 20;

/** Returns the function to call after each commit, with its number of writes. */
export function smallCheckpoints(db: Db): (writes: number) => void {
  let written = 0;
  // As with SQLite's own checkpoints, a failure loses nothing: the changes stay in the log, for the next one.
  const checkpoint = () => void sql`pragma wal_checkpoint(passive)`.execute(db).catch(() => undefined);
  return (writes) => {
    written = writes > SMALL_BATCH ? 0 : written + writes;
    if (written < WRITES_PER_STEP) return;
    written = 0;
    // Only after this commit's acknowledgements have gone out.
    setTimeout(checkpoint).unref();
  };
}
