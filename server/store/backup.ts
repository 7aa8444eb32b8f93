/** A backup is an SQLite store in one file, whichever database it came from. */
import { chmodSync, closeSync, copyFileSync, existsSync, fsyncSync, mkdtempSync, openSync } from 'node:fs';
import { renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { describe, SALVAGE_HINT, StartupError } from '../platform/errors.js';
import { copyTable, otherTables, tableNames, tablesOf, type TableInfo } from './copy.js';
import { atLocation, atStore, prepare, sqliteLocation, type StoreLocation } from './database.js';
import { isBeingServed, PRIVATE_FILE, sibling } from './folder.js';
import { checkBytes, checkRows, checksumOf, Damage } from './integrity.js';
import { salvage } from './salvage.js';
import type { Db } from './schema.js';

export interface Copied {
  readonly games: number;
  /** A line for each thing that the copy lacks. */
  readonly leftOut: readonly string[];
}

/** Writes one consistent snapshot while the service goes on. It fails rather than write one that isn't whole. */
export const backUp = (location: StoreLocation, file: string): Promise<Copied> =>
  writeBackup(location, file, (draft) =>
    atStore(location, async (db, format) => {
      if (location.engine === 'sqlite') {
        await sql`vacuum into ${draft}`.execute(db);
        return [];
      }
      await prepare(sqliteLocation(draft), format);
      const snapshot = db.transaction().setIsolationLevel('repeatable read');
      return snapshot.execute((from) =>
        inTransaction(sqliteLocation(draft), async (to) => {
          const tables = await tablesOf(to);
          for (const table of tables) await copyTable(from, to, table);
          return otherTables(from, 'postgres', tables);
        }),
      );
    }),
  );

/** Writes a backup of what can still be read of a damaged store. */
export const backUpSalvaging = (location: StoreLocation, file: string): Promise<Copied> =>
  writeBackup(location, file, (draft) =>
    atStore(location.engine === 'sqlite' ? { ...location, damaged: true } : location, async (from) => {
      await prepare(sqliteLocation(draft));
      return inTransaction(sqliteLocation(draft), async (to) => [
        ...(await salvage(from, to, await tableNames(from, location.engine))),
        ...(await otherTables(from, location.engine, await tablesOf(to))),
      ]);
    }),
  );

/** The file gets its name only once it is whole, checked and on the disk. */
async function writeBackup(
  source: StoreLocation,
  file: string,
  fill: (draft: string) => Promise<string[]>,
): Promise<Copied> {
  if (existsSync(file)) throw new StartupError(`${file} exists already; a backup never overwrites a file`);
  return inScratch(dirname(file), async (draft) => {
    const leftOut = await fill(draft);
    const games = await atStore(sqliteLocation(draft, source.label), async (db) => {
      await checkRows(db).catch((error: unknown) => {
        throw error instanceof Damage ? new Error(`${error.message}; ${SALVAGE_HINT}`) : error;
      });
      await sql`pragma journal_mode = delete`.execute(db);
      await sql`pragma user_version = ${sql.lit(await checksumOf(draft))}`.execute(db);
      return countGames(db);
    });
    chmodSync(draft, PRIVATE_FILE);
    sync(draft);
    renameSync(draft, file);
    if (process.platform !== 'win32') sync(dirname(file));
    return { games, leftOut };
  });
}

/** Fills a store that has no games with all of a backup, or changes nothing. The backup is left as it is. */
export async function restore(file: string, location: StoreLocation): Promise<Copied> {
  if (!existsSync(file)) throw new StartupError(`${file}: there is no such file`);
  if (statSync(file).isDirectory()) throw new StartupError(`${file} is a folder; give the backup's file`);
  return inScratch(tmpdir(), async (draft) => {
    const backup = await checkedCopy(file, draft);
    const tables = await currentTables(`${draft}.empty`);
    await prepare(location);
    return atStore(backup, (from) =>
      inTransaction(location, async (to) => {
        // No game may be created between the count and the copy.
        if (location.engine === 'postgres') await sql`lock table events, games, players in exclusive mode`.execute(to);
        else await sql`update store_format set format = format`.execute(to);
        if ((await countGames(to)) > 0) throw new Error('the store has games already; restore into an empty one');
        if (await to.selectFrom('players').select('id').executeTakeFirst())
          throw new Error('the store has players already; restore into an empty one');
        for (const table of tables) await copyTable(from, to, table);
        return { games: await countGames(to), leftOut: await otherTables(from, 'sqlite', tables) };
      }),
    );
  });
}

/** Copies a backup, or a stopped server's store with its journal, and returns it checked and in the current format. */
async function checkedCopy(file: string, draft: string): Promise<StoreLocation> {
  if (isBeingServed(file)) throw new StartupError(`${file} is in use by a server; stop it, or restore a backup of it`);
  const journals = ['-wal', '-journal'].filter((suffix) => existsSync(sibling(file, suffix)));
  for (const suffix of ['', ...journals]) {
    copyFileSync(sibling(file, suffix), draft + suffix);
    chmodSync(draft + suffix, PRIVATE_FILE);
  }
  const copy = sqliteLocation(draft, file);
  try {
    await checkBytes(
      draft,
      journals.some((suffix) => statSync(draft + suffix).size > 0),
    );
    await atStore(copy, checkRows);
  } catch (error) {
    const cause = error instanceof Damage ? `${file}: ${error.message}` : describe(error);
    throw new StartupError(`${cause}\nNothing was restored.`);
  }
  await prepare(copy);
  return copy;
}

async function currentTables(scratchFile: string): Promise<TableInfo[]> {
  await prepare(sqliteLocation(scratchFile));
  return atLocation(sqliteLocation(scratchFile), tablesOf);
}

const inTransaction = <T>(location: StoreLocation, job: (trx: Db) => Promise<T>): Promise<T> =>
  atLocation(location, (db) => db.transaction().execute(job));

/** A deleted game keeps its row, with a deadline of 0, until a server has seen to it. */
async function countGames(db: Db): Promise<number> {
  const live = db.selectFrom('games').where('wake_at', 'is distinct from', 0);
  return Number((await live.select(db.fn.countAll().as('games')).executeTakeFirstOrThrow()).games);
}

async function inScratch<T>(parent: string, job: (file: string) => Promise<T>): Promise<T> {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(parent, '.rey-oculto-'));
    return await job(join(folder, 'draft.sqlite'));
  } catch (error) {
    throw error instanceof StartupError ? error : new StartupError(describe(error));
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

function sync(path: string): void {
  const descriptor = openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
