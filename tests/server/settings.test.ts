/** A setting as people type it is understood, or refused by name; and no failure at start ends in a stack. */
import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readConfig } from '../../server/platform/settings/config.js';
import { request } from '../support/client.js';
import { BIN, runCli, spawnServer } from '../support/process.js';
import { tempDir } from '../support/server.js';

const DATABASE_URL = 'postgres://rey@127.0.0.1/games';

/** `NODE_OPTIONS` that run this code before the program. */
const preload = (code) => `--import=data:text/javascript,${encodeURIComponent(code)}`;

describe('understood', () => {
  const PLAIN = {
    PORT: '8080',
    HOST: '0.0.0.0',
    DATA_DIR: '/srv/my games',
    DATABASE_URL,
    REDIS_URL: 'redis://127.0.0.1:6379',
    PUBLIC_URL: 'https://example.org/chess',
    RATE_LIMITS: 'off',
    BOT_THREADS: '7',
    LOG_LEVEL: 'warn',
  };

  test.each(['"%"', "'%'", '“%”', '`%`', '% ', '\t%', '%\r', '%\n', ' "%"\r', `"'%'"`, '" % "'])(
    'every setting written as %j',
    (form) => {
      const typed = Object.entries(PLAIN).map(([name, value]) => [name, form.replace('%', value)]);
      expect(readConfig(Object.fromEntries(typed))).toEqual(readConfig(PLAIN));
    },
  );

  test.each(['', '""', "''", ' ', '\r'])('%j counts as unset', (blank) => {
    const names = [...Object.keys(PLAIN), 'TRUST_PROXY'];
    expect(readConfig(Object.fromEntries(names.map((name) => [name, blank])))).toEqual(readConfig({}));
  });

  test.each([
    ['\uFEFFPORT', '81', { port: 81 }],
    ['PORT ', ' 81', { port: 81 }],
    ['HOST', '[::1]', { host: '::1' }],
    ['HOST', '::', { host: '::' }],
    ['HOST', 'fe80::1%enP4p1', { host: 'fe80::1%enP4p1' }],
    ['HOST', 'LocalHost', { host: '127.0.0.1' }],
    ['HOST', 'my_box.lan', { host: 'my_box.lan' }],
    ...['OFF', 'false', 'No'].map((word) => ['RATE_LIMITS', word, { rateLimits: false }]),
    ...['On', 'TRUE', 'yes'].map((word) => ['RATE_LIMITS', word, { rateLimits: true }]),
    ['LOG_LEVEL', 'DEBUG', { logLevel: 'debug' }],
    ['LOG_LEVEL', 'Warning', { logLevel: 'warn' }],
    ['LOG_LEVEL', 'off', { logLevel: 'silent' }],
    ['PUBLIC_URL', 'HTTPS://Example.org/Chess//', { publicUrl: 'https://example.org/Chess/' }],
    ['REDIS_URL', 'REDISS://:Sesame@host', { redisUrl: 'rediss://:Sesame@host' }],
    ['DATABASE_URL', 'PostgreSQL://Rey@host/Games', { databaseUrl: 'postgresql://Rey@host/Games' }],
  ])('%j = %j', (name, value, expected) => {
    expect(readConfig({ DATABASE_URL, [name]: value })).toMatchObject(expected);
  });

  test.each([
    ...["/srv/players'", 'C:\\Users\\JOSE~1\\data', '\\\\nas\\c$\\data', 'club#2', '100%', '../ajedrez ♞'].map(
      (path) => ['DATA_DIR', 'dataDir', path],
    ),
    ...[
      'postgres:///games?host=/var/run/postgresql',
      'postgres://rey:pw@/games?host=/cloudsql/a:b:c',
      'postgres://%2Fvar%2Frun%2Fpostgresql/games',
      'postgres://rey@azure:p@ss w%rd"@[::1]:5432/my@games',
      "postgres://host/games?user=rey@azure&password=it's'",
      'postgres://host/games?ssl=true',
      'postgres://host/games?ssl=require&sslmode=require',
    ].map((url) => ['DATABASE_URL', 'databaseUrl', url]),
    ['REDIS_URL', 'redisUrl', 'redis://rey:p%25@ss@[::1]:6379/2?family=6'],
  ])('%s keeps an odd but right value as it is: %s %s', (name, field, value) => {
    expect(readConfig({ DATABASE_URL, [name]: value })[field]).toBe(value);
  });

  test.each([
    ['"Loopback"', true],
    ['localhost', true],
    ['10.0.0.0/8 127.0.0.1', true],
    ['10.0.0.0/8, loopback,', true],
    ['True', true],
    ['10.0.0.0/255.0.0.0', false],
    ...['FALSE', 'off', 'No', 'none', '0'].map((word) => [word, false]),
  ])('TRUST_PROXY = %j believes a proxy on this machine: %s', (TRUST_PROXY, believed) => {
    expect(readConfig({ TRUST_PROXY }).trustProxy('127.0.0.1', 0)).toBe(believed);
  });
});

