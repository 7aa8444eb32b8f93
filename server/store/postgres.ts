import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';

const CONNECT_MS = 3000;

/** How long a query or a transaction may keep its connection while players wait for it. */
const LEASE_MS = 4000;

/** `patient` lifts the time limits, for migrations and copies. */
export function postgresDialect(url: string, patient: boolean): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'rey-oculto',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    // A node that freezes in the middle of a commit must not keep other nodes waiting for its rows.
    ...(!patient && { statement_timeout: LEASE_MS, idle_in_transaction_session_timeout: LEASE_MS }),
  });
  // An unheard error event would end the process. The query that was hit, if any, fails by itself.
  const ignore = () => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  if (!patient) endOverdueLeases(pool);
  return new PostgresDialect({ pool });
}

/** pg's own `query_timeout` would return the connection to the pool with its query still running. */
function endOverdueLeases(pool: pg.Pool): void {
  const leases = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const cut = () => client.connection.stream.destroy(new Error(`PostgreSQL did not answer within ${LEASE_MS} ms`));
    leases.set(client, setTimeout(cut, LEASE_MS));
  });
  pool.on('release', (_, client) => clearTimeout(leases.get(client)));
}
