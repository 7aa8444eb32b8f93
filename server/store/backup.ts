/** A backup is an SQLite store in one file, whichever database it came from. */
import { accessSync, chmodSync, constants, copyFileSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { sql } from 'kysely';
import { describe, SALVAGE_HINT, StartupError } from '../platform/errors.js';
import { copyTable, otherTables, tableNames, tablesOf, type TableInfo } from './copy.js';
import { atLocation, atStore, prepare, sqliteLocation, type StoreLocation } from './database.js';
import { isBeingServed, PRIVATE_FILE, sibling } from './folder.js';
import { LACKS_WAL, lacksWal } from './in-use.js';
import { checkBytes, checkRows, checksumOf, Damage, readHeader } from './integrity.js';
import { PLAYERS_FORMAT } from './migrations.js';
import { blameFile, withDraft, writeNewFile } from './new-file.js';
import { salvage } from './salvage.js';
import type { Db } from './schema.js';

export interface Copied {
  readonly games: number;
  /** A line for each thing that the copy lacks. */
  readonly leftOut: readonly string[];
}

const LATEST_LOST = 'the latest games and moves, which were in the missing -wal file';

/** Writes one consistent snapshot while the service goes on. It fails rather than write one that isn't whole. */
export async function backUp(location: StoreLocation, file: string): Promise<Copied> {
  if (await lacksWal(location)) throw new StartupError(`${location.label}: ${LACKS_WAL}; ${SALVAGE_HINT}`);
  return writeBackup(location, file, (draft) =>
    atStore(location, async (db, format) => {
      if (location.engine === 'sqlite') {
        await sql`vacuum into ${draft}`.execute(db).catch((error: unknown) => {
          throw blameFile(file, error);
        });
        return [];
      }
      const snapshot = db.transaction().setIsolationLevel('repeatable read');
      return snapshot.execute((from) =>
        fillDraft(draft, file, location, format, async (to) => {
          const tables = await tablesOf(to);
          for (const table of tables) await copyTable(from, to, table);
          return otherTables(from, 'postgres', tables);
        }),
      );
    }),
  );
}

/** Writes a backup of what can still be read of a damaged store. */
export async function backUpSalvaging(location: StoreLocation, file: string): Promise<Copied> {
  const lost = (await lacksWal(location)) ? [LATEST_LOST] : [];
  return writeBackup(location, file, (draft) =>
    atStore(location.engine === 'sqlite' ? { ...location, damaged: true } : location, (from) =>
      fillDraft(draft, file, location, undefined, async (to) => [
        ...lost,
        ...(await salvage(from, to, await tableNames(from, location.engine))),
        ...(await otherTables(from, location.engine, await tablesOf(to))),
      ]),
    ),
  );
}

/** Makes `draft` a new store for `copy` to fill. A failed write names `file`, and any other failure names `source`. */
async function fillDraft(
  draft: string,
  file: string,
  source: StoreLocation,
  format: number | undefined,
  copy: (to: Db) => Promise<string[]>,
): Promise<string[]> {
  // `prepare` would put a folder's fault down to DATA_DIR.
  writeFileSync(draft, '', { mode: PRIVATE_FILE });
  await prepare(sqliteLocation(draft, `could not write ${file}`), format);
  return atLocation(sqliteLocation(draft, source.label), async (db) => {
    // In WAL mode the copy would be written twice, and need twice the room.
    await sql`pragma journal_mode = memory`.execute(db);
    return db
      .transaction()
      .execute(copy)
      .catch((error: unknown) => {
        throw blameFile(file, error);
      });
  });
}

const writeBackup = (source: StoreLocation, file: string, fill: (draft: string) => Promise<string[]>) =>
  writeNewFile(file, async (draft): Promise<Copied> => {
    const leftOut = await fill(draft);
    const games = await atStore(sqliteLocation(draft, `could not write ${file}`), async (db) => {
      await checkRows(db).catch((error: unknown) => {
        throw new StartupError(`${source.label}: ${describe(error)}; ${SALVAGE_HINT}`);
      });
      await sql`pragma user_version = ${sql.lit(await checksumOf(draft))}`.execute(db);
      return countGames(db);
    });
    chmodSync(draft, PRIVATE_FILE);
    return { games, leftOut };
  });

/**
 * Fills a store that has no games with all of a backup, or changes nothing. The backup is left as it is. With `salvaging`
 * it takes what can still be read of a file that isn't whole.
 */
export async function restore(file: string, location: StoreLocation, salvaging = false): Promise<Copied> {
  if (!existsSync(file)) throw new StartupError(`${file}: there is no such file`);
  if (statSync(file).isDirectory()) throw new StartupError(`${file} is a folder; give the backup's file`);
  if (isBeingServed(file)) throw new StartupError(`${file} is in use by a server; stop it, or restore a backup of it`);
  return withDraft(tmpdir(), `a working copy in ${tmpdir()}`, async (draft) => {
    const copy = copyWithJournals(file, draft);
    const salvaged = salvaging ? await backUpSalvaging(copy, `${draft}.salvaged`) : null;
    if (!salvaged) await checkWhole(draft, file);
    const backup = salvaged ? sqliteLocation(`${draft}.salvaged`, file) : copy;
    await prepare(backup);
    const tables = await currentTables(`${draft}.empty`);
    await prepare(location);
    return atStore(backup, (from) =>
      inTransaction(location, async (to) => {
        // No game may be created between the count and the copy.
        if (location.engine === 'postgres') await sql`lock table events, games, players in exclusive mode`.execute(to);
        else await sql`update store_format set format = format`.execute(to);
        if ((await countGames(to)) > 0) throw new Error('the store has games already; restore into an empty one');
        if (await hasPlayers(to)) throw new Error('the store has players already; restore into an empty one');
        for (const table of tables) await copyTable(from, to, table);
        return {
          games: await countGames(to),
          leftOut: salvaged?.leftOut ?? (await otherTables(from, 'sqlite', tables)),
        };
      }),
    );
  });
}

const JOURNALS = ['-wal', '-journal'];

function copyWithJournals(file: string, draft: string): StoreLocation {
  for (const suffix of ['', ...JOURNALS].filter((suffix) => existsSync(sibling(file, suffix)))) {
    try {
      accessSync(sibling(file, suffix), constants.R_OK);
    } catch {
      throw new StartupError(`${file}${suffix}: this user can't read it`);
    }
    copyFileSync(sibling(file, suffix), draft + suffix);
    chmodSync(draft + suffix, PRIVATE_FILE);
  }
  return sqliteLocation(draft, file);
}

async function checkWhole(draft: string, file: string): Promise<void> {
  const copy = sqliteLocation(draft, file);
  const journals = JOURNALS.filter((suffix) => existsSync(draft + suffix));
  const mayLackWal = journals.length === 0 && (await readHeader(draft))?.usesWal;
  try {
    if (await lacksWal(copy)) throw new Damage(`${LACKS_WAL}. Copy both files, or use "rey-oculto backup"`);
    await checkBytes(
      draft,
      journals.some((suffix) => statSync(draft + suffix).size > 0),
    );
    await atStore(copy, async (db, format) => {
      await checkRows(db);
      // Older releases didn't mark a file as in use. This is the one sign that their -wal is missing.
      if (mayLackWal && format < MARKED_FORMAT && !(await hasAnything(db, format)))
        throw new Error('it has no games; if a server was using it, they are in its -wal file, which is not beside it');
    });
  } catch (error) {
    const cause =
      error instanceof Damage ? `${file}: ${error.message}` : describe(error).replace(`; ${SALVAGE_HINT}`, '');
    throw new StartupError(`${cause}\nNothing was restored. "restore --salvage" takes what can be read of a store.`);
  }
}

/** The first format whose servers mark their file. */
const MARKED_FORMAT = 6;

const hasPlayers = async (db: Db) => (await db.selectFrom('players').select('id').limit(1).execute()).length > 0;

const hasAnything = async (db: Db, format: number) =>
  (await countGames(db)) > 0 || (format >= PLAYERS_FORMAT && (await hasPlayers(db)));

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
