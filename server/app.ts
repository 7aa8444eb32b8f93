/** All the wiring: which parts exist, who hears of what, and what runs periodically. */
import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { DestinationStream } from 'pino';
import type { ThrowSource } from '../shared/room/commands.js';
import type { Side } from '../shared/rules/index.js';
import { conductRoutes, siteInfoOf } from './api/http/conduct.js';
import { GameWriter } from './api/http/game-writer.js';
import { gameRoutes } from './api/http/games.js';
import { handoverRoutes } from './api/http/handover.js';
import { healthRoutes } from './api/http/health.js';
import { hostRoutes } from './api/http/host.js';
import { answerRepeats, REPEAT_MS } from './api/http/idempotency.js';
import { pageRoutes } from './api/http/pages.js';
import { peopleRoutes } from './api/http/people.js';
import { pictureRoutes } from './api/http/pictures.js';
import { playerRoutes } from './api/http/players.js';
import { tournamentRoutes } from './api/http/tournaments.js';
import { trainingRoutes } from './api/http/training.js';
import type { Limits } from './api/limits/limits.js';
import { buildServers } from './api/servers.js';
import { serveGames } from './api/sockets/games.js';
import { serveLobby } from './api/sockets/lobby.js';
import { serveMe } from './api/sockets/me.js';
import { serveTournaments } from './api/sockets/tournaments.js';
import { Computer, type Pause } from './bot/computer.js';
import { Pool } from './bot/pool.js';
import { Doors } from './conduct/doors.js';
import { sweepDeadlines } from './games/deadlines.js';
import { Games } from './games/games.js';
import { Hindrances } from './games/hindrances.js';
import type { Rooms } from './games/rooms.js';
import { ServiceTime } from './games/service-time.js';
import { TimeOfDay, type Clocks } from './games/time-of-day.js';
import { renameSeats } from './host/renaming.js';
import { Reporting } from './host/reporting.js';
import { usageCounter } from './host/usage.js';
import { Matchmaking } from './people/matchmaking.js';
import { presenceKeeper } from './people/presence.js';
import { Profiles } from './people/profiles.js';
import { Painter } from './pictures/painter.js';
import { Audiences } from './live/audiences.js';
import { ChangeFeed } from './live/change-feed.js';
import { ChatRelay } from './live/chat.js';
import { Cluster } from './live/cluster.js';
import { Failover } from './live/failover.js';
import { Halls } from './live/halls.js';
import { Listings } from './live/lobby.js';
import { OnlinePlayers } from './live/online-players.js';
import { Notifier } from './notifications/notifier.js';
import { Push } from './notifications/push.js';
import type { Drain } from './platform/drain.js';
import { describe } from './platform/errors.js';
import { createLogger } from './platform/logger.js';
import { connectRedis } from './platform/redis.js';
import type { Config } from './platform/settings/config.js';
import { Sweeper } from './platform/sweeper.js';
import { Forgetting } from './players/forgetting.js';
import { History } from './players/history.js';
import { KEY_CHANGE_MS, Players } from './players/players.js';
import { rateEndedGames } from './players/ratings.js';
import { locationOf, reserve } from './store/database.js';
import { LACKS_WAL, lacksWal, markInUse } from './store/in-use.js';
import { purge, requestPurge } from './store/purge.js';
import { openStore, type Store } from './store/store.js';
import { skipDamaged } from './tournaments/arbiter.js';
import { Tournaments } from './tournaments/tournaments.js';

/** What a test may put in place of the real thing. No setting or route reaches these. */
export interface Overrides {
  readonly throws?: ThrowSource;
  readonly clocks?: Clocks;
  readonly logTo?: DestinationStream;
  /** The computer's wait before each move. */
  readonly pause?: Pause;
}

