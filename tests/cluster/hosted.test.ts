/** PostgreSQL and Redis as providers set them up: with TLS, a private CA, and users with few rights. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { createServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCli, spawnServer } from '../support/process.js';
import { manualTime, startServer } from '../support/server.js';
import { privateCertificate } from './support/certificates.js';
import { tableAcross } from './support/cluster.js';
import { giveToPostgres } from './support/daemons.js';
import { startPostgres, startRedis } from './support/services.js';

describe('PostgreSQL', () => {
  function refusal(DATABASE_URL) {
    const { status, stderr } = runCli([], { env: { DATABASE_URL, PORT: '0' } });
    expect(status).toBe(1);
    expect(stderr).not.toMatch(/sesame|^\s+at /m);
    return /^rey-oculto: DATABASE_URL.*/m.exec(stderr)?.[0];
  }

  async function requireLogin(postgres, rule) {
    const [{ hba_file: file }] = (await postgres.query('show hba_file')).rows;
    writeFileSync(file, `${rule}\n`);
    await postgres.stop();
    await postgres.start();
  }

  test('is named in the start-up message, without its password', async () => {
    const { port } = await startPostgres();
    const node = await spawnServer({
      DATABASE_URL: `"POSTGRES://rey:open%23sesame@127.0.0.1:${port}/postgres?password=sesame"\r`,
    });
    expect(node.output()).toContain(`Games are stored in the PostgreSQL database postgres on 127.0.0.1, port ${port}`);
    expect(node.output()).not.toContain('sesame');
  });

  test('with a private CA, each refusal names a remedy that works', async () => {
    const postgres = await startPostgres();
    const at = (host, query) => `postgres://rey:sesame@${host}:${postgres.port}/postgres?${query}`;
    expect(refusal(at('localhost', 'sslmode=require'))).toContain('sslmode=disable');

    const { dir, ca, cert, key } = privateCertificate();
    for (const path of [dir, cert, key]) giveToPostgres(path);
    for (const setting of [`ssl_cert_file = '${cert}'`, `ssl_key_file = '${key}'`, 'ssl = on']) {
      await postgres.query(`alter system set ${setting}`);
    }
    await requireLogin(postgres, 'hostssl all all 127.0.0.1/32 trust');

    expect(refusal(at('localhost', ''))).toContain('add sslmode=verify-full');
    expect(refusal(at('localhost', 'ssl=require'))).toContain('sslmode=verify-full');
    expect(refusal(at('localhost', 'sslmode=require'))).toMatch(/sslrootcert=FILE.*sslmode=no-verify/);
    expect(refusal(at('localhost', `sslrootcert=${dir}/missing.pem`))).toContain('missing.pem');
    expect(refusal(at('127.0.0.1', `sslrootcert=${ca}`))).toContain('uselibpqcompat=true&sslmode=verify-ca');
    for (const DATABASE_URL of [
      at('localhost', `sslmode=require&sslrootcert=${ca}`),
      at('localhost', 'sslmode=no-verify'),
      at('127.0.0.1', `sslrootcert=${ca}&uselibpqcompat=true&sslmode=verify-ca`),
    ]) {
      await (await spawnServer({ DATABASE_URL })).kill();
    }
  });

  test('names a store that is there but takes no writes, as on a standby', async () => {
    const postgres = await startPostgres();
    await (await spawnServer({ DATABASE_URL: postgres.url })).kill();
    await postgres.query('alter database postgres set default_transaction_read_only = on');
    expect(refusal(postgres.url)).toContain('read-only');
  });

  test('names a server that is no PostgreSQL', async () => {
    expect(refusal(`postgres://rey:sesame@127.0.0.1:${(await startRedis()).port}/games`)).toMatch(/terminated/i);
  });

  test('names a missing database, missing rights, and a missing or wrong password', async () => {
    const postgres = await startPostgres();
    const as = (user, database = 'postgres') => `postgres://${user}@127.0.0.1:${postgres.port}/${database}`;
    await postgres.query("create user guest password 'sesame'; revoke create on schema public from public");
    expect(refusal(as('rey', 'nothing'))).toContain('database "nothing" does not exist');
    expect(refusal(as('guest'))).toContain('permission denied');
    await requireLogin(postgres, 'host all all 127.0.0.1/32 scram-sha-256');
    expect(refusal(as('guest'))).toContain('the address has no password');
    expect(refusal(as('guest:open-sesame'))).toContain('password authentication failed');
  });
});

