/** Fastify and Socket.IO: the two servers that face the network, with all that guards them. */
import type { FastifyInstance } from 'fastify';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Config } from '../platform/settings/config.js';
import { Drain } from '../platform/drain.js';
import { Dispatcher } from './http/dispatcher.js';
import { createHttpServer } from './http/server.js';
import { Site } from './guards/site.js';
import { limitConnections } from './limits/connections.js';
import { LIMIT_NAMES } from './limits/values.js';
import type { Guards } from './guards/guards.js';
import { Limits } from './limits/limits.js';
import { Metrics } from '../platform/metrics.js';
import { Transports } from './sockets/transports.js';
import type { GameServer } from '../live/sockets.js';

export interface Servers extends Guards {
  readonly http: FastifyInstance;
  readonly io: GameServer;
  readonly transports: Transports;
}

/** How long closing waits for commands in flight, and then for clients to take their last answers. */
const FINISH_MS = 4000;
const FLUSH_MS = 1500;

export function buildServers(
  config: Config,
  logger: Logger,
  now: () => number,
  redis: Redis | null,
  storeId: string,
): Servers {
  const metrics = new Metrics(LIMIT_NAMES);
  const limits = new Limits(config.rateLimits, now, metrics, redis);
  const drain = new Drain();
  const guards = {
    site: new Site(config.publicUrl, config.trustProxy, storeId, config.metricsFrom),
    limits,
    metrics,
    drain,
    logger,
  };
  const transports = new Transports(guards);
  const http = createHttpServer(new Dispatcher(guards, transports), guards);
  limitConnections(http.server, limits, config.trustProxy);

  metrics.start();
  http.addHook('preClose', async () => {
    await drain.finishWork(FINISH_MS);
    await transports.close(FLUSH_MS);
    metrics.stop();
  });
  return { ...guards, http, io: transports.io, transports };
}
