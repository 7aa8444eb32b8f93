import { PostgresDialect, type Dialect, type Driver } from 'kysely';
import pg from 'pg';
import { certificateFault } from '../platform/certificates.js';
import { ClientWithSocket, driverWithTimeouts, socketOf } from './postgres-timeouts.js';

const CONNECT_MS = 3000;

/** How long a query or a transaction may keep its connection while players wait for it. */
const LEASE_MS = 4000;

/** `patient` lifts the time limits, for migrations and copies. */
export function postgresDialect(url: string, patient: boolean): Dialect {
  const pool = new pg.Pool({
    Client: ClientWithSocket,
    connectionString: url,
    application_name: 'rey-oculto',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    pipeline: !patient,
  });
  // An unheard error event would end the process. The query that was hit, if any, fails by itself.
  const ignore = () => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const config = { pool: { connect: () => pool.connect().catch(throwWithHint), end: () => pool.end() } };
  if (patient) return new PostgresDialect(config);

  endOverdueLeases(pool);
  return new (class extends PostgresDialect {
    override createDriver(): Driver {
      // A node that freezes in the middle of a commit must not keep other nodes waiting for its rows.
      return driverWithTimeouts(config.pool, LEASE_MS);
    }
  })(config);
}

/** The database as pg understands the address and the PG… variables, without the password. */
export function describePostgres(url: string): string {
  const { database = '', host, port } = new pg.Client(url);
  return `the PostgreSQL database ${database} on ${host}, port ${port}`;
}

function throwWithHint(error: NodeJS.ErrnoException): never {
  const hint = hintFor(error);
  if (hint) error.message += ` (${hint})`;
  throw error;
}

function hintFor(error: NodeJS.ErrnoException): string | null {
  const fault = certificateFault(error);
  if (fault === 'issuer') {
    return 'for a private CA, add sslrootcert=FILE with its certificate; sslmode=no-verify encrypts without checking';
  }
  if (fault === 'name') {
    return 'use the name in the certificate, or check only the CA with uselibpqcompat=true&sslmode=verify-ca';
  }
  if (error.message.includes('does not support SSL')) return 'to connect without TLS, set sslmode=disable';
  if (/no encryption|SSL off|SSL required/.test(error.message)) return 'if it wants TLS, add sslmode=verify-full';
  return error.message.includes('client password must be') ? 'the address has no password' : null;
}

/** pg's own `query_timeout` would return the connection to the pool with its query still running. */
function endOverdueLeases(pool: pg.Pool): void {
  const leases = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const cut = () => socketOf(client).destroy(new Error(`PostgreSQL did not answer within ${LEASE_MS} ms`));
    leases.set(client, setTimeout(cut, LEASE_MS));
  });
  pool.on('release', (_, client) => clearTimeout(leases.get(client)));
}
