/** What it takes to bring players together: who is online, who waits for an opponent, and what each has asked for. */
import { sql } from 'kysely';
import type { Offer } from '../../shared/conduct/seeking.js';
import { DAY_MS, type Pace, type Preferences } from '../../shared/protocol/index.js';
import { URGENCY, type Listing } from '../../shared/room/summary.js';
import { opponent, type Side } from '../../shared/rules/index.js';
import { addJobs } from './outbox.js';
import { attempt, inChunks } from './query.js';
import { UNRATED } from './ratings.js';
import type { Db, Engine } from './schema.js';
import { readServerKey } from './server-keys.js';

/** A node says this often who is still online. */
export const ONLINE_BEAT_MS = 20_000;
const ONLINE_MS = 2.5 * ONLINE_BEAT_MS;

/** A live game whose host is not online is offered for this long after they were last at it. */
const ATTENDED_MS = 90_000;
const OFFERS = 200;
const ALERTS_AT_ONCE = 20;

/** Any number will do, as long as every node uses the same. */
const MATCHING_LOCK = 1214;

// No name can hold this text, as its quotes would be escaped.
const IS_WAITING = sql<boolean>`listing like '%"phase":"waiting"%'`;

const hasBlockWith = (playerId: string) => sql<boolean>`exists (select 1 from blocks where
  blocks.player_id = ${playerId} and blocked_id = players.id or blocks.player_id = players.id and blocked_id = ${playerId})`;

export class PeopleTable {
  constructor(
    private readonly db: Db,
    private readonly engine: Engine,
  ) {}

  /** Does work while no other node does. The lock ends with its connection, so a node that dies holds up nobody. */
  exclusively<T>(work: () => Promise<T>): Promise<T> {
    if (this.engine === 'sqlite') return work();
    const locked = (trx: Db) => sql`select pg_advisory_xact_lock(${sql.lit(MATCHING_LOCK)})`.execute(trx).then(work);
    return attempt(() => this.db.transaction().execute(locked));
  }

  async noteOnline(ids: readonly string[], now: number): Promise<void> {
    await inChunks(ids.toSorted(), (some) =>
      this.db
        .insertInto('online')
        .values(some.map((player_id) => ({ player_id, seen_at: now })))
        .onConflict((conflict) => conflict.column('player_id').doUpdateSet({ seen_at: now }))
        .execute(),
    );
  }

  /** Also drops those whom a dead node has left behind. */
  async noteOffline(ids: readonly string[], now: number): Promise<void> {
    await inChunks(ids, (some) =>
      this.db
        .deleteFrom('online')
        .where((row) => row.or([row('player_id', 'in', some), row('seen_at', '<', now - DAY_MS)]))
        .execute(),
    );
  }

  async countOnline(now: number, except = ''): Promise<number> {
    const query = this.online(now)
      .where('player_id', '!=', except)
      .select(({ fn }) => fn.countAll().as('count'));
    return Number((await attempt(() => query.executeTakeFirstOrThrow())).count);
  }

  /** Players who have not been retired, each with whether they are online. */
  async withPresence(ids: readonly string[], now: number) {
    const players = this.db.selectFrom('players').leftJoin('online', 'player_id', 'id').where('retired_at', 'is', null);
    const rows = await inChunks(ids, (some) =>
      players.selectAll('players').select('seen_at').where('id', 'in', some).execute(),
    );
    return rows.map(({ seen_at, ...row }) => ({ row, online: (seen_at ?? 0) > now - ONLINE_MS }));
  }

  /** Those of these players who are in a game whose time is running. */
  async atLiveBoards(ids: readonly string[]): Promise<Set<string>> {
    const seats = this.db.selectFrom('seats').innerJoin('games', 'games.id', 'game_id').select('player_id');
    const live = seats.where('urgency', '>', URGENCY.over).where('flag_at', 'is not', null);
    const rows = await inChunks(ids, (some) => live.where('player_id', 'in', some).execute());
    return new Set(rows.map(({ player_id }) => player_id));
  }

