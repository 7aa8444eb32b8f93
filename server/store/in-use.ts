/**
 * While a server runs, its latest games are in SQLite's `-wal` file, and the main file alone still looks like a whole store.
 * So a server marks the main file as it starts and clears the mark as it stops. A marked file needs its `-wal`.
 */
import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { atLocation, type StoreLocation } from './database.js';
import { isBeingServed, sibling } from './folder.js';
import { IN_USE, readHeader } from './integrity.js';

export const LACKS_WAL =
  'it was in use by a server, and the -wal file that holds its latest games and moves is not beside it';

const hasWal = (file: string): boolean => existsSync(sibling(file, '-wal'));

/** Ask before SQLite opens the file, which creates an empty `-wal`. */
export async function lacksWal(location: StoreLocation): Promise<boolean> {
  if (location.engine !== 'sqlite' || !existsSync(location.file) || hasWal(location.file)) return false;
  return (await readHeader(location.file))?.inUse === true;
}

export async function markInUse(location: StoreLocation, inUse: boolean): Promise<void> {
  if (location.engine !== 'sqlite') return;
  await atLocation(location, async (db) => {
    // Another program's lock must not hold up a start or a stop.
    await sql`pragma busy_timeout = 1000`.execute(db);
    await sql`pragma user_version = ${sql.lit(inUse ? IN_USE : 0)}`.execute(db);
    await sql`pragma wal_checkpoint(passive)`.execute(db);
  });
}

/** Opening a killed server's store moves its `-wal` into the main file, so a command that opens one clears the mark too. */
export async function recoverKilled(location: StoreLocation): Promise<void> {
  if (location.engine !== 'sqlite' || !existsSync(location.file)) return;
  // If the store can't be written it stays marked, and the command may still be able to read it.
  if (hasWal(location.file) && !isBeingServed(location.file)) await markInUse(location, false).catch(() => undefined);
}
