/** Nobody loses because of the server. */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GONE_MS } from '../../shared/protocol/index.js';
import { prolong } from '../bench/rig/prolong.js';
import { inSqlite, playedTables, storeFile } from '../store/support.js';
import { connect } from '../support/client.js';
import { runCli, spawnServer } from '../support/process.js';
import { startServer, tempDir } from '../support/server.js';
import { openTable } from '../support/table.js';

test('a start that fails moves no clock', async () => {
  const server = await spawnServer();
  await playedTables(server.url, 1, { clock: { initial: 60, increment: 0 } });
  await server.kill('SIGINT');
  const serviceTime = () => inSqlite(storeFile(server.env), (db) => db.prepare('select * from service_time').get());
  const before = serviceTime();
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  for (let start = 0; start < 2; start++) {
    expect(runCli(['serve'], { env: { ...server.env, PORT: String(squatter.address().port) } }).stderr).toContain(
      'in use',
    );
  }
  expect(serviceTime()).toEqual(before);
});

test('the time for which a server was frozen is no absence, and is charged to no clock', async () => {
  // The process is really stopped, and its clock is moved on instead of waiting.
  const [skipped, preload] = ['skipped', 'preload.cjs'].map((name) => join(tempDir(), name));
  writeFileSync(skipped, '0');
  writeFileSync(
    preload,
    `const { now } = Date; Date.now = () => now() + Number(require('fs').readFileSync(${JSON.stringify(skipped)}));`,
  );
  const { url, child } = await spawnServer({ NODE_OPTIONS: `--require=${preload}` });
  const [table] = await playedTables(url, 1, { clock: { initial: 60, increment: 0 } });
  table.white.socket.close();
  await table.black.until(() => !table.black.presence.white);

  child.kill('SIGSTOP');
  writeFileSync(skipped, String(GONE_MS + 2000));
  const claim = table.black.codeFor('claim');
  child.kill('SIGCONT');
  expect(await claim).toBe('too-soon');
  const back = await connect(url, table.id, table.tokens.white);
  expect(back.presence.claim).toBeNull();
  await back.must('move', { ply: 4, move: 'a2a3' });
});

test('a long game is loaded in slices, with the event loop free between them', async () => {
  const first = await startServer();
  const table = await openTable(first.url, { dice: 'off' });
  while (table.view.ply < 320) await table.play(prolong(table.view, table));
  await first.close();

  const { app } = await startServer({ env: first.env });
  const read = vi.spyOn(app.store.events, 'read');
  const readsByTurn = new Set();
  let loaded;
  void app.rooms.read(table.id).then(({ value }) => (loaded = value));
  while (!loaded) readsByTurn.add(await new Promise(setImmediate).then(() => read.mock.calls.length));
  expect([loaded.turns, readsByTurn.size >= 3]).toEqual([table.spectator.turns, true]);
});
