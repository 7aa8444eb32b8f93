import { sql } from 'kysely';
import type { Channel } from '../../shared/protocol/index.js';
import type { Listing } from '../room/summary.js';
import { inChunks } from './chunks.js';
import { attempt } from './failure.js';
import type { Db } from './tables.js';

/** The longest overdue come first, and the rest wait for the next sweep. */
const MAX_DUE = 500;

/** The `seq` of a game's last change, and of the last message in each chat channel. */
export type Progress = Readonly<Record<'version' | Channel, number>>;

/** Questions across games, answered from their summaries. */
export class GameIndex {
  constructor(private readonly db: Db) {}

  async anyClockRuns(): Promise<boolean> {
    const query = this.db.selectFrom('games').select('id').where('flag_at', 'is not', null).orderBy('flag_at').limit(1);
    return (await attempt(query.executeTakeFirst())) !== undefined;
  }

  /** The games with a deadline at or before this time of day or this service time. */
  async due(now: number, time: number): Promise<Set<string>> {
    const upTo = (column: 'flag_at' | 'wake_at', limit: number) =>
      attempt(
        this.db.selectFrom('games').select('id').where(column, '<=', limit).orderBy(column).limit(MAX_DUE).execute(),
      );
    return new Set([...(await upTo('flag_at', time)), ...(await upTo('wake_at', now))].map(({ id }) => id));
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
    await attempt(this.db.deleteFrom('chat').where('game_id', '=', gameId).execute());
    await attempt(this.db.deleteFrom('games').where('id', '=', gameId).execute());
  }

  /** The newest listed games that are not over. */
  async listed(limit: number): Promise<Listing[]> {
    const rows = await attempt(
      this.db
        .selectFrom('games')
        .select('listing')
        .where('listing', 'is not', null)
        .orderBy('created_at', 'desc')
        .limit(limit)
        .$narrowType<{ listing: string }>()
        .execute(),
    );
    return rows.map(({ listing }) => JSON.parse(listing) as Listing);
  }
}
