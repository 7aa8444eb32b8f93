import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, sql, SqliteDialect } from 'kysely';
import type { Config } from '../config.js';
import { StartupError } from '../startup-error.js';
import { describe } from './failure.js';
import { allAtOnce, rowByRow, type Inserts } from './inserts.js';
import { formatOf, migrate } from './migrations.js';
import { postgresDialect } from './postgres.js';
import type { Db } from './tables.js';

/** Where a store is. `label` names it in a message, without any password. */
export type Place =
  | { readonly engine: 'sqlite'; readonly file: string; readonly label: string }
  | { readonly engine: 'postgres'; readonly url: string; readonly label: string };

export const sqlitePlace = (file: string, label = file): Place => ({ engine: 'sqlite', file, label });

export function placeOf({ databaseUrl, dataDir }: Pick<Config, 'databaseUrl' | 'dataDir'>): Place {
  if (databaseUrl) return { engine: 'postgres', url: databaseUrl, label: 'DATABASE_URL' };
  const file = join(dataDir, 'rey-oculto.sqlite');
  return sqlitePlace(file, `DATA_DIR: ${file}`);
}

interface Connection {
  readonly db: Db;
  readonly inserts: Inserts;
}

function connect(place: Place, patient: boolean): Connection {
  if (place.engine === 'postgres') {
    return { db: new Kysely({ dialect: postgresDialect(place.url, patient) }), inserts: allAtOnce };
  }
  // The file holds the cards and seeds of games in progress.
  mkdirSync(dirname(place.file), { recursive: true, mode: 0o700 });
  const database = new Sqlite(place.file);
  // In WAL mode anything less may lose the last commits in a power cut, and those have been acknowledged.
  database.pragma('synchronous = FULL');
  return { db: new Kysely({ dialect: new SqliteDialect({ database }) }), inserts: rowByRow(database) };
}

/** Does a job with no time limit, and names the place in any failure. */
export async function atPlace<T>(place: Place, job: (db: Db) => Promise<T>): Promise<T> {
  let db: Db | undefined;
  try {
    db = connect(place, true).db;
    return await job(db);
  } catch (error) {
    throw error instanceof StartupError ? error : new StartupError(`${place.label}: ${describe(error)}`);
  } finally {
    await db?.destroy();
  }
}

/** Like `atPlace`, for a command that must neither create nor migrate the store that it is pointed at. */
export function atStore<T>(place: Place, job: (db: Db, format: number) => Promise<T>): Promise<T> {
  const missing = new StartupError(`${place.label}: there is no rey-oculto store there`);
  if (place.engine === 'sqlite' && !existsSync(place.file)) return Promise.reject(missing);
  return atPlace(place, async (db) => {
    const format = await formatOf(db, place.engine);
    if (format === 0) throw missing;
    return job(db, format);
  });
}

/** Creates or migrates the store. One from a newer release is refused before anything is written. */
export const prepare = (place: Place): Promise<void> =>
  atPlace(place, async (db) => {
    await formatOf(db, place.engine);
    if (place.engine === 'sqlite') await sql`pragma journal_mode = WAL`.execute(db);
    await migrate(db, place.engine);
  });

export async function openDatabase(place: Place): Promise<Connection> {
  await prepare(place);
  return connect(place, false);
}