test.each(
  Object.entries({
    PORT: ['"3000', '3000 # web', ':3000', '65536'],
    HOST: ['0.0.0.0:3000', '[::]:3000', '*'],
    DATA_DIR: [
      ...['"/srv/games', '/srv/games"', `"/srv/games'`, '"/srv/games" # here', '/srv/games # here'],
      ...['$HOME/games', '${STATE}/games', '%APPDATA%\\games', '~rey/games', '/srv/a\nPORT=1'],
      ...['postgres://rey:sesame@host/games', 'file:games.db', ':memory:'],
    ],
    DATABASE_URL: [
      ...['#', '/', '?'].flatMap((mark) => ['open', '12'].map((a) => `postgres://rey:${a}${mark}sesame@host/games`)),
      ...['postgres://rey:a@b/sesame@host/games', 'postgres://host:port/games', 'host=db password=sesame'],
      ...['postgres://host/games?ssl=false', 'postgres://host/games?port=99999', `"${DATABASE_URL}`],
    ],
    REDIS_URL: ['host:6379', 'redis:host', 'redis://:100%sesame@host', 'redis://rey:12/sesame@host'],
    PUBLIC_URL: ['https://example.org/chess"', 'https://a.example/x, https://b.example', 'https://example.org # us'],
    TRUST_PROXY: ['on', '*', ',', '8080', '1,2', '127.0.0.1:80'],
    RATE_LIMITS: ['1', '100'],
    BOT_THREADS: ['auto', '1.5'],
    LOG_LEVEL: ['constructor'],
  }).flatMap(([name, values]) => values.map((value) => [name, value])),
)('%s = %j is refused by name, on one line, and not repeated', (name, value) => {
  expect(() => readConfig({ DATABASE_URL, [name]: value })).toThrow(new RegExp(`^${name} must (?!.*sesame).*$`));
});

describe('a real start', () => {
  test('takes settings as --env-file passes them from Windows, and says where the games are', async () => {
    const HOME = tempDir();
    const server = await spawnServer({ HOME, DATA_DIR: '"~/my games"\r', PORT: '"0"\r', HOST: "'localhost' " });
    expect(server.output()).toContain(`\nGames are stored in ${join(HOME, 'my games')}\n`);
    expect(readdirSync(join(HOME, 'my games'))).toContain('rey-oculto.sqlite');
  });

  test('takes a folder with a suspicious name if it exists', async () => {
    const DATA_DIR = join(tempDir(), 'club #2 $money');
    expect(runCli([], { env: { DATA_DIR, PORT: '0' } }).stderr).toMatch(/^rey-oculto: DATA_DIR must /);
    mkdirSync(DATA_DIR);
    expect((await spawnServer({ DATA_DIR })).output()).toContain(`Games are stored in ${DATA_DIR}\n`);
  });

  test('goes on where the network interfaces may not be listed', async () => {
    const NODE_OPTIONS = preload(`
      import os from 'node:os';
      import net from 'node:net';
      import { syncBuiltinESMExports } from 'node:module';
      const { address } = net.Server.prototype;
      // It stays on loopback, and only seems to listen everywhere once it is asked for its message.
      net.Server.prototype.address = function () {
        return { ...address.call(this), ...(new Error().stack.split('\\n')[2].includes('/serve.js') && { address: '::' }) };
      };
      os.networkInterfaces = () => { throw new Error('not allowed'); };
      syncBuiltinESMExports();`);
    const server = await spawnServer({ NODE_OPTIONS });
    expect(server.output()).toMatch(/is ready at \S+\nGames are stored in /);
    expect((await request(server.url, '/readyz')).status).toBe(200);
  });

  const failListen = (code) =>
    preload(`import net from 'node:net'; net.Server.prototype.listen = function () { ${code} };`);

  test.each([
    [
      'an old Node',
      { NODE_OPTIONS: preload("Object.defineProperty(process.versions, 'node', { value: '20.9.0' })") },
      'needs Node.js 20.19',
    ],
    ["another machine's address", { HOST: '192.0.2.1' }, 'HOST 192.0.2.1 is not an address of this machine'],
    [
      'no files left to open',
      { NODE_OPTIONS: failListen("setInterval(() => {}, 1000); this.emit('error', new Error('listen EMFILE'));") },
      'could not listen on HOST 127.0.0.1 and PORT 0: listen EMFILE',
    ],
    [
      'an error that nobody can catch',
      { NODE_OPTIONS: failListen("setImmediate(() => { throw new Error('out of the blue'); });") },
      'could not start: out of the blue',
    ],
  ])('with %s, it ends with one line', (_, env, message) => {
    const { status, stderr } = runCli([], { env: { PORT: '0', DATA_DIR: tempDir(), ...env } });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^rey-oculto: .*\n$/)]);
    expect(stderr).toContain(message);
  });

  test('with its output on a full disk, it ends with one line', () => {
    const full = openSync('/dev/full', 'w');
    const env = { PORT: '0', DATA_DIR: tempDir(), LOG_LEVEL: 'info' };
    const options = { env, stdio: ['ignore', full, 'pipe'], encoding: 'utf8', timeout: 100_000 };
    const { status, stderr } = spawnSync(process.execPath, [BIN], options);
    closeSync(full);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^rey-oculto: .*ENOSPC.*\n$/)]);
  });
});
