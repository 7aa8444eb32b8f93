import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { connect } from '../support/client.js';
import { BIN, runCli, spawnServer } from '../support/process.js';
import { picker } from '../support/random.js';
import { tempDir } from '../support/server.js';
import { openTable } from '../support/table.js';

/** Backs one store up while games are made and played in it, restores into another, and checks what came back. */
export async function backUpUnderLoad(source, destination) {
  const server = await spawnServer(source);
  const tables = [];
  const pick = picker(6);
  let moves = 0;
  let loading = true;
  const load = Array.from({ length: 4 }, async () => {
    while (loading) {
      const table = await openTable(server.url, { clock: { initial: 600, increment: 0 } });
      await table.white.must('chat', { text: table.id });
      tables.push(table);
      for (; loading && table.view.moves.length > 0 && table.view.ply < 60; moves++)
        await table.play(pick(table.view.moves));
    }
  });

  await expect.poll(() => moves, { timeout: 90_000 }).toBeGreaterThan(600);
  const acknowledged = tables.map((table) => ({ table, turns: table.spectator.turns }));
  const movesBefore = moves;
  const file = join(tempDir(), 'backup.sqlite');
  await promisify(execFile)(process.execPath, [BIN, 'backup', file], { env: source });
  expect(moves).toBeGreaterThan(movesBefore);
  loading = false;
  await Promise.all(load);

  expect(runCli(['restore', file], { env: destination })).toMatchObject({ status: 0, stderr: '' });
  const restored = await spawnServer(destination);
  for (const { table, turns } of acknowledged) {
    const white = await connect(restored.url, table.id, table.tokens.white);
    expect(white.turns.slice(0, turns.length)).toEqual(turns);
    expect(white.turns).toEqual(table.spectator.turns.slice(0, white.turns.length));
    expect([white.chat, white.view.cards.white]).toEqual([table.white.chat, 'Nb']);
    expect(white.view.clock.remaining.white).toBeGreaterThan(0);
    if (white.view.phase === 'playing') await white.must('resign');
  }
}
