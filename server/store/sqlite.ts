/**
 * Picks the SQLite driver. better-sqlite3 12 aborts the process in a garbage collection if it was compiled for Node 24.19
 * or a later 24 (nodejs/node#65446). Version 13 is free of that but crashes on Node 20, so the package has both.
 */
import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { codeOf, describe, StartupError } from '../platform/errors.js';

export const driverFor = (node: string): string => (parseInt(node) >= 22 ? 'better-sqlite3-13' : 'better-sqlite3');

const NO_DRIVER =
  'the SQLite driver is not installed for this Node.js: run "npm ci" or "npm install" again. ' +
  'On Node 20 that needs Python 3 and a C++ compiler';

const require = createRequire(import.meta.url);

export function openSqlite(file: string, options?: Sqlite.Options): Sqlite.Database {
  try {
    const Database = require(driverFor(process.versions.node)) as typeof Sqlite;
    return new Database(file, options);
  } catch (error) {
    const missing = ['MODULE_NOT_FOUND', 'ERR_DLOPEN_FAILED'].includes(codeOf(error));
    throw missing || describe(error).includes('locate the bindings file') ? new StartupError(NO_DRIVER) : error;
  }
}
