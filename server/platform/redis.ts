import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { certificateFault } from './certificates.js';
import { describe } from './errors.js';

const REFUSALS = {
  feed: 'REDIS_URL may not publish or subscribe; following the store instead. Its user needs &rey-oculto:* +@pubsub',
  limits: 'REDIS_URL may not keep counts; each node counts limits alone. Its user needs ~rey-oculto:* and scripts',
};
type Use = keyof typeof REFUSALS;

const HINTS = {
  issuer: "for a private CA, set NODE_EXTRA_CA_CERTS to its certificate's file",
  name: "use the host name that is in the server's certificate",
};

/** Logs that Redis answered a command with an error. Getting no answer is logged by the connection itself. */
export function reportRefusal(redis: Redis, use: Use, error: unknown): void {
  // Only the error's code: the rest may name a game's channel or a client's address.
  if (error instanceof Error && error.name === 'ReplyError') redis.emit('refused', use, error.message.split(' ')[0]);
}

/** Node names the host in the handshake (SNI) only when told to, and hosted services route by it. Never an address. */
function tlsOptions(url: string) {
  const { protocol, hostname } = new URL(url);
  const named = protocol === 'rediss:' && !hostname.startsWith('[') && isIP(hostname) === 0;
  return named ? { tls: { servername: hostname } } : {};
}

/**
 * A connection that fails at once while Redis is away, and comes back by itself. Nothing needs Redis to be right, only
 * to be quick, so the service starts and runs without it.
 */
export function connectRedis(url: string, logger: Logger): Redis {
  const redis = new Redis(url, {
    ...tlsOptions(url),
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    autoResubscribe: false,
    connectTimeout: 2000,
    commandTimeout: 1000,
    disconnectTimeout: 100,
    retryStrategy: (attempts) => Math.min(100 * attempts, 1000),
  });
  let away = false;
  const refused = new Set<Use>();
  redis.on('refused', (use: Use, cause: string) => {
    if (!refused.has(use)) logger.warn({ cause }, REFUSALS[use]);
    refused.add(use);
  });
  const lose = (error: Error) => {
    const fault = certificateFault(error);
    const details = { cause: describe(error), ...(fault && { hint: HINTS[fault] }) };
    // Once for each absence, not for each attempt.
    if (!away) logger.warn(details, "REDIS_URL can't be reached; following the store instead");
    away = true;
  };
  redis.on('error', lose);
  // A server that wants TLS, or is no Redis, may just hang up, which raises no error.
  redis.on('reconnecting', () => lose(new Error('the server closed the connection')));
  redis.on('ready', () => {
    if (away) logger.info('Redis is back');
    away = false;
    refused.clear();
  });
  return redis;
}
