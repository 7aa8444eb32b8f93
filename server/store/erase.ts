import { sql } from 'kysely';
import { EVENT_FORMAT } from '../../shared/room/events.js';
import { gamesOf } from '../../shared/tournament/tournament.js';
import { atStore, type StoreLocation } from './database.js';
import { isBeingServed } from './folder.js';
import { PLAYERS_FORMAT, STORE_FORMAT, TOURNAMENTS_FORMAT } from './migrations.js';
import { addJobs, resultJob } from './outbox.js';
import { purge, requestPurge } from './purge.js';
import type { Db } from './schema.js';
import { parseTournament } from './tournaments.js';

/**
 * Removes a game and its chat; false if there is none. Its rows in the log stay, with no events, and one more is added:
 * a node that still has the room in memory then loses its next write, reads again and finds the game gone.
 */
export function eraseGame(db: Db, gameId: string, now: number, format = STORE_FORMAT): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    // A write comes first, because SQLite doesn't wait for its lock in a transaction that has already read.
    const first = trx.updateTable('events').set({ seq: 1 }).where('game_id', '=', gameId).where('seq', '=', 1);
    const creation = await first.returning('body').executeTakeFirst();
    // By a pattern, since the row may be damaged. No name can hold this text, as its quotes would be escaped.
    const tournamentId = /"tournament":\{"id":"(\w+)"/.exec(creation?.body ?? '')?.[1];
    for (;;) {
      const changes = await trx
        .updateTable('events')
        .set({ body: '[]' })
        .where('game_id', '=', gameId)
        .returning('seq')
        .execute();
      if (changes.length === 0) return false;
      const last = await trx
        .insertInto('events')
        .values({
          game_id: gameId,
          seq: changes.reduce((last, { seq }) => Math.max(last, seq), 0) + 1,
          format: EVENT_FORMAT,
          at: now,
          body: '[]',
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('seq')
        .executeTakeFirst();
      if (last) break;
    }
    await trx.deleteFrom('chat').where('game_id', '=', gameId).execute();
    if (format >= PLAYERS_FORMAT) {
      await trx.deleteFrom('seats').where('game_id', '=', gameId).execute();
      await trx.deleteFrom('outbox').where('id', 'like', `${gameId}:%`).execute();
      await trx.updateTable('games').set({ challenge_at: null }).where('id', '=', gameId).execute();
    }
    if (tournamentId) await addJobs(trx, [resultJob(gameId, tournamentId)]);
    // Due at once, so that a running server looks at the room and sends its sockets away.
    await trx
      .updateTable('games')
      .set({ listing: null, flag_at: null, wake_at: sql.lit(0) })
      .where('id', '=', gameId)
      .execute();
    return true;
  });
}

/** The games go first, so that a run that is cut short can be repeated. */
export async function eraseTournament(db: Db, id: string, now: number): Promise<boolean> {
  const erased = new Set<string>();
  async function eraseGames(row: { state: string } | undefined): Promise<void> {
    for (const gameId of row ? gamesOf(parseTournament(row.state)) : []) {
      if (!erased.has(gameId)) await eraseGame(db, gameId, now);
      erased.add(gameId);
    }
  }
  await eraseGames(await db.selectFrom('tournaments').select('state').where('id', '=', id).executeTakeFirst());
  const last = await db.transaction().execute(async (trx) => {
    const row = await trx.deleteFrom('tournaments').where('id', '=', id).returning('state').executeTakeFirst();
    await trx.deleteFrom('tournament_members').where('tournament_id', '=', id).execute();
    return row;
  });
  // A round may have begun meanwhile.
  await eraseGames(last);
  return last !== undefined;
}

/** Erases a game and, in the embedded database, overwrites its text. False if there is no such game. */
export const deleteGame = (location: StoreLocation, gameId: string, now: number): Promise<boolean> =>
  eraseAt(location, (db, format) => eraseGame(db, gameId, now, format));

/** Likewise for a tournament with all its games. */
export const deleteTournament = (location: StoreLocation, id: string, now: number): Promise<boolean> =>
  eraseAt(location, async (db, format) => format >= TOURNAMENTS_FORMAT && eraseTournament(db, id, now));

async function eraseAt(location: StoreLocation, erase: (db: Db, format: number) => Promise<boolean>): Promise<boolean> {
  const erased = await atStore(location, async (db, format) => {
    if (!(await erase(db, format))) return false;
    requestPurge(location);
    if (location.engine === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(db);
    return true;
  });
  if (erased && location.engine === 'sqlite' && !isBeingServed(location.file)) await purge(location);
  return erased;
}
