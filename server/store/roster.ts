import { sql } from 'kysely';
import { SIDES, type Side } from '../../shared/rules/index.js';
import { attempt, inChunks } from './query.js';
import type { Db } from './schema.js';

/** How many sockets a game has in each role. */
export interface Headcount {
  readonly white: number;
  readonly black: number;
  readonly spectators: number;
}

export const NOBODY: Headcount = { white: 0, black: 0, spectators: 0 };

/** A node is lost once the clocks have run this long since its last report. No outage of the store counts towards that. */
export const LOST_MS = 3000;

/** A seat with a socket on some node, and the service time of that node's last report. */
export interface ServedSeat {
  readonly gameId: string;
  readonly side: Side;
  readonly servedTo: number;
}

const SERVICE_TIME = sql<number>`(select "time" from service_time)`;
const LOST_BEFORE = sql<number>`${SERVICE_TIME} - ${LOST_MS}`;

const seatsOf = (rows: (Record<Side, number> & { game_id: string; served_to: number })[]): ServedSeat[] =>
  rows.flatMap((row) =>
    SIDES.filter((side) => row[side] > 0).map((side) => ({ gameId: row.game_id, side, servedTo: row.served_to })),
  );

const isNobody = ({ white, black, spectators }: Headcount): boolean => white + black + spectators === 0;

/**
 * Who is connected to which node. It lies in the store and not in Redis, so that nobody looks gone, and can be claimed
 * against, merely because Redis is.
 */
export class Roster {
  constructor(private readonly db: Db) {}

  /** Notes that a node lives. False if it was unknown or lost, in which case its counts must be written again. */
  async report(node: string, now: number): Promise<boolean> {
    const seen = { seen_at: now, served_to: SERVICE_TIME };
    const update = this.db.updateTable('nodes').set(seen).where('id', '=', node).where('served_to', '>=', LOST_BEFORE);
    if (await attempt(() => update.returning('id').executeTakeFirst())) return true;
    const insert = this.db.insertInto('nodes').values({ id: node, ...seen });
    await attempt(() => insert.onConflict((conflict) => conflict.column('id').doUpdateSet(seen)).execute());
    return false;
  }

  /** A game's seats on the other nodes, lost or not. */
  async seatsElsewhere(node: string, gameId: string): Promise<ServedSeat[]> {
    return seatsOf(await attempt(() => this.seats().where('game_id', '=', gameId).where('node', '!=', node).execute()));
  }

  /** The seats, in games whose time is running, on the nodes that have been lost for no longer than `within`. */
  async seatsOnLostNodes(within: number): Promise<ServedSeat[]> {
    const query = this.seats()
      .innerJoin('games', 'games.id', 'presence.game_id')
      .where('flag_at', 'is not', null)
      .where('served_to', '<', LOST_BEFORE)
      .where('served_to', '>=', sql<number>`${LOST_BEFORE} - ${within}`);
    return seatsOf(await attempt(() => query.execute()));
  }

  /** Takes off the lost nodes the players who have a socket on another. */
  async dropReconnected(): Promise<void> {
    const lost = this.db.selectFrom('nodes').select('id').where('served_to', '<', LOST_BEFORE);
    for (const side of SIDES) {
      const back = this.db.selectFrom('presence').select('game_id').where(side, '>', 0).where('node', 'not in', lost);
      const left = this.db.updateTable('presence').set(side, 0).where(side, '>', 0).where('node', 'in', lost);
      await attempt(() => left.where('game_id', 'in', back).execute());
    }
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

  /** Backdates a stopping node's report. Its sockets no longer count, but their players are still owed the time. */
  async leave(node: string, seenAt: number): Promise<void> {
    await attempt(() => this.db.updateTable('nodes').set({ seen_at: seenAt }).where('id', '=', node).execute());
  }

  /** A node's counts go with it. */
  async forgetSilentSince(time: number): Promise<void> {
    await attempt(() => this.db.deleteFrom('nodes').where('seen_at', '<', time).execute());
  }

  private seats() {
    return this.db
      .selectFrom('presence')
      .innerJoin('nodes', 'nodes.id', 'presence.node')
      .select(['game_id', 'white', 'black', 'served_to']);
  }
}
