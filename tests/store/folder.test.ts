import { execFile } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../server/store/sqlite.js';
import { atLocation, locationOf, prepare } from '../../server/store/database.js';
import { connect, request } from '../support/client.js';
import { BIN, runCli, spawnServer } from '../support/process.js';
import { tempDir } from '../support/server.js';
import { openTable } from '../support/table.js';
import { playedTables, refusal, storeFile } from './support.js';

describe('one server to a folder', () => {
  test('a second one stops and names the folder, also by a link, and the first goes on', async () => {
    const { url, env } = await spawnServer();
    const table = await openTable(url, { dice: 'off' });
    const linked = tempDir();
    symlinkSync(storeFile(env), storeFile({ DATA_DIR: linked }));
    for (const DATA_DIR of [env.DATA_DIR, linked]) {
      expect(runCli(['serve'], { env: { DATA_DIR, PORT: '0' } })).toEqual(
        refusal(`another server is using ${DATA_DIR}`),
      );
    }
    await table.play('e2e4');
  });

  test('the lock dies with its process, and leaves the commands working', async () => {
    const first = await spawnServer();
    const { env } = first;
    const [kept, deleted] = await playedTables(first.url, 2);
    expect(runCli(['backup', join(tempDir(), 'copy')], { env }).status).toBe(0);
    expect(runCli(['delete', deleted.id], { env }).status).toBe(0);
    expect(runCli(['serve'], { env: { ...env, PORT: '0' } })).toEqual(refusal('another server'));
    await first.kill('SIGKILL');
    expect((await connect((await spawnServer(env)).url, kept.id)).view.ply).toBe(4);
  });
});

test("the store's files are for their owner alone, in an existing folder and from an earlier release too", async () => {
  const env = { DATA_DIR: tempDir() };
  chmodSync(env.DATA_DIR, 0o755);
  const modes = () => readdirSync(env.DATA_DIR).map((name) => statSync(join(env.DATA_DIR, name)).mode & 0o777);
  for (let start = 0; start < 2; start++) {
    const server = await spawnServer(env);
    await openTable(server.url);
    expect(modes()).toEqual([0o600, 0o600, 0o600, 0o600]);
    await server.kill('SIGKILL');
    for (const suffix of ['', '-wal', '-shm']) chmodSync(storeFile(env) + suffix, 0o644);
  }
});

test('every connection asks for a flush that reaches the drive, as macOS needs', async () => {
  const location = locationOf({ dataDir: tempDir() });
  await prepare(location);
  const { rows } = await atLocation(location, (db) =>
    sql`select * from pragma_fullfsync, pragma_synchronous`.execute(db),
  );
  expect(rows).toEqual([{ fullfsync: 1, synchronous: 2 }]);
});

describe("a folder that can't hold the games is named, with no stack", () => {
  const start = (DATA_DIR) => runCli(['serve'], { env: { DATA_DIR, PORT: '0' } });

  test('a file, or a path through one', () => {
    const file = join(tempDir(), 'letter.txt');
    writeFileSync(file, '');
    for (const path of [file, join(file, 'games')]) {
      expect(start(path).stderr).toMatch(/^rey-oculto: DATA_DIR: the games can't be kept in .*a file, not a folder\n$/);
    }
  });

  test.each([
    ['an empty one', () => {}],
    ['one with a store', (DATA_DIR) => prepare(locationOf({ dataDir: DATA_DIR }))],
  ])('a read-only folder: %s', async (_, fill) => {
    const DATA_DIR = join(tempDir(), 'games');
    mkdirSync(DATA_DIR);
    await fill(DATA_DIR);
    chmodSync(DATA_DIR, 0o555);
    onTestFinished(() => chmodSync(DATA_DIR, 0o755));
    // Root ignores modes until it gives that right up.
    const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
    const [program, ...args] = [...asUser, process.execPath, BIN];
    await expect(
      promisify(execFile)(program, args, { env: { PATH: process.env.PATH, DATA_DIR, PORT: '0' } }),
    ).rejects.toMatchObject({
      code: 1,
      stderr: `rey-oculto: DATA_DIR: the games can't be kept in ${DATA_DIR}: this user can't write there\n`,
    });
  });
});

describe('a deleted game leaves no text in the folder', () => {
  const allText = ({ DATA_DIR }) =>
    readdirSync(DATA_DIR)
      .map((name) => readFileSync(join(DATA_DIR, name), 'latin1'))
      .join();

  async function withAbuse() {
    const server = await spawnServer();
    const abusive = await openTable(server.url, { name: 'Rude', listed: true });
    // Other games' rows make SQLite move these between pages.
    for (const table of await playedTables(server.url, 12, { name: 'Polite', listed: true })) {
      await abusive.white.must('chat', { text: 'rude '.repeat(40) });
      await table.white.must('chat', { text: 'kind '.repeat(40) });
    }
    expect(allText(server.env)).toMatch(/Rude/);
    return { server, env: server.env, id: abusive.id };
  }

  test('after the server that ran beside the command has stopped', async () => {
    const { server, env, id } = await withAbuse();
    expect(runCli(['delete', id], { env }).status).toBe(0);
    expect(await server.kill('SIGINT')).toBe(0);
    expect([/rude/i.test(allText(env)), /kind kind/.test(allText(env))]).toEqual([false, true]);
    expect(existsSync(`${storeFile(env)}-purge`)).toBe(false);
  });

  test('at once when no server runs', async () => {
    const { server, env, id } = await withAbuse();
    await server.kill('SIGKILL');
    expect(runCli(['delete', id], { env }).status).toBe(0);
    expect([/rude/i.test(allText(env)), /kind kind/.test(allText(env))]).toEqual([false, true]);
  });
});

describe("another program's write lock", () => {
  async function locked() {
    const server = await spawnServer();
    const [table] = await playedTables(server.url, 1, { clock: { initial: 60, increment: 0 } });
    const other = openSqlite(storeFile(server.env)).exec('begin immediate');
    onTestFinished(() => void other.close());
    return { ...server, table, other };
  }

  test('leaves the server answering while a move waits, and the move is stored once the lock goes', async () => {
    const { url, table, other } = await locked();
    let answer;
    void table.white.codeFor('move', { ply: 4, move: 'a2a3' }).then((code) => (answer = code));
    await table.white.drain();
    expect((await request(url, '/healthz')).status).toBe(200);
    expect((await request(url, '/api/lobby')).status).toBe(200);
    expect(answer).toBeUndefined();
    other.exec('rollback');
    await expect.poll(() => answer).toBe('ok');
  });

  test('that stays makes moves unavailable, and nothing is lost', async () => {
    const { url, table, other } = await locked();
    expect(await table.white.codeFor('move', { ply: 4, move: 'a2a3' })).toBe('unavailable');
    expect((await request(url, '/readyz')).status).toBe(503);
    other.exec('rollback');
    await table.play('a2a3');
  });
});
