import { sql } from 'kysely';
import { attempt, inChunks } from './query.js';
import type { Db } from './schema.js';

/** How many sockets a game has in each role. */
export interface Headcount {
  readonly white: number;
  readonly black: number;
  readonly spectators: number;
}

export const NOBODY: Headcount = { white: 0, black: 0, spectators: 0 };

const isNobody = ({ white, black, spectators }: Headcount): boolean => white + black + spectators === 0;

/**
 * Who is connected to which node. It lies in the store and not in Redis, so that nobody looks gone, and can be claimed
 * against, merely because Redis is.
 */
export class Roster {
  constructor(private readonly db: Db) {}

  /** Notes that a node lives. False if it wasn't known, in which case none of its counts are. */
  async report(node: string, now: number): Promise<boolean> {
    const update = this.db.updateTable('nodes').set({ seen_at: now }).where('id', '=', node).returning('id');
    if (await attempt(() => update.executeTakeFirst())) return true;
    await attempt(() => this.db.insertInto('nodes').values({ id: node, seen_at: now }).execute());
    return false;
  }

  async write(node: string, counts: ReadonlyMap<string, Headcount>): Promise<void> {
    const rows = [...counts].map(([id, heads]) => ({ game_id: id, node, ...heads }));
    const emptied = rows.filter(isNobody).map((row) => row.game_id);
    await inChunks(emptied, (ids) =>
      this.db.deleteFrom('presence').where('node', '=', node).where('game_id', 'in', ids).execute(),
    );
    await inChunks(
      rows.filter((row) => !isNobody(row)),
      (part) =>
        this.db
          .insertInto('presence')
          .values(part)
          .onConflict((conflict) =>
            conflict.columns(['game_id', 'node']).doUpdateSet((row) => ({
              white: row.ref('excluded.white'),
              black: row.ref('excluded.black'),
              spectators: row.ref('excluded.spectators'),
            })),
          )
          .execute(),
    );
  }

  /** The sums over the other nodes that have reported since `seenSince`, for the games that have any. */
  async elsewhere(node: string, gameIds: readonly string[], seenSince: number): Promise<Map<string, Headcount>> {
    const rows = await inChunks(gameIds, (ids) =>
      this.db
        .selectFrom('presence')
        .innerJoin('nodes', 'nodes.id', 'presence.node')
        .select(['game_id', 'white', 'black', 'spectators'])
        .where('game_id', 'in', ids)
        .where('node', '!=', node)
        .where('seen_at', '>=', seenSince)
        .execute(),
    );
    const sums = new Map<string, Headcount>();
    for (const row of rows) {
      const { white, black, spectators } = sums.get(row.game_id) ?? NOBODY;
      sums.set(row.game_id, {
        white: white + row.white,
        black: black + row.black,
        spectators: spectators + row.spectators,
      });
    }
    return sums;
  }

  /** Listed games with a player on another node that is alive: those with a free seat first, then the newest. */
  async listedElsewhere(node: string, seenSince: number, limit: number): Promise<string[]> {
    const query = this.db
      .selectFrom('games')
      .select('id')
      .where('listing', 'is not', null)
      .where('id', 'in', (inner) =>
        inner
          .selectFrom('presence')
          .innerJoin('nodes', 'nodes.id', 'presence.node')
          .select('game_id')
          .where('node', '!=', node)
          .where('seen_at', '>=', seenSince)
          .where(sql`white + black`, '>', 0),
      )
      // No nickname can hold this text, as its quotes would be escaped.
      .orderBy(sql`listing like '%"phase":"waiting"%'`, 'desc')
      .orderBy('created_at', 'desc')
      .limit(limit);
    return (await attempt(() => query.execute())).map(({ id }) => id);
  }

  async hasOthers(node: string, seenSince: number): Promise<boolean> {
    const query = this.db.selectFrom('nodes').select('id').where('id', '!=', node).where('seen_at', '>=', seenSince);
    return (await attempt(() => query.limit(1).execute())).length > 0;
  }

  /** A node's counts go with it. */
  async forget(node: string): Promise<void> {
    await attempt(() => this.db.deleteFrom('nodes').where('id', '=', node).execute());
  }

  async forgetSilentSince(time: number): Promise<void> {
    await attempt(() => this.db.deleteFrom('nodes').where('seen_at', '<', time).execute());
  }
}
