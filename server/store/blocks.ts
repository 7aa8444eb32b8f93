import type { Blocks } from '../../shared/protocol/index.js';
import { attempt, inChunks } from './query.js';
import type { Db } from './schema.js';

export const MAX_BLOCKS = 500;

/** Gives a retired player's blocks, and those against them, to their heir, or else erases them. */
export async function passBlocksOn(trx: Db, playerId: string, heirId: string | undefined): Promise<void> {
  const gone = await trx
    .deleteFrom('blocks')
    .where((row) => row.or([row('player_id', '=', playerId), row('blocked_id', '=', playerId)]))
    .returningAll()
    .execute();
  const swap = (id: string) => (id === playerId ? heirId : id);
  for (const { at, ...block } of gone) {
    const [player_id, blocked_id] = [swap(block.player_id), swap(block.blocked_id)];
    if (!player_id || !blocked_id || player_id === blocked_id) continue;
    const insert = trx.insertInto('blocks').values({ player_id, blocked_id, at });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
  }
}

export class BlockTable {
  constructor(private readonly db: Db) {}

  /** The lock on both rows keeps the count right, and a retirement out. `unknown` is for either player. */
  add(playerId: string, blockedId: string, at: number): Promise<'added' | 'full' | 'unknown'> {
    const addIn = async (trx: Db) => {
      const both = trx.selectFrom('players').select('retired_at').where('id', 'in', [playerId, blockedId]);
      const rows = await both.orderBy('id').forNoKeyUpdate().execute();
      if (rows.filter(({ retired_at }) => retired_at === null).length < 2) return 'unknown';
      const held = await trx.selectFrom('blocks').select('blocked_id').where('player_id', '=', playerId).execute();
      if (held.some(({ blocked_id }) => blocked_id === blockedId)) return 'added';
      if (held.length >= MAX_BLOCKS) return 'full';
      await trx.insertInto('blocks').values({ player_id: playerId, blocked_id: blockedId, at }).execute();
      return 'added';
    };
    return attempt(() => this.db.transaction().execute(addIn));
  }

  async remove(playerId: string, blockedId: string): Promise<void> {
    const query = this.db.deleteFrom('blocks').where('player_id', '=', playerId).where('blocked_id', '=', blockedId);
    await attempt(() => query.execute());
  }

  /** Whether either has blocked the other. */
  async between(one: string, other: string): Promise<boolean> {
    const both = [one, other];
    const query = this.db
      .selectFrom('blocks')
      .select('at')
      .where('player_id', 'in', both)
      .where('blocked_id', 'in', both);
    return (await attempt(() => query.executeTakeFirst())) !== undefined;
  }

  /** The blocks that these players have against each other, or against others. */
  madeBy(ids: readonly string[]): Promise<{ player_id: string; blocked_id: string }[]> {
    const all = this.db.selectFrom('blocks').select(['player_id', 'blocked_id']);
    return inChunks(ids, (some) => all.where('player_id', 'in', some).execute());
  }

  of(playerId: string): Promise<Blocks['players']> {
    const query = this.db.selectFrom('blocks').innerJoin('players', 'id', 'blocked_id').select(['id', 'name']);
    return attempt(() => query.where('player_id', '=', playerId).orderBy('at', 'desc').execute());
  }
}
