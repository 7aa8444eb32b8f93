import { connect } from '../../support/client.js';
import { spawnServer } from '../../support/process.js';
import { Table, takeSeats } from '../../support/table.js';
import { freePort, startPostgres, startRedis } from './services.js';

/** Real processes, started together on one PostgreSQL and one Redis. `env` holds further settings. */
export async function startCluster({ size = 2, env = {} } = {}) {
  const postgres = await startPostgres();
  const redis = await startRedis();
  const settings = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, ...env };
  const startNode = async () => spawnServer({ PORT: String(await freePort()), ...settings });
  const nodes = await Promise.all(Array.from({ length: size }, startNode));
  return { postgres, redis, nodes };
}

/** A game with White and the spectator on one node, Black on the other, and both cards chosen. */
export async function tableAcross([near, far], options = {}) {
  const { id, tokens } = await takeSeats(near.url, options);
  const white = await connect(near.url, id, tokens.white);
  const black = await connect(far.url, id, tokens.black);
  const table = new Table({ id, tokens, white, black, spectator: await connect(near.url, id) });
  await table.choose({ white: 'Nb', black: 'Pe' });
  return table;
}
