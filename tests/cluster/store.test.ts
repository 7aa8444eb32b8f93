import { expect, test } from 'vitest';
import { placeOf } from '../../server/store/database.js';
import { backUpUnderLoad } from '../store/under-load.js';
import { storeSuite } from '../store/suite.js';
import { runCli } from '../support/process.js';
import { tempDir } from '../support/server.js';
import { freePort, startPostgres } from './support/services.js';

const inPostgres = async () => ({ DATABASE_URL: (await startPostgres()).url });

storeSuite(async () => placeOf({ databaseUrl: (await startPostgres()).url }));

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