export interface App {
  readonly http: FastifyInstance;
  /** Every HTTP route, such as `GET /api/games/:id`, and every Socket.IO namespace. */
  readonly outlets: { readonly routes: readonly string[]; readonly namespaces: readonly string[] };
  readonly store: Store;
  readonly rooms: Rooms;
  readonly sweeper: Sweeper;
  readonly drain: Drain;
  readonly limits: Limits;
  readonly computer: Computer;
  readonly notifier: Notifier;
  readonly timeOfDay: TimeOfDay;
}

/** Builds the whole service, ready to listen. Closing `http` closes all of it. */
export async function buildApp(config: Config, overrides: Overrides = {}): Promise<App> {
  const logger = createLogger(config.logLevel, overrides.logTo);

  const location = locationOf(config);
  if (await lacksWal(location)) logger.warn(`${location.label}: ${LACKS_WAL}; the server goes on without them`);
  const unlock = await reserve(location);
  const store = await openStore(location);
  const purgeDeleted = () =>
    purge(location).catch((error: unknown) => logger.warn({ cause: describe(error) }, "can't purge deleted games yet"));
  await purgeDeleted();
  const markStore = (inUse: boolean) =>
    markInUse(location, inUse).catch((error: unknown) =>
      logger.warn({ cause: describe(error) }, "can't mark the store"),
    );
  await markStore(true);
  const timeOfDay = new TimeOfDay(store.clock, overrides.clocks);
  await timeOfDay.load();
  const { now } = timeOfDay;
  const serviceTime = new ServiceTime(store, timeOfDay);
  await serviceTime.load();
  const node = randomUUID();
  const hindrances = new Hindrances(store.refusedGames, config.databaseUrl ? { roster: store.roster, node } : null);
  // If this fails, the sweep tries again and logs the cause.
  await hindrances.loadRefusals().catch(() => undefined);
  const players = new Players(store.players, now);
  const doors = new Doors(store.players, store.blocks, config.contact);
  const rateGames = rateEndedGames(store.outbox, store.applyRating);
  const { games, rooms } = Games.open({
    eventLog: store.events,
    serviceTime,
    timeOfDay,
    hindrances,
    players: {
      lookUp: (id) => players.lookUp(id),
      countChallenges: (id) => store.seats.countChallenges(id),
      refusal: (...asked) => doors.refusal(...asked),
      haveMetTooOften: (one, other) => rateGames().then(() => store.haveMetTooOften(one, other, now())),
    },
    chat: config.chat,
    throws: overrides.throws,
  });
  const computer = new Computer(games, serviceTime, new Pool(config.botThreads, logger), logger, overrides.pause);

  const redis = config.redisUrl ? connectRedis(config.redisUrl, logger) : null;
  const { http, io, transports, ...guards } = buildServers(config, logger, timeOfDay.steady, redis, store.id);
  const { site, limits, metrics, drain } = guards;
  const writer = new GameWriter();

  const audiences = new Audiences(io, games, serviceTime);
  const chat = new ChatRelay(store.chat, doors);
  const feed = redis && new ChangeFeed(node, redis);
  const failover = new Failover(redis, drain, () => transports.closeAll(), logger);
  const cluster = config.databaseUrl
    ? new Cluster({
        node,
        index: store.games,
        roster: store.roster,
        feed,
        games,
        audiences,
        chat,
        failover,
        drain,
        now,
      })
    : null;
  const listings = new Listings(store.games, store.players, store.people, audiences, cluster, timeOfDay);
  const hasLobby = config.lobby;
  const lobby = () => (hasLobby ? listings.read() : Promise.resolve({ games: [] }));

  // What follows from a game, by way of the outbox.
  const { outbox, seats, subscriptions } = store;
  const countUsage = usageCounter({ outbox, usage: store.usage, players, now });
  const table = store.tournaments;
  const tournaments = new Tournaments({
    ...{ table, outbox, games, players, doors, serviceTime, hasLobby, now },
    ...{ people: store.people, blocks: store.blocks, chat: config.chat, clustered: !!cluster },
  });
  const halls = new Halls({ tournaments, table, games, audiences, serviceTime });
  const history = new History(seats, games, () => timeOfDay.graceUntil);
  const online = new OnlinePlayers(history, seats, now);
  const matchmaking = new Matchmaking({ games, history, seats, table: store.people, doors, now });
  const profiles = new Profiles({ table: store.people, seats, blocks: store.blocks, games, now });
  const painter = new Painter();
  const purgeErased = () => {
    requestPurge(location);
    // If this fails, the sweep tries again.
    return store.purge().catch(() => undefined);
  };
  const forgetting = new Forgetting({
    players,
    games,
    table: store.players,
    seats,
    outbox,
    rateGames,
    leaveTournaments: (id, heir) => tournaments.release(id, heir),
    purge: purgeErased,
  });
  const finishRenames = renameSeats({ outbox, players: store.players, seats, games, tournaments });
  const reporting = new Reporting({
    reports: store.reports,
    players: store.players,
    chat: store.chat,
    games,
    doors,
    now,
  });
  const push = new Push(subscriptions, config.pushOrigins, config.publicUrl, now, logger);
  await push.publicKey();
  const isAtTable = async (id: string, side: Side) =>
    audiences.get(id)?.isPresent(side) === true || (await cluster?.isPresent(id, side)) === true;
  const nameIfComing = async (id: string) => {
    const found = await tournaments.view(id).catch(skipDamaged);
    return found?.ok && found.value.phase === 'waiting' ? found.value.name : null;
  };
  const notifier = new Notifier({ outbox, subscriptions, games, push, isAtTable, nameIfComing, now, logger });
  const closeLapsedSockets = async () => {
    const keyVersions = await store.players.changedKeys(now() - KEY_CHANGE_MS);
    audiences.closeLapsed(keyVersions);
    online.closeLapsed(keyVersions);
  };

  // Where a move goes once it is stored.
  games.on('change', (room, origin) => {
    audiences.show(room);
    if (origin === 'here' && room.phase === 'over') online.noteChange(room);
    const { tournamentId } = room;
    if (tournamentId) halls.show(room, tournamentId);
    if (tournamentId && room.phase === 'over') tournaments.lookAt();
    // Other nodes hear of the change too, and act for the computer only once it is overdue.
    if (origin === 'elsewhere') return;
    feed?.announce(room.id, 'room');
    computer.attend(room);
  });
  games.on('deleted', (id) => {
    audiences.get(id)?.dismiss();
    writer.forget(id);
    tournaments.lookAt();
  });
  tournaments.registry.on('change', (after, before) => {
    if (after.seated > before.seated) halls.hurry(after.id);
  });
  timeOfDay.on('changed', () => rooms.keepUp());
  timeOfDay.on('changed', () => tournaments.lookAt());
  serviceTime.on('resumed', () => audiences.correctClocks());
  serviceTime.on('resumed', () => halls.correctClocks());
  store.events.onCommit = (seconds) => metrics.commitSeconds.observe(seconds);
  metrics.gauge('games', 'Games in memory: those with a socket here, or lately used', () => rooms.size);

  // How nodes keep each other up to date.
  audiences.on('opened', (id) => {
    cluster?.refresh([id]);
    feed?.follow(id);
  });
  audiences.on('closed', (id) => feed?.unfollow(id));
  audiences.on('headcount', (id) => cluster?.reportHeadcount(id));
  chat.on('posted', (id, channel) => feed?.announce(id, channel));
  feed?.on('following', (ids) => cluster?.refresh(ids));
  feed?.on('announced', (id, topic) => cluster?.receive(id, topic));

  const namespaces = ['/'];
  io.on('new_namespace', ({ name }) => void namespaces.push(name));
  serveGames(io, { games, players, audiences, chat, serviceTime, guards });
  const sendLobby = serveLobby(io.of('/lobby'), lobby, guards);
  serveTournaments(io.of('/tournament'), tournaments, halls, guards);
  serveMe(io.of('/me'), players, online, guards);

  const deadlines = sweepDeadlines(store, serviceTime, rooms, (room) => computer.attend(room));
  const sweeper = new Sweeper(
    [
      () => serviceTime.noticeFreeze(),
      () => timeOfDay.sync(),
      () => hindrances.loadRefusals(),
      // A node that is closing refuses moves, so it must not run the clocks either.
      () => (drain.phase === 'closing' ? undefined : deadlines()),
      () => rooms.refundLostNodes(),
      rateGames,
      countUsage,
      finishRenames,
      () => tournaments.sweep(),
      () => halls.sweep(),
      () => notifier.sendDue(),
      () => forgetting.resume(),
      store.purge,
      () => store.requests.deleteBefore(now() - REPEAT_MS),
      closeLapsedSockets,
      () => online.sweep(),
      async () => online.tellOfChanges(await store.players.changedStandings(now() - KEY_CHANGE_MS)),
      presenceKeeper(store.people, () => online.all, now),
      () => listings.noteAttendance(),
      () => audiences.sweep(),
      () => rooms.sweep(),
      sendLobby,
      () => limits.sweep(),
      ...(cluster?.tasks ?? []),
    ],
    logger,
  );

  http.addHook('onReady', async () => cluster?.report());
  // Clocks go on only once players can get in.
  http.addHook('onListen', async () => {
    sweeper.start();
    await serviceTime.beat();
  });
  http.addHook('onClose', async () => {
    await sweeper.stop();
    await notifier.close();
    await computer.close();
    await painter.close();
    await cluster?.close();
    redis?.disconnect();
    await store.close();
    await purgeDeleted();
    await markStore(false);
    unlock();
  });

  answerRepeats(http, store.requests, guards, now);
  const routes: string[] = [];
  http.addHook('onRoute', ({ method, url }) => void routes.push(...[method].flat().map((verb) => `${verb} ${url}`)));
  // Requests are logged from debug on; at info a busy server's log would be little else.
  const logLevel = logger.isLevelEnabled('info') && !logger.isLevelEnabled('debug') ? 'warn' : config.logLevel;
  await http.register(gameRoutes, {
    prefix: '/api',
    logLevel,
    games,
    players,
    matchmaking,
    writer,
    serviceTime,
    lobby,
    hasLobby,
    guards,
  });
  await http.register(playerRoutes, {
    prefix: '/api',
    logLevel,
    players,
    history,
    forgetting,
    games,
    push,
    writer,
    closeLapsedSockets,
    hasLobby,
    guards,
  });
  await http.register(handoverRoutes, { prefix: '/api', logLevel, players, table: store.requests, now, guards });
  await http.register(tournamentRoutes, { prefix: '/api', logLevel, tournaments, games, players, writer, guards });
  await http.register(trainingRoutes, { prefix: '/api', logLevel, players, progress: store.progress, now, guards });
  const siteInfo = async () => siteInfoOf(config, await store.moderation.notice());
  await http.register(conductRoutes, {
    prefix: '/api',
    logLevel,
    players,
    blocks: store.blocks,
    matchmaking,
    reporting,
    siteInfo,
    now,
    guards,
  });
  await http.register(peopleRoutes, {
    prefix: '/api',
    logLevel,
    players,
    games,
    matchmaking,
    profiles,
    table: store.people,
    hasLobby,
    guards,
  });
  await http.register(pictureRoutes, { logLevel, games, painter, guards });
  const { moderation, reports, usage } = store;
  await http.register(hostRoutes, {
    prefix: '/api/host',
    ...{ logLevel, players, doors, moderation, reports, usage, now, guards },
    table: store.players,
    catchUp: () => rateGames().then(countUsage).then(finishRenames),
    purge: purgeErased,
  });
  await http.register(healthRoutes, { logLevel, guards, serviceTime });
  await http.register(pageRoutes, { logLevel, games, players, tournaments, site, hasLobby });
  await http.ready();
  return { http, outlets: { routes, namespaces }, store, rooms, sweeper, drain, limits, computer, notifier, timeOfDay };
}
