/** A backup is an SQLite store in one file, whichever database it came from. */
import { closeSync, copyFileSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { StartupError } from '../startup-error.js';
import { MAX_ROWS } from './chunks.js';
import { atPlace, atStore, prepare, sqlitePlace, type Place } from './database.js';
import { describe } from './failure.js';
import { requireCurrent } from './migrations.js';
import type { Db } from './tables.js';

/** What is worth keeping, with each table's key. Presence is not. */
const KEYS = { events: ['game_id', 'seq'], games: ['id'], chat: ['game_id', 'channel', 'seq'] } as const;

/** Writes one consistent snapshot while the service goes on, and returns the number of games in it. */
export async function backUp(place: Place, file: string): Promise<number> {
  if (existsSync(file)) throw new StartupError(`${file} exists already; a backup never overwrites a file`);
  // The file gets its name only once it is whole.
  return inScratch(dirname(file), async (draft) => {
    await atStore(place, async (db, format) => {
      if (place.engine === 'sqlite') {
        await sql`vacuum into ${draft}`.execute(db);
        return;
      }
      requireCurrent(format);
      await prepare(sqlitePlace(draft));
      const snapshot = db.transaction().setIsolationLevel('repeatable read');
      await snapshot.execute((from) => atPlace(sqlitePlace(draft), (to) => copy(from, to)));
    });
    const games = await atStore(sqlitePlace(draft), countGames);
    await chmod(draft, 0o600);
    sync(draft);
    renameSync(draft, file);
    if (process.platform !== 'win32') sync(dirname(file));
    return games;
  });
}

/** Fills a store that has no games, and returns the number that it has then. The backup is left as it is. */
export async function restore(file: string, place: Place): Promise<number> {
  if (!existsSync(file)) throw new StartupError(`${file}: there is no such file`);
  return inScratch(tmpdir(), async (draft) => {
    copyFileSync(file, draft);
    await chmod(draft, 0o600);
    const backup = sqlitePlace(draft, file);
    await atStore(backup, () => prepare(backup));
    await prepare(place);
    return atStore(backup, (from) =>
      atPlace(place, async (to) => {
        if ((await countGames(to)) > 0) throw new Error('the store has games already; restore into an empty one');
        await copy(from, to);
        return countGames(to);
      }),
    );
  });
}

const copy = (from: Db, to: Db): Promise<void> =>
  to.transaction().execute(async (trx) => {
    for (const table of ['events', 'games', 'chat'] as const) {
      const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
      const firstPage = from.selectFrom(table).selectAll().orderBy(key).limit(MAX_ROWS);
      let rows = await firstPage.execute();
      for (;;) {
        const last = rows.at(-1);
        if (!last) break;
        await trx.insertInto(table).values(rows).execute();
        const reached = sql.join(KEYS[table].map((column) => last[column]));
        rows = await firstPage.where(sql<boolean>`(${key}) > (${reached})`).execute();
      }
    }
    const time = await from.selectFrom('service_time').selectAll().executeTakeFirstOrThrow();
    await trx.updateTable('service_time').set(time).execute();
  });

async function countGames(db: Db): Promise<number> {
  const { games } = await db.selectFrom('games').select(db.fn.countAll().as('games')).executeTakeFirstOrThrow();
  return Number(games);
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
