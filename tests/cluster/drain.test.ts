import { once } from 'node:events';
import { expect, test } from 'vitest';
import { request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { openTable } from '../support/table.js';
import { startRelay } from './support/relay.js';
import { startPostgres } from './support/services.js';

test('SIGTERM ends a node whose database hangs, and the move that was waiting for it is not acknowledged', async () => {
  const postgres = await startPostgres();
  const relay = await startRelay(postgres.port);
  const node = await spawnServer({ DATABASE_URL: postgres.url.replace(String(postgres.port), relay.port) });
  const table = await openTable(node.url, { dice: 'off' });
  relay.frozen = true;
  const answer = table.white.codeFor('move', { ply: 0, move: 'e2e4' }).catch(() => 'closed');
  const reason = once(table.black.socket, 'disconnect');

  expect(await node.kill('SIGTERM')).toBe(0);
  expect(await answer).toMatch(/^(unavailable|closed)$/);
  expect((await reason)[0]).toMatch(/^transport/);
  const next = await spawnServer({ DATABASE_URL: postgres.url });
  expect((await request(next.url, `/api/games/${table.id}`)).body).toMatchObject({ phase: 'playing', ply: 0 });
});
