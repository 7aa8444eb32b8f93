import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSqlite } from '../../server/store/sqlite.js';
import { locationOf } from '../../server/store/database.js';
import { runCli } from '../support/process.js';
import { tempDir } from '../support/server.js';
import { storeSuite } from './suite.js';

storeSuite(() => locationOf({ dataDir: tempDir() }));

test('no command touches a store from a newer release', () => {
  const DATA_DIR = tempDir();
  const { file } = locationOf({ dataDir: DATA_DIR });
  openSqlite(file).exec('create table store_format (format); insert into store_format values (999)').close();
  const before = readFileSync(file);
  for (const args of [
    ['serve'],
    ['delete', '0123456789abcdef'],
    ['backup', join(DATA_DIR, 'copy')],
    ['restore', file],
    ['export'],
  ]) {
    expect(runCli(args, { env: { DATA_DIR, PORT: '0' } })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('format 999, from a newer release'),
    });
  }
  expect([readFileSync(file), readdirSync(DATA_DIR)]).toEqual([before, ['rey-oculto.sqlite']]);
});
