import { once } from 'node:events';
import { expect, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { tableAcross } from './support/cluster.js';
import { startNginx } from './support/nginx.js';
import { startRelay } from './support/relay.js';
import { freePort, startPostgres, startRedis } from './support/services.js';

/** Two nodes, of which the first reaches PostgreSQL through a relay. */
async function twoNodes(withRedis) {
  const postgres = await startPostgres();
  const relay = await startRelay(postgres.port);
  const env = withRedis ? { REDIS_URL: (await startRedis()).url } : {};
  const healthy = await spawnServer({ ...env, DATABASE_URL: postgres.url });
  const cutOff = await spawnServer({
    ...env,
    DATABASE_URL: postgres.url.replace(`:${postgres.port}`, `:${relay.port}`),
  });
  return { relay, cutOff, healthy };
}

test.each([
  ['with Redis', true],
  ['without Redis', false],
])('a node that alone has lost the store sends its players to another, %s', async (_, withRedis) => {
  const { relay, cutOff, healthy } = await twoNodes(withRedis);
  const table = await tableAcross([cutOff, healthy], { dice: 'off', clock: { initial: 60, increment: 0 } });
  await table.play('e2e4', 'e7e5');
  relay.frozen = true;

  // This is the reason after which Socket.IO's clients reconnect by themselves.
  expect((await once(table.white.socket, 'disconnect'))[0]).toBe('transport close');
  await expect(connect(cutOff.url, table.id, table.tokens.white)).rejects.toThrow();
  expect((await request(cutOff.url, '/healthz')).status).toBe(200);

  // The proxy tries the node that is cut off first, whatever its hash would say.
  const port = await freePort();
  await startNginx(port, [cutOff, healthy], [['hash $client consistent;', '']]);
  const white = await connect(`http://127.0.0.1:${port}`, table.id, table.tokens.white);
  await white.must('move', { ply: 2, move: 'a2a3' });

  relay.frozen = false;
  await expect.poll(() => connect(cutOff.url, table.id).then(({ view }) => view.ply, String)).toBe(3);
});

test('the lobby puts a host on another node first, past deserted rooms', async () => {
  const { cutOff: near, healthy: far } = await twoNodes(true);
  const list = async () => (await request(near.url, '/api/games', { body: { listed: true } })).body;
  const host = await list();
  await connect(far.url, host.id, host.token);
  await Promise.all(Array.from({ length: 210 }, list));
  await expect
    .poll(async () => (await request(near.url, '/api/lobby')).body.games[0])
    .toMatchObject({ id: host.id, online: true });
});
