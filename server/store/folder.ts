/** The embedded database's files: who may read them, and the lock that keeps a second server off them. */
import { accessSync, chmodSync, constants, existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { codeOf, StartupError } from '../platform/errors.js';
import { openSqlite } from './sqlite.js';

/** The store holds the cards and seeds of games in progress, so it is for its owner alone. */
export const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;

/** Long enough to outlast a command that only looks whether the lock is held. */
const LOCK_WAIT_MS = 500;

const FOLDER_FAULTS: Partial<Record<string, string>> = {
  EACCES: "this user can't write there",
  EPERM: "this user can't write there",
  EROFS: 'it is on a read-only file system',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  ENOSPC: 'the disk is full',
};

/** A file that belongs with the store's, such as its `-wal`. As in SQLite, it lies beside what a link points to. */
export const sibling = (file: string, suffix: string): string => realpathSync(file) + suffix;

/**
 * Never opens a file that exists: closing it would release the locks that SQLite holds on it in this process.
 * SQLite gives its `-wal` and `-shm` files the mode of the store's own.
 */
function createPrivate(file: string): void {
  try {
    writeFileSync(file, '', { flag: 'wx', mode: PRIVATE_FILE });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Makes sure that the store's file and its folder exist, and that this user can write to both. */
export function createStoreFile(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: PRIVATE_FOLDER });
    createPrivate(file);
    for (const path of [dirname(file), file]) accessSync(path, constants.R_OK | constants.W_OK);
  } catch (error) {
    const fault = FOLDER_FAULTS[codeOf(error)];
    if (!fault) throw error;
    throw new StartupError(`DATA_DIR: the games can't be kept in ${resolve(dirname(file))}: ${fault}`);
  }
}

export function restrictToOwner(file: string): void {
  for (const path of ['', '-wal', '-shm'].map((suffix) => sibling(file, suffix))) {
    try {
      chmodSync(path, PRIVATE_FILE);
    } catch (error) {
      // Another user's file, or a file system without modes, stays as its owner set it up.
      if (!['ENOENT', 'EPERM', 'ENOTSUP', 'ENOSYS'].includes(codeOf(error))) throw error;
    }
  }
}

/**
 * Node has no file locks, so the lock is an open transaction on an empty SQLite file. The system releases it when the
 * process ends, however it ends. Null if someone else holds it.
 */
function tryLock(lockFile: string, timeout: number): Sqlite.Database | null {
  const lock = openSqlite(lockFile, { timeout });
  try {
    return lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    if (codeOf(error) === 'SQLITE_BUSY') return null;
    throw error;
  }
}

/** Takes the store for this server alone, and returns the way to give it back. */
export function lockStore(file: string): () => void {
  createPrivate(sibling(file, '-lock'));
  const lock = tryLock(sibling(file, '-lock'), LOCK_WAIT_MS);
  if (lock) return () => void lock.close();
  throw new StartupError(
    `DATA_DIR: another server is using ${resolve(dirname(file))}. Stop that one, or give this one a folder of its own. ` +
      'Several servers can share games only through DATABASE_URL.',
  );
}

export function isBeingServed(file: string): boolean {
  const lockFile = sibling(file, '-lock');
  return existsSync(lockFile) && !tryLock(lockFile, 0)?.close();
}
