/** The two servers that face the network, with all that guards them. */
import type { FastifyInstance } from 'fastify';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Config } from '../platform/settings/config.js';
import { Drain } from '../platform/drain.js';
import { Door } from './http/dispatcher.js';
import { createHttpServer } from './http/server.js';
import { Site } from './guards/site.js';
import { limitConnections } from './limits/connections.js';
import { Limits } from './limits/limits.js';
import { Metrics } from '../platform/metrics.js';
import { Transports } from './sockets/transports.js';
import type { GameServer } from '../live/sockets.js';

/** What every route and socket handler answers to. */
export interface Guards {
  readonly site: Site;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly drain: Drain;
  readonly log: Logger;
}

export interface Edge extends Guards {
  readonly http: FastifyInstance;
  readonly io: GameServer;
  readonly transports: Transports;
}

/** How long closing waits for commands in flight, and then for clients to take their last answers. */
const FINISH_MS = 4000;
const FAREWELL_MS = 1500;

export function buildEdge(config: Config, log: Logger, now: () => number, redis: Redis | null): Edge {
  const metrics = new Metrics();
  const limits = new Limits(config.rateLimits, now, metrics, redis);
  const drain = new Drain();
  const guards = { site: new Site(config.publicUrl, config.trustProxy), limits, metrics, drain, log };
  const transports = new Transports(guards);
  const http = createHttpServer(new Door(guards, transports), guards);
  limitConnections(http.server, limits, config.trustProxy);

  metrics.start();
  http.addHook('preClose', async () => {
    await drain.finishWork(FINISH_MS);
    await transports.close(FAREWELL_MS);
    metrics.stop();
  });
  return { ...guards, http, io: transports.io, transports };
}
