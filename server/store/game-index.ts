import type { Listing } from '../room/summary.js';
import { attempt } from './failure.js';
import type { Db } from './tables.js';

/** The longest overdue come first, and the rest wait for the next sweep. */
const MAX_DUE = 500;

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
