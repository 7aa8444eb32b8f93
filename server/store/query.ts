/** How every query is run. */
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, describe, StoreFailure } from '../platform/errors.js';

/**
 * SQLite's result codes and PostgreSQL's SQLSTATE classes for damaged pages and refused rows: data exceptions (22),
 * constraints (23), size limits (54), a trigger's objection (P0) and corruption (XX).
 */
const PERMANENT_CODES = /^(SQLITE_(CORRUPT|CONSTRAINT|TOOBIG|MISMATCH)\w*|(22|23|54|P0|XX)\w{3})$/;

/** How long a query waits for another program's lock on the SQLite file, and how often it looks. */
const LOCK_WAIT_MS = 2000;
const LOCK_POLL_MS = 10;

/**
 * Runs a query or a whole transaction. SQLite would wait for a lock by blocking the thread, so the waiting is done here.
 * Of a driver's error only the message is kept: its other fields can quote a row, and rows hold secrets.
 */
export async function attempt<T>(query: () => Promise<T>): Promise<T> {
  for (let giveUpAt: number | undefined; ;) {
    try {
      return await query();
    } catch (error) {
      const code = codeOf(error);
      giveUpAt ??= performance.now() + LOCK_WAIT_MS;
      if (!code.startsWith('SQLITE_BUSY') || performance.now() > giveUpAt) {
        throw new StoreFailure(describe(error), PERMANENT_CODES.test(code));
      }
    }
    await sleep(LOCK_POLL_MS);
  }
}

/** Keeps a statement's parameters well within both databases' limits. */
export const MAX_ROWS = 500;

/** Runs a query for a long list a part at a time, and joins the answers. */
export async function inChunks<Item, Row>(
  items: readonly Item[],
  query: (part: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let start = 0; start < items.length; start += MAX_ROWS) {
    rows.push(...(await attempt(() => query(items.slice(start, start + MAX_ROWS)))));
  }
  return rows;
}
