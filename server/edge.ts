/** The two servers that face the network, with all that guards them. */
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import type { Config } from './config.js';
import { createHttpServer } from './http/server.js';
import { Site } from './http/site.js';
import { createSocketServer } from './sockets/server.js';
import type { GameServer } from './sockets/types.js';

export interface Edge {
  readonly http: FastifyInstance;
  readonly io: GameServer;
  readonly site: Site;
}

export function buildEdge(config: Config, log: Logger): Edge {
  const site = new Site(config.publicUrl);
  const http = createHttpServer(log);
  return { http, io: createSocketServer(http), site };
}
