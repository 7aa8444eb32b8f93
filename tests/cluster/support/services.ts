/** Servers that are stopped when their test ends. */
import { onTestFinished } from 'vitest';
import { tempDir } from '../../support/server.js';
import { launchPgBouncer, launchPostgres, launchRedis } from './daemons.js';

export { freePort } from './daemons.js';

export const startPostgres = () => launchPostgres(tempDir(), onTestFinished);
export const startPgBouncer = (postgres, sessions) => launchPgBouncer(tempDir(), onTestFinished, postgres, sessions);
export const startRedis = () => launchRedis(tempDir(), onTestFinished);
