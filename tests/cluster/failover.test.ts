import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { tempDir } from '../support/server.js';
import { startCluster, tableAcross } from './support/cluster.js';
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

test.each(['SIGKILL', 'SIGTERM'])(
  "after %s a node's players get their time back until they reconnect",
  async (signal) => {
    const { nodes } = await startCluster();
    const [lost, other] = nodes;
    const options = { dice: 'off', clock: { initial: 15, increment: 0 } };
    const [table, elsewhere] = [await tableAcross(nodes, options), await tableAcross([other, other], options)];
    for (const each of [table, elsewhere]) await each.play('e2e4', 'e7e5');
    // With 2 s left, the flag would fall before the node counts as lost.
    const left = async () => (await request(other.url, `/api/games/${table.id}`)).body.clock.remaining.white;
    await sleep((await left()) - (signal === 'SIGKILL' ? 2000 : 3000));
    await lost.kill(signal);

    await elsewhere.black.until(({ result }) => result?.reason === 'timeout');
    await table.black.until(({ clock }) => clock.remaining.white > 1000 && table.black.view.version > 7);
    const white = await connect(other.url, table.id, table.tokens.white);
    expect(white.view).toMatchObject({ phase: 'playing', ply: 2 });
    expect(await left()).toBeLessThan(2000 + 5000);
    // Now that White is back the clock runs again.
    expect((await white.until(({ result }) => result)).result).toEqual({ score: '0-1', reason: 'timeout' });
  },
);

test('a node whose system clock is a year ahead changes nothing', async () => {
  const preload = join(tempDir(), 'preload.cjs');
  writeFileSync(preload, 'const { now } = Date; Date.now = () => now() + 365 * 86_400_000;');
  const { nodes } = await startCluster({ size: 1 });
  const [right] = nodes;
  const before = await tableAcross([right, right], { days: 1 });
  const wrong = await spawnServer({ ...right.env, PORT: '0', NODE_OPTIONS: `--require=${preload}` });
  const after = await tableAcross([wrong, right], { days: 1 });
  await after.black.until(() => after.black.presence.white);
  for (const { url } of [wrong, right]) {
    for (const { id } of [before, after]) {
      const { deadline } = (await request(url, `/api/games/${id}`)).body;
      expect(Math.round((deadline - Date.now()) / 3_600_000)).toBe(24);
    }
  }
});

test('when PostgreSQL takes no writes, nodes without Redis keep their sockets and go on reading', async () => {
  const postgres = await startPostgres();
  const nodes = [await spawnServer({ DATABASE_URL: postgres.url }), await spawnServer({ DATABASE_URL: postgres.url })];
  const table = await tableAcross(nodes, { days: 1 });
  await sleep(2000);
  await postgres.query('alter system set default_transaction_read_only = on');
  await postgres.query('select pg_reload_conf()');
  await sleep(6000);
  expect([await table.white.codeFor('resign'), table.black.socket.connected]).toEqual(['unavailable', true]);
  expect((await connect(nodes[1].url, table.id)).view.phase).toBe('playing');
});
