/**
 * Removes the traces of erased data from the embedded database's files. Deleting overwrites a row, but its text stays in
 * the write-ahead log until that is emptied, and in the copies that SQLite left behind when it moved the row between pages.
 * Only rewriting the file removes those. A file beside the database asks for this, so that the request survives a crash.
 */
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { atLocation, type StoreLocation } from './database.js';
import { sibling } from './folder.js';
import { attempt } from './query.js';
import type { Db } from './schema.js';

/** Rewriting holds up every game, so a running server rewrites no larger file. That waits for a start or a stop. */
const MAX_BYTES_WHILE_SERVING = 32 * 2 ** 20;

/** After a purge, a server waits this many times as long as that took, so that purging takes little of its time. */
const PAUSE_FACTOR = 20;

const requestFile = (file: string): string => sibling(file, '-purge');

export function requestPurge(location: StoreLocation): void {
  if (location.engine === 'sqlite') writeFileSync(requestFile(location.file), randomUUID());
}

/** The text that tells the present request from any other, or null if there is none. */
const readRequest = (file: string): string | null =>
  existsSync(requestFile(file)) ? readFileSync(requestFile(file), 'utf8') : null;

/** False if a reader, such as a backup, still needs the log. */
async function emptyLog(db: Db): Promise<boolean> {
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return rows[0]?.busy === 0;
}

async function rewrite(db: Db, file: string, request: string): Promise<void> {
  await sql`vacuum`.execute(db);
  if ((await emptyLog(db)) && readRequest(file) === request) rmSync(requestFile(file), { force: true });
}

/** Purges a store that is not being served, if that has been asked for. */
export async function purge(location: StoreLocation): Promise<void> {
  if (location.engine !== 'sqlite') return;
  const request = readRequest(location.file);
  if (request !== null) await atLocation(location, (db) => rewrite(db, location.file, request));
}

/** Returns the periodic task that purges a store while it is being served. */
export function purgeWhileServing(db: Db, location: StoreLocation): () => Promise<void> {
  let emptiedFor: string | null = null;
  let nextRewriteAt = 0;
  return async () => {
    if (location.engine !== 'sqlite') return;
    const request = readRequest(location.file);
    if (request === null) return;
    if (request !== emptiedFor && !(await attempt(() => emptyLog(db)))) return;
    emptiedFor = request;
    const begun = performance.now();
    if (begun < nextRewriteAt || statSync(location.file).size > MAX_BYTES_WHILE_SERVING) return;
    try {
      await attempt(() => rewrite(db, location.file, request));
    } finally {
      nextRewriteAt = performance.now() + (performance.now() - begun) * PAUSE_FACTOR;
    }
  };
}