  /** The ids of the latest listed live games whose hosts wait elsewhere on the site. */
  async standingSeeks(now: number): Promise<string[]> {
    const query = this.waiting().select('games.id').where('player_id', 'in', this.online(now).select('player_id'));
    const live = query.where('attended_at', '>', now - DAY_MS).where('challenge_at', 'is', null);
    const rows = await attempt(() => live.orderBy('attended_at', 'desc').limit(OFFERS).execute());
    return rows.map(({ id }) => id);
  }

  /** Listed games that a player may join, the longest waiting first. */
  async offers(playerId: string, pace: Pace, now: number): Promise<(Offer & { listing: Listing })[]> {
    const open = this.waiting()
      .leftJoin('players', 'players.id', 'player_id')
      .select(['listing', 'players.id as host', 'players.rating', 'created_at'])
      .$narrowType<{ listing: string }>()
      .where(
        sql<boolean>`(players.id is null or players.id != ${playerId} and banned_at is null and not ${hasBlockWith(playerId)})`,
      );
    const isPresent = sql<boolean>`(attended_at > ${now - ATTENDED_MS} or player_id in ${this.online(now).select('player_id')})`;
    const query =
      pace === 'slow'
        ? open.where('challenge_at', 'is not', null).orderBy('challenge_at', 'desc')
        : open
            .where('attended_at', '>', now - DAY_MS)
            .where(isPresent)
            .orderBy('attended_at', 'desc');
    return (await attempt(() => query.limit(OFFERS).execute()))
      .sort((a, b) => a.created_at - b.created_at)
      .map(({ listing, host, rating }) => ({
        listing: JSON.parse(listing) as Listing,
        host,
        rating: rating ?? UNRATED.rating,
      }));
  }

  /** Notifies some of those who have asked to hear of seeks, and have not within a day. */
  alert(seekerId: string, seat: { id: string; side: Side }, now: number): Promise<void> {
    const alertIn = async (trx: Db) => {
      const due = trx
        .selectFrom('players')
        .select('id')
        .where(sql<boolean>`wants_seeks = 1 and alerted_at <= ${now - DAY_MS} and banned_at is null`)
        .where(sql<boolean>`id != ${seekerId} and not ${hasBlockWith(seekerId)}`)
        .orderBy('alerted_at')
        .limit(ALERTS_AT_ONCE);
      const rows = await trx
        .updateTable('players')
        .set({ alerted_at: now })
        .where('id', 'in', due)
        .returning('id')
        .execute();
      const task = { type: 'notify', gameId: seat.id, side: opponent(seat.side), reason: 'seek', ply: 0 } as const;
      const jobs = rows.map(({ id }) => ({
        id: `${seat.id}:seek:${id}`,
        dueAt: now,
        attempts: 0,
        task: { ...task, playerId: id },
      }));
      if (jobs.length > 0) await addJobs(trx, jobs);
    };
    return attempt(() => this.db.transaction().execute(alertIn));
  }

  /** Undefined for a player who has been retired. */
  setPreferences(playerId: string, { refusesChallenges, hidesOnline, wantsSeeks }: Preferences) {
    const update = this.db.updateTable('players').where('id', '=', playerId).where('retired_at', 'is', null);
    const flag = (wanted: boolean | undefined, column: string) =>
      wanted === undefined ? sql.ref<number>(column) : Number(wanted);
    const changes = {
      refuses_challenges: flag(refusesChallenges, 'refuses_challenges'),
      hides_online: flag(hidesOnline, 'hides_online'),
      wants_seeks: flag(wantsSeeks, 'wants_seeks'),
    };
    return attempt(() => update.set(changes).returningAll().executeTakeFirst());
  }

  recentGame(): Promise<string | null> {
    return attempt(() => readServerKey(this.db, 'recent-game'));
  }

  private online(now: number) {
    return this.db.selectFrom('online').where('seen_at', '>', now - ONLINE_MS);
  }

  private waiting() {
    return this.db
      .selectFrom('games')
      .leftJoin('seats', 'game_id', 'games.id')
      .where('listing', 'is not', null)
      .where(IS_WAITING);
  }
}
