import type { FastifyInstance } from 'fastify';
import type { DestinationStream } from 'pino';
import type { Config } from './config.js';
import { buildEdge } from './edge.js';
import { gameRoutes } from './http/games.js';
import { healthRoutes } from './http/health.js';
import { pageRoutes } from './http/pages.js';
import { readLobby } from './lobby.js';
import { createLogger } from './log.js';
import type { ThrowSource } from './room/commands.js';
import { Rooms } from './rooms.js';
import { fairThrows } from './secrets.js';
import { ServiceTime } from './service-time.js';
import { Audiences } from './sockets/audiences.js';
import { ChatRelay } from './sockets/chat.js';
import { serveGames } from './sockets/games.js';
import { serveLobby } from './sockets/lobby.js';
import { openStore, type Store } from './store/store.js';
import { sweepDeadlines, Sweeper } from './sweeper.js';

/** What a test may put in place of the real thing. No setting or route reaches these. */
export interface Seams {
  readonly throws?: ThrowSource;
  readonly now?: () => number;
  readonly logTo?: DestinationStream;
}

export interface App {
  readonly http: FastifyInstance;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly sweeper: Sweeper;
}

/** Builds the whole service, ready to listen. Closing `http` closes all of it. */
export async function buildApp(config: Config, seams: Seams = {}): Promise<App> {
  const log = createLogger(config.logLevel, seams.logTo);
  const store = await openStore(config);
  const clock = new ServiceTime(store, seams.now ?? Date.now);
  const rooms = new Rooms(store.events, clock, seams.throws ?? fairThrows);
  const edge = buildEdge(config, log);
  const { http, io, site } = edge;

  const audiences = new Audiences(io, rooms, clock);
  const lobby = () => readLobby(store.games, (ids) => audiences.whichOnline(ids));
  serveGames(io, { rooms, audiences, chat: new ChatRelay(store.chat), clock, log });
  const sweeper = new Sweeper(
    [
      () => sweepDeadlines(store, clock, rooms),
      () => audiences.sweep(),
      () => rooms.tidy(),
      serveLobby(io.of('/lobby'), lobby),
    ],
    log,
  );

  http.addHook('onReady', async () => {
    await clock.beat();
    sweeper.start();
  });
  http.addHook('onClose', async () => {
    await sweeper.stop();
    await store.close();
  });

  // Requests are logged from debug on; at info a busy server's log would be little else.
  const logLevel = log.isLevelEnabled('info') && !log.isLevelEnabled('debug') ? 'warn' : config.logLevel;
  await http.register(gameRoutes, { prefix: '/api', logLevel, rooms, clock, lobby, site });
  await http.register(healthRoutes, { logLevel, clock });
  await http.register(pageRoutes, { logLevel, rooms, site });
  await http.ready();
  return { http, store, rooms, sweeper };
}
