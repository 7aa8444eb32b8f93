import { sql } from 'kysely';
import { TRUST } from '../../shared/conduct/trust.js';
import type { Channel } from '../../shared/protocol/index.js';
import type { Listing } from '../../shared/room/summary.js';
import { attempt, inChunks } from './query.js';
import type { Db } from './schema.js';

/** The longest overdue come first, and the rest wait for the next sweep. */
const MAX_DUE = 500;

/** The `seq` of a game's last change, and of the last message in each chat channel. */
export type Progress = Readonly<Record<'version' | Channel, number>>;

/** The lobby asks for each group apart, so that a flood of one can't push another's games out. */
export const LISTER_GROUPS = ['trusted', 'others', 'surplus'] as const;
type ListerGroup = (typeof LISTER_GROUPS)[number];

// No name can hold this text, as its quotes would be escaped.
const IS_SURPLUS = sql<boolean>`listing like '%"surplus":true%'`;
const IN_GROUP = {
  trusted: sql<boolean>`exists (select 1 from seats join players on players.id = player_id
    where game_id = games.id and trust >= ${TRUST.some})`,
  others: sql<boolean>`not ${IS_SURPLUS}`,
  surplus: IS_SURPLUS,
};

/** Questions across games, answered from their summaries. */
export class GameIndex {
  constructor(private readonly db: Db) {}

  /** A tournament's timer counts as a clock. */
  async anyClockRuns(): Promise<boolean> {
    const games = this.db.selectFrom('games').select('id').where('flag_at', 'is not', null).orderBy('flag_at');
    const timers = this.db.selectFrom('tournaments').select('id').where('runs_since', 'is not', null);
    const ask = async () => (await games.limit(1).executeTakeFirst()) ?? timers.limit(1).executeTakeFirst();
    return (await attempt(ask)) !== undefined;
  }

  /** The games with a deadline at or before this time of day or this service time, those in `except` aside. */
  async due(now: number, time: number, except: readonly string[] = []): Promise<Set<string>> {
    const upTo = (column: 'flag_at' | 'wake_at', limit: number) =>
      attempt(() =>
        this.db
          .selectFrom('games')
          .select('id')
          .where(column, '<=', limit)
          .orderBy(column)
          .limit(MAX_DUE + except.length)
          .execute(),
      );
    const due = new Set([...(await upTo('flag_at', time)), ...(await upTo('wake_at', now))].map(({ id }) => id));
    for (const id of except) due.delete(id);
    return due;
  }

  async progress(gameIds: readonly string[]): Promise<Map<string, Progress>> {
    const lastMessage = (channel: Channel) =>
      sql<number>`(select coalesce(max(seq), 0) from chat where game_id = games.id and channel = ${channel})`;
    const rows = await inChunks(gameIds, (ids) =>
      this.db
        .selectFrom('games')
        .select([
          'id',
          sql<number>`(select max(seq) from events where game_id = games.id)`.as('version'),
          lastMessage('players').as('players'),
          lastMessage('spectators').as('spectators'),
        ])
        .where('id', 'in', ids)
        .execute(),
    );
    return new Map(rows.map(({ id, ...progress }) => [id, progress]));
  }

  /** Drops the summary of a game that was deleted, and any message that was on its way at that moment. */
  async forget(gameId: string): Promise<void> {
    await attempt(() => this.db.deleteFrom('chat').where('game_id', '=', gameId).execute());
    await attempt(() => this.db.deleteFrom('games').where('id', '=', gameId).execute());
  }

  /** Notes that these games had a player connected at this time of day. */
  async attend(gameIds: readonly string[], now: number): Promise<void> {
    await inChunks(gameIds, (ids) =>
      this.db.updateTable('games').set({ attended_at: now }).where('id', 'in', ids).execute(),
    );
  }

  /** Of the listed games that a player has been at since `since`, the `limit` last attended, the newest first. */
  listed(limit: number, since = 0, group?: ListerGroup): Promise<Listing[]> {
    return listingsOf(
      this.listings(group).where('attended_at', '>', since).orderBy('attended_at', 'desc').limit(limit),
    );
  }

  /** The newest open challenges. */
  challenges(limit: number, group?: ListerGroup): Promise<Listing[]> {
    return listingsOf(
      this.listings(group).where('challenge_at', 'is not', null).orderBy('challenge_at', 'desc').limit(limit),
    );
  }

  /** Those of a few games that are listed, the newest first. */
  async listedAmong(gameIds: readonly string[]): Promise<Listing[]> {
    return gameIds.length === 0 ? [] : listingsOf(this.listings().where('id', 'in', gameIds));
  }

  private listings(group?: ListerGroup) {
    return this.db
      .selectFrom('games')
      .select(['created_at', 'listing'])
      .where('listing', 'is not', null)
      .$if(group !== undefined, (query) => query.where(IN_GROUP[group ?? 'others']))
      .$narrowType<{ listing: string }>();
  }
}

async function listingsOf(query: {
  execute(): Promise<{ created_at: number; listing: string }[]>;
}): Promise<Listing[]> {
  const rows = await attempt(() => query.execute());
  return rows.sort((a, b) => b.created_at - a.created_at).map(({ listing }) => JSON.parse(listing) as Listing);
}
