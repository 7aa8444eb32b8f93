import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyTable, tablesOf } from '../../server/store/copy.js';
import { atLocation, locationOf, sqliteLocation } from '../../server/store/database.js';
import { migrate } from '../../server/store/migrations.js';
import { playedTables, refusal } from '../store/support.js';
import { request } from '../support/client.js';
import { backUpUnderLoad } from '../store/under-load.js';
import { storeSuite } from '../store/suite.js';
import { runCli, spawnServer } from '../support/process.js';
import { tempDir } from '../support/server.js';
import { freePort, startPostgres } from './support/services.js';

const inPostgres = async () => ({ DATABASE_URL: (await startPostgres()).url });

storeSuite(async () => locationOf({ databaseUrl: (await startPostgres()).url }));

test('a backup of PostgreSQL under load restores into PostgreSQL', async () => {
  await backUpUnderLoad(await inPostgres(), await inPostgres());
});

test('a backup moves a site from the embedded database to PostgreSQL', async () => {
  await backUpUnderLoad({ DATA_DIR: tempDir() }, await inPostgres());
});

test('a database that is not there is named at start-up, without its password', async () => {
  const DATABASE_URL = `postgres://rey:open-sesame@127.0.0.1:${await freePort()}/games`;
  const { status, stderr } = runCli([], { env: { DATABASE_URL, PORT: '0' } });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^rey-oculto: DATABASE_URL: .*ECONNREFUSED/)]);
  expect(stderr).not.toContain('sesame');
});

test('a database that is not UTF-8 is refused, and the games that an earlier release kept in it can be moved', async () => {
  const postgres = await startPostgres();
  await postgres.query(`create database latin encoding 'LATIN1' template template0`);
  const env = { DATABASE_URL: postgres.url.replace(/postgres$/, 'latin'), PORT: '0' };
  expect(runCli(['serve'], { env })).toEqual(
    refusal("DATABASE_URL: the database's encoding is LATIN1, and it must be UTF-8"),
  );

  const released = join(tempDir(), 'released.sqlite');
  copyFileSync(new URL('../store/stored/format-1.sqlite', import.meta.url), released);
  await atLocation(sqliteLocation(released), (from) =>
    atLocation(locationOf({ databaseUrl: env.DATABASE_URL }), async (to) => {
      await migrate(to, 'postgres', 1);
      for (const table of await tablesOf(from)) if (table.name !== 'chat') await copyTable(from, to, table);
      await to.schema.createTable('visitors').addColumn('name', 'text').execute();
    }),
  );
  const file = join(tempDir(), 'backup.sqlite');
  const [, games] = /^Backed up (\d+) games .*\nLeft out the table "visitors"/.exec(
    runCli(['backup', file], { env }).stdout,
  );
  expect(runCli(['restore', file], { env: { DATABASE_URL: postgres.url } }).stdout).toContain(
    `Restored ${games} games`,
  );
});

test('a row that PostgreSQL always refuses fails its own game alone', async () => {
  const postgres = await startPostgres();
  const { url } = await spawnServer({ DATABASE_URL: postgres.url });
  const tables = await playedTables(url, 4, { clock: { initial: 600, increment: 0 } });
  await postgres.query(`alter table events add check (game_id != '${tables[0].id}') not valid`);
  const codes = await Promise.all(tables.map(({ white }) => white.codeFor('move', { ply: 4, move: 'a2a3' })));
  expect(codes).toEqual(['internal', 'ok', 'ok', 'ok']);
  expect((await request(url, '/readyz')).status).toBe(200);
  await tables[1].black.must('move', { ply: 5, move: 'a7a6' });
});
