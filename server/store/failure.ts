import { setTimeout as sleep } from 'node:timers/promises';

/** The store did not do what was asked. If it was a write, it may have been committed all the same. */
export class StoreFailure extends Error {
  override name = 'StoreFailure';

  constructor(
    message: string,
    /** The database is up and objected to the rows themselves, so the same query would fail again. */
    readonly permanent = false,
  ) {
    super(message);
  }
}

/** One game's rows can't be read or written, though the store works for other games. */
export class GameFailure extends StoreFailure {
  override name = 'GameFailure';

  constructor(message: string) {
    super(message, true);
  }
}

export const SALVAGE_HINT = '"rey-oculto backup --salvage FILE" saves what can still be read, and lists the rest';

export const isPermanent = (error: unknown): error is StoreFailure => error instanceof StoreFailure && error.permanent;

/**
 * SQLite's result codes and PostgreSQL's SQLSTATE classes for damaged pages and refused rows: data exceptions (22),
 * constraints (23), size limits (54), a trigger's objection (P0) and corruption (XX).
 */
const PERMANENT_CODES = /^(SQLITE_(CORRUPT|CONSTRAINT|TOOBIG|MISMATCH)\w*|(22|23|54|P0|XX)\w{3})$/;

/** How long a query waits for another program's lock on the SQLite file, and how often it looks. */
const LOCK_WAIT_MS = 2000;
const LOCK_POLL_MS = 10;

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';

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

export function describe(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(describe).join('; ');
  return error instanceof Error ? error.message : String(error);
}
