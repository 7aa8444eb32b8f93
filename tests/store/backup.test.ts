import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, truncateSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyTable, tablesOf } from '../../server/store/copy.js';
import { atLocation, locationOf, prepare } from '../../server/store/database.js';
import { connect, request } from '../support/client.js';
import { command } from '../support/command.js';
import { BIN, spawnServer } from '../support/process.js';
import { startServer, tempDir } from '../support/server.js';
import { inSqlite, playedTables, refusal, storeFile, zeroPage } from './support.js';

const newFolder = () => ({ DATA_DIR: join(tempDir(), 'new') });
const newFile = () => join(tempDir(), 'backup.sqlite');
const RELEASED = new URL('stored/format-1.sqlite', import.meta.url);

async function stoppedServer(games, killed = false) {
  const server = await (killed ? spawnServer() : startServer());
  const tables = await playedTables(server.url, games, { name: 'Pere', clock: { initial: 600, increment: 0 } });
  for (const table of tables) await table.white.must('chat', { text: 'hola '.repeat(50) });
  await (killed ? server.kill() : server.close());
  return { env: server.env, ids: tables.map(({ id }) => id) };
}

async function expectWhole(file, ids) {
  const env = newFolder();
  expect((await command(['restore', file], { env })).stdout).toBe(`Restored ${ids.length} games from ${file}\n`);
  const { url } = await startServer({ env });
  for (const id of ids)
    expect((await request(url, `/api/games/${id}`)).body).toMatchObject({ ply: 4, phase: 'playing' });
  return url;
}

describe('restore', () => {
  async function expectRefused(bytes, cause) {
    const [file, env] = [newFile(), newFolder()];
    writeFileSync(file, bytes);
    expect(await command(['restore', file], { env })).toEqual(refusal(cause));
    expect(existsSync(env.DATA_DIR)).toBe(false);
  }

  test('changes nothing for a backup that is cut short or altered, and says why', async () => {
    const file = newFile();
    await command(['backup', file], await stoppedServer(8));
    const whole = readFileSync(file);
    for (const lost of [5, 4096, whole.length - 50]) await expectRefused(whole.subarray(0, -lost), 'cut short');
    await expectRefused('', 'no rey-oculto store');
    await expectRefused(Buffer.from(whole.toString('latin1').replace('e2e4', 'e2e3'), 'latin1'), 'checksum');
  });

  test('checks a backup that has no checksum by its length, its pages and its games', async () => {
    const whole = readFileSync(RELEASED);
    await expectRefused(whole.subarray(0, -5), 'cut short');
    for (const [damage, cause] of [
      [(file) => zeroPage(file, 'events', []), /damaged|malformed/],
      [(file) => inSqlite(file, (db) => db.exec('delete from events where seq = 3')), /is not whole/],
      [(file) => inSqlite(file, (db) => db.exec(`update events set body = '[{' where seq = 3`)), /is not whole/],
      [(file) => inSqlite(file, (db) => db.exec('delete from games')), /is not whole/],
    ]) {
      const [file, env] = [newFile(), newFolder()];
      writeFileSync(file, whole);
      damage(file);
      expect(await command(['restore', file], { env })).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(cause),
      });
      expect(existsSync(env.DATA_DIR)).toBe(false);
    }
  });

  test("takes all of a killed server's store, its -wal included, and leaves both files as they were", async () => {
    const { env, ids } = await stoppedServer(10, true);
    const files = () => ['', '-wal'].map((suffix) => readFileSync(storeFile(env) + suffix, 'latin1'));
    const before = files();
    await expectWhole(storeFile(env), ids);
    expect(files()).toEqual(before);
  });

  test("refuses a running server's store, whose files can't be copied at one moment", async () => {
    const { env } = await startServer();
    expect(await command(['restore', storeFile(env)], { env: newFolder() })).toEqual(refusal('in use by a server'));
  });

  test('refuses the file of a server in use that came without its -wal, unless told to salvage it', async () => {
    const { env, ids } = await stoppedServer(2);
    const server = await spawnServer(env);
    const [latest] = await playedTables(server.url, 1);
    const bytes = readFileSync(storeFile(env));
    await expectRefused(bytes, '-wal file that holds its latest games');

    const copied = { DATA_DIR: tempDir() };
    writeFileSync(storeFile(copied), bytes);
    for (const name of ['backup', 'export'])
      expect(await command([name, newFile()], { env: copied })).toEqual(
        refusal('-wal file that holds its latest games'),
      );
    expect((await command(['restore', '--salvage', storeFile(copied)], { env: newFolder() })).stdout).toMatch(
      /^Restored 2 games .*\nLeft out the latest games and moves/,
    );
    expect((await startServer({ env: copied })).logs.join()).toContain('-wal file that holds its latest games');

    await server.kill('SIGINT');
    await expectWhole(storeFile(env), [...ids, latest.id]);
  });

  test("refuses an older release's file that has nothing in it without its -wal", async () => {
    const location = locationOf({ dataDir: tempDir() });
    await prepare(location, 5);
    await expectRefused(readFileSync(location.file), 'they are in its -wal file');
  });

  test("takes a killed server's store whose -wal a command has since moved into it", async () => {
    const { env, ids } = await stoppedServer(2, true);
    expect((await command(['export'], { env })).status).toBe(0);
    expect(existsSync(`${storeFile(env)}-wal`)).toBe(false);
    await expectWhole(storeFile(env), ids);
  });

  test('takes a backup that has since served as a store', async () => {
    const { env, ids } = await stoppedServer(2);
    const reused = { DATA_DIR: tempDir() };
    await command(['backup', storeFile(reused)], { env });
    const server = await startServer({ env: reused });
    const [table] = await playedTables(server.url, 1);
    await server.close();
    await expectWhole(storeFile(reused), [...ids, table.id]);
  });

  test("names another program's table that it leaves out", async () => {
    const file = newFile();
    copyFileSync(RELEASED, file);
    inSqlite(file, (db) => db.exec('create table visitors (name)'));
    expect((await command(['restore', file], { env: newFolder() })).stdout).toContain('Left out the table "visitors"');
  });
});

