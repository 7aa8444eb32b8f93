import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openSqlite } from '../../server/store/sqlite.js';
import { openTable } from '../support/table.js';

export const storeFile = ({ DATA_DIR }) => join(DATA_DIR, 'rey-oculto.sqlite');

/** What a command that is refused for this cause gives. */
export const refusal = (cause, status = 1) => ({ status, stdout: '', stderr: expect.stringContaining(cause) });

/** Opens an SQLite file for one job. */
export function inSqlite(file, job) {
  const db = openSqlite(file);
  try {
    return job(db);
  } finally {
    db.close();
  }
}

/** Games in which each side has made two moves. */
export async function playedTables(url, count, options = {}) {
  const tables = await Promise.all(Array.from({ length: count }, () => openTable(url, { dice: 'off', ...options })));
  await Promise.all(tables.map((table) => table.play('e2e4', 'e7e5', 'g1f3', 'b8c6')));
  return tables;
}

/** Zeroes the middle leaf of a table in a stopped server's file. Returns those of `ids` that stood on it. */
export function zeroPage(file, table, ids) {
  const query = `select pgoffset, pgsize from dbstat where name = ? and pagetype = 'leaf' order by path`;
  const leaves = inSqlite(file, (db) => db.prepare(query).all(table));
  const { pgoffset, pgsize } = leaves[leaves.length >> 1];
  const page = readFileSync(file).subarray(pgoffset, pgoffset + pgsize);
  // A page's free space may hold old copies of other rows, so only the start of each of its cells is read.
  const cells = Array.from({ length: page.readUInt16BE(3) }, (_, index) => page.readUInt16BE(8 + 2 * index));
  const keys = cells.map((start) => page.toString('latin1', start, start + 40)).join();
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(pgsize), 0, pgsize, pgoffset);
  closeSync(descriptor);
  return ids.filter((id) => keys.includes(id));
}
