import { expect, test } from 'vitest';
import { ADDRESS_RATES, COUNTS } from '../../server/api/limits/values.js';
import { request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { from, tally, times, tryConnect } from '../support/raw.js';
import { takeSeats } from '../support/table.js';
import { startCluster } from './support/cluster.js';
import { startRelay } from './support/relay.js';
import { startPostgres, startRedis } from './support/services.js';

const CLUB = '192.0.2.1';
const env = { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' };

const create = async ({ url }, address = CLUB) =>
  (await request(url, '/api/games', { body: {}, headers: from(address) })).status;

/** What a watcher from the club gets on a node; it doesn't stay. */
async function knock({ url }, id) {
  const client = await tryConnect(url, CLUB, id);
  client.socket?.close();
  return client.socket ? 'ok' : client;
}

/** Creates games until one is refused, and checks the count against the burst and what has refilled meanwhile. */
async function expectOneAllowance(nodes, address) {
  const { burst, perSecond } = ADDRESS_RATES.games;
  const begun = Date.now();
  const created = tally(await times(1.5 * burst, (index) => create(nodes[index % nodes.length], address)));
  expect(created[201]).toBeGreaterThanOrEqual(burst);
  expect(created[201]).toBeLessThanOrEqual(burst + 1 + ((Date.now() - begun) / 1000) * perSecond);
  expect(created[201] + created[429]).toBe(1.5 * burst);
}

test('an address has one allowance of new games for all nodes', async () => {
  const { nodes } = await startCluster({ env });
  await expectOneAllowance(nodes, CLUB);
  expect(await create(nodes[1], '192.0.2.2')).toBe(201);
});

test("an address's sockets count on all nodes, also after Redis has lost them, until their node dies", async () => {
  const { nodes, redis } = await startCluster({ env });
  const [near, far] = nodes;
  const { id } = await takeSeats(near.url);
  const clients = await times(COUNTS.onlookers, () => tryConnect(near.url, CLUB, id));
  expect(tally(clients)).toEqual({ ok: COUNTS.onlookers });
  await expect.poll(() => knock(far, id)).toBe('rate-limited');

  clients[0].socket.close();
  await expect.poll(() => tryConnect(far.url, CLUB, id)).toHaveProperty('view');
  await expect.poll(() => knock(near, id)).toBe('rate-limited');

  await redis.stop();
  expect(await knock(far, id)).toBe('ok');
  await redis.start();
  await expect.poll(() => knock(far, id)).toBe('rate-limited');

  await near.kill();
  await expect.poll(() => knock(far, id)).toBe('ok');
});

test('while Redis hangs a node serves by its own counts', async () => {
  const relay = await startRelay((await startRedis()).port);
  const REDIS_URL = `redis://127.0.0.1:${relay.port}`;
  const node = await spawnServer({ ...env, DATABASE_URL: (await startPostgres()).url, REDIS_URL });
  const { id } = await takeSeats(node.url);
  relay.frozen = true;
  expect(await knock(node, id)).toBe('ok');
  await expectOneAllowance([node], CLUB);
  expect(await node.kill('SIGTERM')).toBe(0);
});