test.each(['export', 'backup', 'backup --salvage'])(
  '%s names the file that has no room, and leaves nothing of it',
  async (line) => {
    const { url, env } = await startServer();
    await playedTables(url, 4);
    const folder = tempDir();
    const file = join(folder, 'copy');
    // A limit on the size of files stands in for a full disk.
    const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, BIN, ...line.split(' '), file];
    const { status, stderr } = spawnSync('sh', limited, { env: { PATH: process.env.PATH, ...env }, encoding: 'utf8' });
    expect([status, readdirSync(folder)]).toEqual([1, []]);
    expect(stderr).toContain(`could not write ${file}: `);
    expect(stderr).not.toContain('DATA_DIR');
  },
);

test('a table that a later migration adds is copied without being listed anywhere', async () => {
  const locations = [locationOf({ dataDir: tempDir() }), locationOf({ dataDir: tempDir() })];
  for (const location of locations) {
    await prepare(location);
    inSqlite(location.file, (db) => db.exec('create table later (a, b, primary key (b, a)); create table keyless (a)'));
  }
  const numbers = 'with recursive n(i) as (select 1 union all select i + 1 from n where i < 1200)';
  inSqlite(locations[0].file, (db) =>
    db.exec(`${numbers} insert into later select i, i % 7 from n; insert into keyless select a from later`),
  );
  await atLocation(locations[0], (from) =>
    atLocation(locations[1], async (to) => {
      for (const table of await tablesOf(to)) await copyTable(from, to, table);
    }),
  );
  const rows = ({ file }) =>
    inSqlite(file, (db) => ['later', 'keyless'].map((name) => db.prepare(`select * from ${name} order by a`).all()));
  expect(rows(locations[1])).toEqual(rows(locations[0]));
  expect(rows(locations[1]).map(({ length }) => length)).toEqual([1200, 1200]);
});

describe('a damaged store', () => {
  async function salvaged(env) {
    const file = newFile();
    expect(await command(['backup', file], { env })).toEqual(refusal('backup --salvage'));
    expect(existsSync(file)).toBe(false);
    const { status, stdout } = await command(['backup', '--salvage', file], { env });
    expect(status).toBe(0);
    const listed = (what) => [...stdout.matchAll(new RegExp(`^Left out ${what} (\\w+):`, 'gm'))].map(([, id]) => id);
    return { file, games: listed('game'), chats: listed('the chat of game') };
  }

  test('is salvaged on request, with every game either whole or listed', async () => {
    const { env, ids } = await stoppedServer(30);
    const hit = zeroPage(storeFile(env), 'events', ids);
    const { file, games } = await salvaged(env);
    expect(games).toEqual(expect.arrayContaining(hit));
    // The games on either side of the page can't be shown to end before it.
    expect(games.length).toBeLessThanOrEqual(hit.length + 2);
    await expectWhole(
      file,
      ids.filter((id) => !games.includes(id)),
    );
  });

  test('loses no game with its summaries, its chat or its service time', async () => {
    const { env, ids } = await stoppedServer(30);
    zeroPage(storeFile(env), 'service_time', []);
    zeroPage(storeFile(env), 'games', []);
    const hit = zeroPage(storeFile(env), 'chat', ids);
    const { file, games, chats } = await salvaged(env);
    expect([games, chats]).toEqual([[], expect.arrayContaining(hit)]);
    const url = await expectWhole(file, ids);
    expect((await connect(url, ids[0])).view.clock.remaining.white).toBeGreaterThan(500_000);
  });

  test('is salvaged when its file has lost its end', async () => {
    const { env, ids } = await stoppedServer(30);
    truncateSync(storeFile(env), statSync(storeFile(env)).size - 2 * 4096);
    const { file, games } = await salvaged(env);
    expect(games.length).toBeLessThan(15);
    await expectWhole(
      file,
      ids.filter((id) => !games.includes(id)),
    );
  });
});
