import type { FastifyInstance } from 'fastify';
import type { DestinationStream } from 'pino';
import { Computer, type Pause } from './bot/computer.js';
import { Pool } from './bot/pool.js';
import { Cluster } from './live/cluster.js';
import { Failover } from './live/failover.js';
import { connectRedis } from './platform/redis.js';
import type { Config } from './platform/settings/config.js';
import type { Drain } from './platform/drain.js';
import { buildEdge } from './api/servers.js';
import { gameRoutes } from './api/http/games.js';
import { healthRoutes } from './api/http/health.js';
import { pageRoutes } from './api/http/pages.js';
import type { Limits } from './api/limits/limits.js';
import { Listings } from './live/lobby.js';
import { createLogger } from './platform/logger.js';
import type { ThrowSource } from '../shared/room/commands.js';
import { Rooms } from './games/rooms.js';
import { fairThrows } from './games/secrets.js';
import { ServiceTime } from './games/service-time.js';
import { Audiences } from './live/audiences.js';
import { ChatRelay } from './live/chat.js';
import { serveGames } from './api/sockets/games.js';
import { serveLobby } from './api/sockets/lobby.js';
import { placeOf, reserve } from './store/database.js';
import { purge } from './store/erase.js';
import { describe } from './store/failure.js';
import { openStore, type Store } from './store/store.js';
import { sweepDeadlines, Sweeper } from './platform/sweeper.js';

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
  const place = placeOf(config);
  const release = await reserve(place);
  const store = await openStore(place);
  const purgeDeleted = () =>
    purge(place).catch((error: unknown) => log.warn({ cause: describe(error) }, "can't purge deleted games yet"));
  await purgeDeleted();
  const clock = new ServiceTime(store, seams.now ?? Date.now);
  await clock.load();
  const rooms = new Rooms(store.events, clock, seams.throws ?? fairThrows);
  const redis = config.redisUrl ? connectRedis(config.redisUrl, log) : null;
  const edge = buildEdge(config, log, clock.now, redis);
  const { http, io, site, limits, metrics, drain } = edge;
  metrics.gauge('games', 'Games in memory: those with a socket here, or lately used', () => rooms.size);
  store.events.onCommit = (seconds) => metrics.commitSeconds.observe(seconds);

  const audiences = new Audiences(io, rooms, clock);
  const chat = new ChatRelay(store.chat);
  const failover = new Failover(redis, edge);
  const cluster = config.databaseUrl
    ? new Cluster({ store, rooms, audiences, chat, failover, now: clock.now }, redis)
    : null;
  const listings = new Listings(store.games, audiences, cluster, clock.now);
  const lobby = () => listings.read();
  serveGames(io, { rooms, audiences, chat, clock, guards: edge });
  const computer = new Computer(rooms, clock, new Pool(config.botThreads, log), log, seams.pause);
  const deadlines = sweepDeadlines(store, clock, rooms, (room) => computer.attend(room));
  const sweeper = new Sweeper(
    [
      () => clock.noticeFreeze(),
      // A node that is closing refuses moves, so it must not run the clocks either.
      () => (drain.phase === 'closing' ? undefined : deadlines()),
      () => listings.noteAttendance(),
      () => audiences.sweep(),
      () => rooms.tidy(),
      serveLobby(io.of('/lobby'), lobby, edge),
      () => limits.sweep(),
      ...(cluster?.chores ?? []),
    ],
    log,
  );

  http.addHook('onReady', async () => cluster?.report());
  // Clocks go on only once players can get in.
  http.addHook('onListen', async () => {
    sweeper.start();
    await clock.beat();
  });
  http.addHook('onClose', async () => {
    await sweeper.stop();
    await computer.close();
    await cluster?.close();
    redis?.disconnect();
    await store.close();
    await purgeDeleted();
    release();
  });

  // Requests are logged from debug on; at info a busy server's log would be little else.
  const logLevel = log.isLevelEnabled('info') && !log.isLevelEnabled('debug') ? 'warn' : config.logLevel;
  await http.register(gameRoutes, { prefix: '/api', logLevel, rooms, clock, lobby, guards: edge });
  await http.register(healthRoutes, { logLevel, guards: edge, clock });
  await http.register(pageRoutes, { logLevel, rooms, site });
  await http.ready();
  return { http, store, rooms, sweeper, drain, limits, computer };
}