describe('Redis', () => {
  const cli = ({ port }, ...args) => String(execFileSync('redis-cli', ['-p', port, ...args]));
  const listeners = (redis, { id }) => Number(cli(redis, 'pubsub', 'numsub', `rey-oculto:game:${id}`).split('\n')[1]);

  test('is reached through a TLS front that routes by name, and a private CA gets a hint', async () => {
    const [postgres, redis] = [await startPostgres(), await startRedis()];
    const { ca, cert, key } = privateCertificate();
    const front = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (near) => {
      if (near.servername !== 'localhost') return void near.destroy();
      const far = createConnection(redis.port, '127.0.0.1');
      near.pipe(far).pipe(near);
      for (const end of [near, far]) end.on('error', () => [near, far].map((it) => it.destroy()));
    }).listen(0, '127.0.0.1');
    await once(front, 'listening');
    onTestFinished(() => void front.close());
    const env = { DATABASE_URL: postgres.url, REDIS_URL: `REDISS://localhost:${front.address().port}` };

    const plain = await spawnServer({ ...env, REDIS_URL: env.REDIS_URL.replace('REDISS', 'redis') });
    await expect.poll(plain.output).toContain("REDIS_URL can't be reached");
    const doubter = await spawnServer(env);
    await expect.poll(doubter.output).toContain('NODE_EXTRA_CA_CERTS');
    const node = await spawnServer({ ...env, NODE_EXTRA_CA_CERTS: ca });
    const table = await tableAcross([node, node]);
    await expect.poll(() => listeners(redis, table)).toBe(1);
  });

  async function withUser(...rights) {
    const [postgres, redis] = [await startPostgres(), await startRedis()];
    expect(cli(redis, 'acl', 'setuser', 'rey', 'on', '>sesame', ...rights)).toBe('OK\n');
    return { redis, env: { DATABASE_URL: postgres.url, REDIS_URL: redis.url.replace('//', '//rey:sesame@') } };
  }

  test.each([
    ['no channels', ['~*', '+@all', 'resetchannels']],
    ['no right to publish', ['~*', '&*', '+@all', '-publish']],
    ['no right to subscribe', ['~*', '&*', '+@all', '-subscribe']],
  ])('with a user who has %s, nodes say so once and follow the store as they do without Redis', async (_, rights) => {
    const { redis, env } = await withUser(...rights);
    // With the time of day standing still, the slow look at the store that goes with Redis never comes.
    const time = manualTime();
    const nodes = [await startServer({ env, time }), await startServer({ env, time })];
    const warnings = ({ logs }) => logs.filter((line) => line.includes('may not publish or subscribe'));
    for (const node of nodes) await expect.poll(() => warnings(node)).toEqual([expect.stringContaining('NOPERM')]);
    const table = await tableAcross(nodes, { dice: 'off' });
    await table.play('e2e4', 'e7e5');
    for (const node of nodes) expect(warnings(node)).toEqual([expect.not.stringMatching(`${table.id}|sesame`)]);

    cli(redis, 'acl', 'setuser', 'rey', '&*', '+@pubsub');
    await expect.poll(() => listeners(redis, table)).toBe(2);
    await table.play('g1f3');
  });

  test('a user who may not keep the counts of the limits is logged', async () => {
    const { env } = await withUser('&*', '+@all', 'resetkeys');
    const node = await spawnServer({ ...env, RATE_LIMITS: 'on' });
    await expect.poll(node.output).toMatch(/NOPERM.*each node counts limits alone/);
  });

  test('the rights on the hosting page are enough', async () => {
    const page = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
    const { redis, env } = await withUser(.../`(~rey-oculto:\*[^`]*)`/.exec(page)[1].split(' '));
    const nodes = await Promise.all([1, 2].map(() => spawnServer({ ...env, RATE_LIMITS: 'on' })));
    const table = await tableAcross(nodes, { dice: 'off' });
    await table.play('e2e4', 'e7e5');
    await expect.poll(() => listeners(redis, table)).toBe(2);
    await expect.poll(() => cli(redis, 'keys', 'rey-oculto:limits:node:*').trim().split('\n')).toHaveLength(2);
    expect(cli(redis, 'acl', 'log').trim()).toBe('');
  });
});
