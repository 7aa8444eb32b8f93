import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Kysely, sql, SqliteDialect, type KyselyPlugin } from 'kysely';
import type { Config } from '../platform/settings/config.js';
import { codeOf, describe, SALVAGE_HINT, StartupError } from '../platform/errors.js';
import { createStoreFile, lockStore, restrictToOwner } from './folder.js';
import { allAtOnce, rowByRow, type Inserts } from './inserts.js';
import { formatOf, migrate } from './migrations.js';
import { postgresDialect } from './postgres.js';
import type { Db } from './schema.js';
import { openSqlite } from './sqlite.js';

/** Where a store is. `label` names it in a message, without any password. */
export type StoreLocation =
  | { readonly engine: 'sqlite'; readonly file: string; readonly label: string; readonly damaged?: true }
  | { readonly engine: 'postgres'; readonly url: string; readonly label: string };

export const sqliteLocation = (file: string, label = file): StoreLocation => ({ engine: 'sqlite', file, label });

export function locationOf({ databaseUrl, dataDir }: Pick<Config, 'databaseUrl' | 'dataDir'>): StoreLocation {
  if (databaseUrl) return { engine: 'postgres', url: databaseUrl, label: 'DATABASE_URL' };
  const file = resolve(dataDir, 'rey-oculto.sqlite');
  return sqliteLocation(file, `DATA_DIR: ${file}`);
}

interface Connection {
  readonly db: Db;
  readonly inserts: Inserts;
}

/** How long a command may block on another program's lock. The server never blocks: see `attempt`. */
const COMMAND_LOCK_WAIT_MS = 30_000;

function connect(location: StoreLocation, patient: boolean): Connection {
  if (location.engine === 'postgres') {
    return { db: new Kysely({ dialect: postgresDialect(location.url, patient) }), inserts: allAtOnce };
  }
  const database = openSqlite(location.file, { fileMustExist: true, timeout: COMMAND_LOCK_WAIT_MS });
  try {
    // Without this, SQLite refuses the whole of a file that has lost its end.
    if (location.damaged) database.unsafeMode().pragma('writable_schema = on');
    // In WAL mode anything less may lose the last commits in a power cut, and those have been acknowledged.
    database.pragma('synchronous = FULL');
    // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    database.pragma('fullfsync = on');
    database.pragma('secure_delete = on');
    if (!patient) database.pragma('busy_timeout = 0');
  } catch (error) {
    database.close();
    throw error;
  }
  const dialect = new SqliteDialect({ database });
  return { db: new Kysely({ dialect, plugins: [withoutRowLocks] }), inserts: rowByRow(database) };
}

/** SQLite has one writer at a time, so it neither needs nor accepts `for update` and its kin. */
const withoutRowLocks: KyselyPlugin = {
  transformQuery: ({ node }) => (node.kind === 'SelectQueryNode' ? { ...node, endModifiers: [] } : node),
  transformResult: ({ result }) => Promise.resolve(result),
};

function naming(location: StoreLocation, error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const hint = codeOf(error).startsWith('SQLITE_CORRUPT') ? `; ${SALVAGE_HINT}` : '';
  return new StartupError(`${location.label}: ${describe(error)}${hint}`);
}

/** Does a job with no time limit, and names the location in any failure. */
export async function atLocation<T>(location: StoreLocation, job: (db: Db) => Promise<T>): Promise<T> {
  let db: Db | undefined;
  try {
    db = connect(location, true).db;
    return await job(db);
  } catch (error) {
    throw naming(location, error);
  } finally {
    await db?.destroy();
  }
}

/** Like `atLocation`, for a command that must neither create nor migrate the store that it is pointed at. */
export function atStore<T>(location: StoreLocation, job: (db: Db, format: number) => Promise<T>): Promise<T> {
  const missing = new StartupError(`${location.label}: there is no rey-oculto store there`);
  if (location.engine === 'sqlite' && !existsSync(location.file)) return Promise.reject(missing);
  return atLocation(location, async (db) => {
    const format = await formatOf(db, location.engine);
    if (format === 0) throw missing;
    return job(db, format);
  });
}

/** In any other encoding, some nicknames and messages could never be stored. */
async function requireUtf8(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding ?? 'unknown';
  if (encoding === 'UTF8') return;
  throw new Error(
    `the database's encoding is ${encoding}, and it must be UTF-8. Make one with ` +
      '"createdb --encoding=UTF8 --template=template0 NAME", and move any games to it with backup and restore.',
  );
}

/** Refuses a location that can't hold the store, or holds one from a newer release, before anything is written. */
async function inspect(location: StoreLocation): Promise<void> {
  if (location.engine === 'sqlite') createStoreFile(location.file);
  await atLocation(location, async (db) => {
    await formatOf(db, location.engine);
    if (location.engine === 'postgres') await requireUtf8(db);
  });
}

/** Creates the store, or migrates it to `format`, which is the current one unless given. */
export async function prepare(location: StoreLocation, format?: number): Promise<void> {
  await inspect(location);
  await atLocation(location, async (db) => {
    if (location.engine === 'sqlite') {
      restrictToOwner(location.file);
      await sql`pragma journal_mode = WAL`.execute(db);
    }
    await migrate(db, location.engine, format);
  });
}

export async function openDatabase(location: StoreLocation): Promise<Connection> {
  await prepare(location);
  return connect(location, false);
}

/**
 * Reserves an embedded store for one server, and returns the way to release it. Nodes learn of each other's moves and
 * players only on PostgreSQL, so two on one file would each play half of every game.
 */
export async function reserve(location: StoreLocation): Promise<() => void> {
  if (location.engine === 'postgres') return () => undefined;
  try {
    await inspect(location);
    return lockStore(location.file);
  } catch (error) {
    throw naming(location, error);
  }
}
