import type { FastifyInstance } from 'fastify';
import type { DestinationStream } from 'pino';
import { Computer, type Pause } from './bot/computer.js';
import { Pool } from './bot/pool.js';
import { Cluster } from './cluster/cluster.js';
import { connectRedis } from './cluster/redis.js';
import type { Config } from './config.js';
import type { Drain } from './drain.js';
import { buildEdge } from './edge.js';
import { gameRoutes } from './http/games.js';
import { healthRoutes } from './http/health.js';
import { pageRoutes } from './http/pages.js';
import type { Limits } from './limits/limits.js';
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
import { placeOf } from './store/database.js';
import { openStore, type Store } from './store/store.js';
import { sweepDeadlines, Sweeper } from './sweeper.js';

/** What a test may put in place of the real thing. No setting or route reaches these. */
export interface Seams {
  readonly throws?: ThrowSource;
  readonly now?: () => number;
  readonly logTo?: DestinationStream;
  /** The computer's wait before each move. */
  readonly pause?: Pause;
}

export interface App {
  readonly http: FastifyInstance;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly sweeper: Sweeper;
  readonly drain: Drain;
  readonly limits: Limits;
  readonly computer: Computer;
}

/** Builds the whole service, ready to listen. Closing `http` closes all of it. */
export async function buildApp(config: Config, seams: Seams = {}): Promise<App> {
  const log = createLogger(config.logLevel, seams.logTo);
  const store = await openStore(placeOf(config));
  const clock = new ServiceTime(store, seams.now ?? Date.now);
  const rooms = new Rooms(store.events, clock, seams.throws ?? fairThrows);
  const redis = config.redisUrl ? connectRedis(config.redisUrl, log) : null;
  const edge = buildEdge(config, log, clock.now, redis);
  const { http, io, site, limits, metrics, drain } = edge;
  metrics.gauge('games', 'Games in memory: those with a socket here, or lately used', () => rooms.size);
  store.events.onCommit = (seconds) => metrics.commitSeconds.observe(seconds);

  const audiences = new Audiences(io, rooms, clock);
  const chat = new ChatRelay(store.chat);
  const cluster = config.databaseUrl ? new Cluster({ store, rooms, audiences, chat, now: clock.now }, redis) : null;
  const lobby = () =>
    readLobby(store.games, async (ids) => [
      ...audiences.whichOnline(ids),
      ...((await cluster?.whichOnline(ids)) ?? []),
    ]);
  serveGames(io, { rooms, audiences, chat, clock, guards: edge });
  const computer = new Computer(rooms, clock, new Pool(config.botThreads, log), log, seams.pause);
  const sweeper = new Sweeper(
    [
      // A node that is closing refuses moves, so it must not run the clocks either.
      () =>
        drain.phase === 'closing' ? undefined : sweepDeadlines(store, clock, rooms, (room) => computer.attend(room)),
      () => audiences.sweep(),
      () => rooms.tidy(),
      serveLobby(io.of('/lobby'), lobby, edge),
      () => limits.sweep(),
      ...(cluster?.chores ?? []),
    ],
    log,
  );

  http.addHook('onReady', async () => {
    await clock.beat();
    await cluster?.report();
    sweeper.start();
  });
  http.addHook('onClose', async () => {
    await sweeper.stop();
    await computer.close();
    await cluster?.close();
    redis?.disconnect();
    await store.close();
  });

  // Requests are logged from debug on; at info a busy server's log would be little else.
  const logLevel = log.isLevelEnabled('info') && !log.isLevelEnabled('debug') ? 'warn' : config.logLevel;
  await http.register(gameRoutes, { prefix: '/api', logLevel, rooms, clock, lobby, guards: edge });
  await http.register(healthRoutes, { logLevel, guards: edge, clock });
  await http.register(pageRoutes, { logLevel, rooms, site });
  await http.ready();
  return { http, store, rooms, sweeper, drain, limits, computer };
}
