/** PostgreSQL's two time limits, on a direct connection and through a real PgBouncer in transaction mode. */
import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { postgresDialect } from '../../server/store/postgres.js';
import { runCli, spawnServer } from '../support/process.js';
import { tempDir } from '../support/server.js';
import { openTable } from '../support/table.js';
import { tableAcross } from './support/cluster.js';
import { startPgBouncer, startPostgres } from './support/services.js';

function openDb(url) {
  const db = new Kysely({ dialect: postgresDialect(url, false) });
  onTestFinished(() => db.destroy());
  return db;
}

async function openClient(url) {
  const client = await new pg.Client(url).on('error', () => {}).connect();
  onTestFinished(() => client.end());
  return client;
}

test('two nodes share one session of a pooler, leave no limit in it, and are backed up through it', async () => {
  const { url } = await startPgBouncer(await startPostgres(), 1);
  const env = { DATABASE_URL: url };
  const table = await tableAcross(await Promise.all([spawnServer(env), spawnServer(env)]), { dice: 'off' });
  await table.play('e2e4', 'e7e5');

  const other = await openClient(url);
  for (const limit of ['statement_timeout', 'idle_in_transaction_session_timeout']) {
    expect((await other.query(`show ${limit}`)).rows).toEqual([{ [limit]: '0' }]);
  }
  expect(runCli(['backup', join(tempDir(), 'copy')], { env }).stdout).toContain('Backed up 1 game');
});

describe.each([
  ['directly', (postgres) => postgres],
  ['through PgBouncer', (postgres) => startPgBouncer(postgres, 3)],
])('%s', (_, reach) => {
  async function start() {
    const postgres = await startPostgres();
    const sessions = async (where) => (await postgres.query(`select from pg_stat_activity where ${where}`)).rowCount;
    return { postgres, sessions, url: (await reach(postgres)).url };
  }

  test("both limits hold for a node's transactions and for its lone statements", async () => {
    const { postgres, url } = await start();
    const node = await spawnServer({ DATABASE_URL: url });
    await postgres.query(`
      create table seen (name text, statement text, idle text);
      create function note() returns trigger language plpgsql as $$ begin
        insert into seen values (tg_table_name, current_setting('statement_timeout'),
          current_setting('idle_in_transaction_session_timeout'));
        return null;
      end $$;
      create trigger note after insert on events execute function note();
      create trigger note after insert on presence execute function note()`);
    await openTable(node.url);
    await expect
      .poll(async () => (await postgres.query('select distinct * from seen order by name')).rows)
      .toEqual(['events', 'presence'].map((name) => ({ name, statement: '4s', idle: '4s' })));
  });

  test('a statement that hangs is ended on the server too', async () => {
    const { sessions, url } = await start();
    const db = openDb(url);
    await expect(sql`select pg_sleep(600)`.execute(db)).rejects.toThrow(/did not answer|statement timeout/);
    await expect.poll(() => sessions("wait_event = 'PgSleep'")).toBe(0);
    expect((await sql`select 1 as one`.execute(db)).rows).toEqual([{ one: 1 }]);
  });

  test('a node that freezes in the middle of a commit lets go of its rows', async () => {
    const { postgres, sessions, url } = await start();
    const node = await spawnServer({ DATABASE_URL: url });
    const table = await openTable(node.url, { dice: 'off' });
    const blocker = await openClient(postgres.url);
    await blocker.query('begin; lock events in share mode');
    table.white.socket.emit('move', { ply: 0, move: 'e2e4' }, () => {});
    await expect.poll(() => sessions("wait_event_type = 'Lock'")).toBe(1);
    node.child.kill('SIGSTOP');
    await blocker.query('commit');

    await blocker.query('begin; lock events in share mode');
    expect((await blocker.query(`select from events where body like '%"moved"%'`)).rowCount).toBe(0);
  });

  test("errors keep PostgreSQL's code, also those of a lone statement's commit, and savepoints work", async () => {
    const db = openDb((await start()).url);
    await sql`create table numbers (n integer unique deferrable initially deferred)`.execute(db);
    const insert = (to, ...values) =>
      to
        .insertInto('numbers')
        .values(values.map((n) => ({ n })))
        .execute();
    await expect(insert(db, 'one')).rejects.toMatchObject({ code: '22P02' });
    await expect(insert(db, 1, 1)).rejects.toMatchObject({ code: '23505' });
    await expect(db.transaction().execute((trx) => insert(trx, 2, 2))).rejects.toMatchObject({ code: '23505' });

    const trx = await db.startTransaction().setIsolationLevel('repeatable read').execute();
    expect((await sql`show transaction_isolation`.execute(trx)).rows).toEqual([
      { transaction_isolation: 'repeatable read' },
    ]);
    await insert(trx, 3);
    const marked = await trx.savepoint('mark').execute();
    await insert(marked, 4);
    await marked.rollbackToSavepoint('mark').execute();
    await trx.commit().execute();
    expect(await db.selectFrom('numbers').selectAll().execute()).toEqual([{ n: 3 }]);
  });
});

test('on a direct connection a lone statement is sent alone', async () => {
  const postgres = await startPostgres();
  await sql`select 1`.execute(openDb(postgres.url));
  const { rows } = await postgres.query("select query from pg_stat_activity where application_name = 'rey-oculto'");
  expect(rows).toEqual([{ query: 'select 1' }]);
});

test('with something in between, the limits cost no round trip', async () => {
  const postgres = await startPostgres();
  let [trips, answered, held] = [0, true, false];
  const relay = createServer((near) => {
    const far = createConnection(postgres.port, '127.0.0.1');
    near.on('data', (data) => {
      if (answered) trips++;
      answered = false;
      far.write(data);
      if (data.includes('commit')) far.resume();
      else if (held) far.pause();
    });
    far.on('data', (data) => (answered = near.write(data)));
    for (const end of [near, far]) end.on('error', () => {}).on('close', () => [near, far].map((it) => it.destroy()));
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  const db = openDb(`postgres://rey@127.0.0.1:${relay.address().port}/postgres`);
  const query = sql`select ${1}::integer`;
  await query.execute(db);

  trips = 0;
  await db.transaction().execute((trx) => query.execute(trx));
  expect(trips).toBe(3);

  // No answer gets through before the commit is sent, so this ends only if nothing waits for one.
  [trips, held] = [0, true];
  await query.execute(db);
  expect(trips).toBe(1);
});
