import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { startCluster, tableAcross } from './support/cluster.js';
import { startRelay } from './support/relay.js';
import { startPostgres } from './support/services.js';

const status = async ({ url }, path) => (await request(url, path)).status;

async function behindRelay() {
  const postgres = await startPostgres();
  const relay = await startRelay(postgres.port);
  const node = await spawnServer({ DATABASE_URL: postgres.url.replace(`:${postgres.port}`, `:${relay.port}`) });
  return { relay, node };
}

test('while Redis is down moves, chat and presence still cross, and its return needs no reload', async () => {
  const { nodes, redis } = await startCluster();
  const table = await tableAcross(nodes, { dice: 'off' });
  const { white, black } = table;
  await redis.stop();

  await table.play('e2e4', 'e7e5', 'g1f3');
  await white.must('chat', { text: 'still here' });
  await expect.poll(() => black.chat).toMatchObject([{ text: 'still here' }]);
  const late = await connect(nodes[1].url, table.id);
  await expect.poll(() => white.presence).toEqual({ white: true, black: true, spectators: 2, claim: null });
  for (const node of nodes) expect(await status(node, '/readyz')).toBe(200);

  await redis.start();
  const listeners = () =>
    String(execFileSync('redis-cli', ['-p', redis.port, 'pubsub', 'numsub', `rey-oculto:game:${table.id}`]));
  await expect.poll(listeners).toMatch(/\n2\n$/);
  await table.play('b8c6');
  await late.until(({ ply }) => ply === 4);
  for (const client of [...table.clients, late]) expect(client.turns).toEqual(white.turns);
});

describe('while the store takes no moves, nothing is half applied and nobody loses on time', () => {
  /** Real time has to pass here: the outage lasts longer than the whole clock, and its grace. */
  const INITIAL = 15;
  const OUTAGE_MS = 18_000;

  async function rideOut(nodes, fail, mend) {
    const table = await tableAcross([nodes[0], nodes.at(-1)], {
      dice: 'off',
      clock: { initial: INITIAL, increment: 0 },
    });
    await table.play('e2e4', 'e7e5');
    const { version } = table.view;
    await fail();
    const outage = sleep(OUTAGE_MS);

    expect(await table.white.codeFor('move', { ply: 2, move: 'a2a3' })).toBe('unavailable');
    expect(await table.black.codeFor('resign')).toBe('unavailable');
    expect(await request(nodes[0].url, '/api/games', { body: {} })).toMatchObject({
      status: 503,
      body: { error: { code: 'unavailable' } },
    });
    for (const node of nodes)
      expect([await status(node, '/readyz'), await status(node, '/healthz')]).toEqual([503, 200]);
    await outage;

    await mend();
    for (const node of nodes) await expect.poll(() => status(node, '/readyz')).toBe(200);
    await table.play('g1f3', 'b8c6');
    expect(table.view).toMatchObject({ phase: 'playing', version: version + 2 });
    expect(table.black.turns.map(({ move }) => move)).toEqual(['e2e4', 'e7e5', 'g1f3', 'b8c6']);
  }

  test('PostgreSQL has crashed', async () => {
    const { nodes, postgres } = await startCluster();
    await rideOut(nodes, postgres.stop, postgres.start);
  });

  test('PostgreSQL has stopped answering', async () => {
    const { relay, node } = await behindRelay();
    await rideOut(
      [node],
      () => (relay.frozen = true),
      () => (relay.frozen = false),
    );
  });

  test('PostgreSQL has no room for new rows, though it still updates old ones', async () => {
    const { nodes, postgres } = await startCluster();
    const fill = `create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
      create trigger no_room before insert on events execute function no_room()`;
    await rideOut(
      nodes,
      () => postgres.query(fill),
      () => postgres.query('drop trigger no_room on events'),
    );
  });

  test("the embedded database's files can't be written", async () => {
    const node = await spawnServer();
    const limitFiles = (size) => execFileSync('prlimit', [`--pid=${node.child.pid}`, `--fsize=${size}:`]);
    await rideOut(
      [node],
      () => limitFiles(1),
      () => limitFiles('unlimited'),
    );
  });
});

test('a commit whose answer was lost is shown to all, and is not applied again when resent', async () => {
  const { relay, node } = await behindRelay();
  const table = await tableAcross([node, node], { dice: 'off' });
  const { version } = table.view;
  const move = { ply: 0, move: 'e2e4' };
  relay.loseNextCommit = true;
  expect(await table.white.codeFor('move', move)).toBe('unavailable');
  await table.black.until(({ ply }) => ply === 1);
  await table.act(table.white, 'move', move);
  expect(table.view).toMatchObject({ ply: 1, version: version + 1 });
});
