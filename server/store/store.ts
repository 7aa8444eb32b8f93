import { randomUUID } from 'node:crypto';
import { BlockTable } from './blocks.js';
import { ChatLog } from './chat-log.js';
import { ClockTable } from './clock.js';
import { openDatabase, type StoreLocation } from './database.js';
import { EventLog } from './event-log.js';
import { GameIndex } from './game-index.js';
import { beat, readServiceTime, type Beat } from './heartbeat.js';
import { Moderation } from './moderation.js';
import { Outbox, type JobOf } from './outbox.js';
import { PeopleTable } from './people.js';
import { PlayerTable } from './players.js';
import { ProgressTable } from './progress.js';
import { purgeWhileServing } from './purge.js';
import { applyRating, type Rate } from './ratings.js';
import { RefusedGames } from './refused-games.js';
import { ReportTable } from './reports.js';
import { RequestTable } from './requests.js';
import { haveMetTooOften } from './results.js';
import { Roster } from './roster.js';
import { SeatIndex } from './seat-index.js';
import { serverKey } from './server-keys.js';
import { Subscriptions } from './subscriptions.js';
import { TournamentTable } from './tournaments.js';
import { UsageTable } from './usage.js';

export interface Store {
  /** Tells this store from any other but its copies. */
  readonly id: string;
  readonly events: EventLog;
  readonly games: GameIndex;
  readonly chat: ChatLog;
  readonly roster: Roster;
  readonly players: PlayerTable;
  readonly progress: ProgressTable;
  readonly blocks: BlockTable;
  readonly people: PeopleTable;
  readonly reports: ReportTable;
  readonly moderation: Moderation;
  readonly usage: UsageTable;
  readonly haveMetTooOften: (one: string, other: string, now: number) => Promise<boolean>;
  readonly seats: SeatIndex;
  readonly outbox: Outbox;
  readonly requests: RequestTable;
  readonly subscriptions: Subscriptions;
  readonly tournaments: TournamentTable;
  readonly applyRating: (job: JobOf<'rate'>, rate: Rate) => Promise<void>;
  readonly clock: ClockTable;
  readonly refusedGames: RefusedGames;
  readonly purge: () => Promise<void>;
  readonly beat: (beat: Beat) => Promise<number>;
  readonly serviceTime: () => Promise<number>;
  readonly close: () => Promise<void>;
}

/** Opens the store, creating and migrating it as needed. Every query is the same for SQLite and PostgreSQL. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const { db, inserts } = await openDatabase(location);
  return {
    id: await serverKey(db, 'id', randomUUID),
    events: new EventLog(db, inserts),
    games: new GameIndex(db),
    chat: new ChatLog(db),
    roster: new Roster(db),
    players: new PlayerTable(db),
    progress: new ProgressTable(db),
    blocks: new BlockTable(db),
    people: new PeopleTable(db, location.engine),
    reports: new ReportTable(db),
    moderation: new Moderation(db),
    usage: new UsageTable(db),
    haveMetTooOften: (one, other, now) => haveMetTooOften(db, one, other, now),
    seats: new SeatIndex(db),
    outbox: new Outbox(db),
    requests: new RequestTable(db),
    subscriptions: new Subscriptions(db),
    tournaments: new TournamentTable(db),
    clock: new ClockTable(db, location.engine),
    refusedGames: new RefusedGames(db),
    applyRating: (job, rate) => applyRating(db, job, rate),
    purge: purgeWhileServing(db, location),
    beat: (pulse) => beat(db, pulse),
    serviceTime: () => readServiceTime(db),
    close: () => db.destroy(),
  };
}
