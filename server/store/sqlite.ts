import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SqliteDialect, type Dialect } from 'kysely';

export const sqliteFile = (dataDir: string): string => join(dataDir, 'rey-oculto.sqlite');

export function sqliteDialect(dataDir: string): Dialect {
  // The file holds the cards and seeds of games in progress.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new Sqlite(sqliteFile(dataDir));
  database.pragma('journal_mode = WAL');
  // In WAL mode anything less may lose the last commits in a power cut, and those have been acknowledged.
  database.pragma('synchronous = FULL');
  return new SqliteDialect({ database });
}
