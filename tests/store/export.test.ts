import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { manualTime, startServer, tempDir } from '../support/server.js';
import { inSqlite, playedTables, refusal, storeFile } from './support.js';

/** A finished game on 1 January 2030, and a deleted one and one in play on the next day. */
async function archive() {
  const time = manualTime();
  const { url, env } = await startServer({ time, env: { PUBLIC_URL: 'https://example.org/' } });
  const [finished] = await playedTables(url, 1, { name: 'Łukasz' });
  await finished.act(finished.white, 'resign');
  time.skip(24 * 3_600_000);
  const [playing, deleted] = await playedTables(url, 2);
  await command(['delete', deleted.id], { env });
  const records = [];
  for (const { id } of [finished, playing]) records.push((await request(url, `/api/games/${id}/pgn`)).body);
  return { env, records, finished };
}

test('export writes every game as a spectator downloads it, the oldest first, and verify reads them', async () => {
  const { env, records } = await archive();
  const { stdout, status } = await command(['export'], { env });
  expect([status, stdout]).toEqual([0, records.join('')]);
  expect(records[1]).not.toMatch(/Card|Seed|Salt/);
  expect((await command(['verify', '-'], { input: stdout })).stdout).toContain('2 games, 0 refused');

  const file = join(tempDir(), 'all.pgn');
  expect((await command(['export', file], { env })).stdout).toBe(`Exported 2 games to ${file}\n`);
  expect(readFileSync(file, 'utf8')).toBe(stdout);
  expect(await command(['export', file], { env })).toEqual(refusal('exists already'));
});

test('--since takes a day or a moment, and refuses what it would have to guess', async () => {
  const { env, records } = await archive();
  for (const since of [['--since', '2030-01-02'], ['--since=2030.01.02'], ['--since', '2030-01-01T14:00:00+02:00']]) {
    expect((await command(['export', ...since], { env })).stdout).toBe(records[1]);
  }
  for (const since of ['01/02/2030', '2030-02-30', 'yesterday']) {
    expect(await command(['export', '--since', since], { env })).toEqual(refusal('such as 2026-01-31', 2));
  }
});

test('a damaged game is named, and the rest are still written', async () => {
  const { env, records, finished } = await archive();
  inSqlite(storeFile(env), (db) =>
    db.prepare(`update events set body = '[{' where game_id = ? and seq = 3`).run(finished.id),
  );
  expect(await command(['export'], { env })).toEqual({
    status: 1,
    stdout: records[1],
    stderr: `rey-oculto: left out game ${finished.id}: its change 3 is damaged\n`,
  });
});
