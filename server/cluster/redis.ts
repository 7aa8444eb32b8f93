import { Redis } from 'ioredis';
import type { Logger } from 'pino';

/**
 * A connection that fails at once while Redis is away, and comes back by itself. Nothing needs Redis to be right, only
 * to be quick, so the service starts and runs without it.
 */
export function connectRedis(url: string, log: Logger): Redis {
  const redis = new Redis(url, {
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
  redis.on('error', (error: Error) => {
    // Once for each absence, not for each attempt.
    if (!away) log.warn({ cause: error.message }, "REDIS_URL can't be reached; following the store instead");
    away = true;
  });
  redis.on('ready', () => {
    if (away) log.info('Redis is back');
    away = false;
  });
  return redis;
}
