/**
 * PostgreSQL's own time limits, on each statement and on each pause within a transaction. A pooler such as PgBouncer
 * refuses them as startup parameters, and lends each transaction another session, where a plain `SET` would miss ours and
 * leak into other programs'. So they are set once only in a session that is provably ours, and else in each transaction.
 */
import { Socket } from 'node:net';
import {
  CompiledQuery,
  PostgresDriver,
  type DatabaseConnection,
  type Driver,
  type PostgresPool,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';

const LIMITS = ['statement_timeout', 'idle_in_transaction_session_timeout'];

const COMMIT = CompiledQuery.raw('commit');

/** A client that brings its own socket, since pg gives no public access to the one that it would make. */
export class ClientWithSocket extends pg.Client {
  readonly socket: Socket;

  constructor(config?: pg.ClientConfig) {
    const socket = new Socket();
    super({ ...config, password: config?.password, stream: () => socket });
    this.socket = socket;
  }
}

export function socketOf(client: pg.ClientBase): Socket {
  if (client instanceof ClientWithSocket) return client.socket;
  throw new TypeError('the pool must make its clients with ClientWithSocket');
}

/** Does it only if the server sees this very socket as its client, and says whether it did. */
async function limitSession(client: pg.PoolClient, ms: number): Promise<boolean> {
  const { localAddress, localPort } = socketOf(client);
  const { rowCount } = await client.query(
    `select ${LIMITS.map((name) => `set_config('${name}', $1, false)`).join(', ')}
     where host(inet_client_addr()) = $2 and inet_client_port() = $3`,
    [String(ms), localAddress, localPort],
  );
  return rowCount === 1;
}

class LimitedConnection implements DatabaseConnection {
  inTransaction = false;

  constructor(
    readonly inner: DatabaseConnection,
    /** What each transaction must run first; nothing if the session has the limits. */
    private readonly setUp: readonly string[],
  ) {}

  begin({ isolationLevel, accessMode }: TransactionSettings): Promise<unknown> {
    const begin = ['begin', isolationLevel && `isolation level ${isolationLevel}`, accessMode]
      .filter(Boolean)
      .join(' ');
    return this.inner.executeQuery(CompiledQuery.raw([begin, ...this.setUp].join('; ')));
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.inTransaction || this.setUp.length === 0) return this.inner.executeQuery(query);
    // A lone statement gets a transaction of its own, all sent at once. If it fails, the commit rolls back.
    const steps = [this.begin({}), this.inner.executeQuery<Row>(query), this.inner.executeQuery(COMMIT)] as const;
    // The connection must not go back to the pool while one of them is still under way.
    await Promise.allSettled(steps);
    const [, result] = await Promise.all(steps);
    return result;
  }

  streamQuery<Row>(query: CompiledQuery, chunkSize?: number): AsyncIterableIterator<QueryResult<Row>> {
    return this.inner.streamQuery(query, chunkSize);
  }
}

/** A driver with both limits in force. They add no round trip to a query, as long as the clients pipeline. */
export function driverWithTimeouts(
  pool: { connect: () => Promise<pg.PoolClient>; end: PostgresPool['end'] },
  ms: number,
): Driver {
  const setLocal = LIMITS.map((name) => `set local ${name} = ${ms}`);
  const limited = new WeakSet<pg.PoolClient>();
  let direct = true;

  async function connect(): Promise<pg.PoolClient> {
    const client = await pool.connect();
    if (!direct || limited.has(client)) return client;
    try {
      if (await limitSession(client, ms)) limited.add(client);
      else direct = false;
      return client;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  const driver: Required<Driver> = new PostgresDriver({ pool: { connect, end: pool.end } });
  return {
    init: () => driver.init(),
    destroy: () => driver.destroy(),
    acquireConnection: async () => new LimitedConnection(await driver.acquireConnection(), direct ? [] : setLocal),
    releaseConnection: ({ inner }: LimitedConnection) => driver.releaseConnection(inner),
    async beginTransaction(connection: LimitedConnection, settings) {
      await connection.begin(settings);
      connection.inTransaction = true;
    },
    commitTransaction(connection: LimitedConnection) {
      connection.inTransaction = false;
      return driver.commitTransaction(connection.inner);
    },
    rollbackTransaction(connection: LimitedConnection) {
      connection.inTransaction = false;
      return driver.rollbackTransaction(connection.inner);
    },
    savepoint: (...args) => driver.savepoint(...args),
    rollbackToSavepoint: (...args) => driver.rollbackToSavepoint(...args),
    releaseSavepoint: (...args) => driver.releaseSavepoint(...args),
  };
}
