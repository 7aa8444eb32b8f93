import { sql } from 'kysely';
import { EVENT_FORMAT } from '../room/events.js';
import type { Db } from './tables.js';

/**
 * Removes a game and its chat; false if there is none. Its rows in the log stay, with no events, and one more is added:
 * a node that still has the room in memory then loses its next write, reads again and finds the game gone.
 */
export function eraseGame(db: Db, gameId: string, now: number): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    for (;;) {
      // The write comes first, because SQLite doesn't wait for its lock in a transaction that has already read.
      const changes = await trx
        .updateTable('events')
        .set({ body: '[]' })
        .where('game_id', '=', gameId)
        .returning('seq')
        .execute();
      if (changes.length === 0) return false;
      const last = await trx
        .insertInto('events')
        .values({ game_id: gameId, seq: changes.length + 1, format: EVENT_FORMAT, at: now, body: '[]' })
        .onConflict((conflict) => conflict.doNothing())
        .returning('seq')
        .executeTakeFirst();
      if (last) break;
    }
    await trx.deleteFrom('chat').where('game_id', '=', gameId).execute();
    // Due at once, so that a running server looks at the room and sends its sockets away.
    await trx
      .updateTable('games')
      .set({ listing: null, flag_at: null, wake_at: sql.lit(0) })
      .where('id', '=', gameId)
      .execute();
    return true;
  });
}
