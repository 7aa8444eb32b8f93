/**
 * Who has played whom, on which day, and what it did to their rating. Trust, the leaders, the limit on repeated games and
 * voiding all go by these rows, which outlast a deleted game.
 */
import type { Insertable } from 'kysely';
import { RATED_MEETINGS, TRUST, trustOf } from '../../shared/conduct/trust.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { opponent, SIDES, type BySide } from '../../shared/rules/index.js';
import { attempt } from './query.js';
import type { Db, PlayerRow, Tables } from './schema.js';

export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

/** The rows of two players or of their heirs, locked in the order of their ids. */
export async function lockOwners(trx: Db, ids: BySide<string>): Promise<BySide<PlayerRow | undefined>> {
  const query = trx.selectFrom('players').selectAll().where('id', 'in', Object.values(ids));
  const rows = await query.orderBy('id').forNoKeyUpdate().execute();
  const [white, black] = SIDES.map((side) => rows.find(({ id }) => id === ids[side]));
  if (!white?.heir && !black?.heir) return { white, black };
  return lockOwners(trx, { white: white?.heir ?? ids.white, black: black?.heir ?? ids.black });
}

type Row = Insertable<Tables['results']>;
type Outcome = Pick<Row, 'is_real'> | Pick<Row, 'rating' | 'rating_change'>;

/** A game's rating and its being real are stored by separate jobs, in either order. */
export async function storeResult(
  trx: Db,
  seat: Pick<Row, 'game_id' | 'side' | 'player_id' | 'opponent_id' | 'at'>,
  outcome: Outcome,
) {
  await trx
    .insertInto('results')
    .values({ ...seat, day: dayOf(seat.at), is_real: 0, ...outcome })
    .onConflict((conflict) => conflict.columns(['game_id', 'side']).doUpdateSet(outcome))
    .execute();
}

export async function updateTrust(trx: Db, playerId: string): Promise<void> {
  const { days, people } = await trx
    .selectFrom('results')
    .select(({ fn }) => [fn.count('day').distinct().as('days'), fn.count('opponent_id').distinct().as('people')])
    .where('player_id', '=', playerId)
    .where('is_real', '=', 1)
    .executeTakeFirstOrThrow();
  const trust = trustOf({ days: Number(days), people: Number(people) });
  await trx.updateTable('players').set({ trust }).where('id', '=', playerId).execute();
}

export async function countRealGame(trx: Db, gameId: string, ids: BySide<string>, at: number): Promise<void> {
  const players = await lockOwners(trx, ids);
  for (const side of SIDES) {
    const [player, other] = [players[side], players[opponent(side)]];
    if (player?.retired_at !== null || !other || other === player) continue;
    await storeResult(trx, { game_id: gameId, side, player_id: player.id, opponent_id: other.id, at }, { is_real: 1 });
    if (player.trust < TRUST.full) await updateTrust(trx, player.id);
  }
}

/** The ids of the games that have lately counted for a player's rating against one opponent. */
export const ratedMeetings = (db: Db, playerId: string, opponentId: string, now: number) =>
  db
    .selectFrom('results')
    .select('game_id')
    .where('player_id', '=', playerId)
    .where('opponent_id', '=', opponentId)
    .where('rating_change', 'is not', null)
    .where('at', '>', now - RATED_MEETINGS.withinMs);

/** Whether another game between two players would be one too many to rate, counting those still in play. */
export async function haveMetTooOften(db: Db, one: string, other: string, now: number): Promise<boolean> {
  const inPlay = db.selectFrom('seats').select('game_id').where('player_id', '=', one).where('urgency', '>', 0);
  const query = ratedMeetings(db, one, other, now).union(
    inPlay.where('opponent_id', '=', other).where('rated', '=', 1),
  );
  return (await attempt(() => query.execute())).length >= RATED_MEETINGS.games;
}

/** A forgotten player's own rows go. Their opponents keep theirs, so that the games can still be voided. */
export async function passResultsOn(trx: Db, playerId: string, heirId: string | undefined): Promise<void> {
  if (heirId === undefined) {
    await trx.deleteFrom('results').where('player_id', '=', playerId).execute();
    return;
  }
  await trx.updateTable('results').set({ player_id: heirId }).where('player_id', '=', playerId).execute();
  await trx.updateTable('results').set({ opponent_id: heirId }).where('opponent_id', '=', playerId).execute();
  await trx.deleteFrom('results').where('player_id', '=', heirId).where('opponent_id', '=', heirId).execute();
  await updateTrust(trx, heirId);
}

/** Takes rated results out of their players' ratings, and marks them with `voiding`. With null it puts them back. */
async function setVoided(
  trx: Db,
  rows: readonly Pick<Row, 'game_id' | 'side' | 'player_id'>[],
  voiding: string | null,
) {
  const sign = voiding === null ? 1 : -1;
  for (const id of [...new Set(rows.map(({ player_id }) => player_id))].sort()) {
    await trx.selectFrom('players').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  }
  let count = 0;
  for (const { game_id, side } of rows) {
    const row = await trx
      .updateTable('results')
      .set({ voided_by: voiding })
      .where('game_id', '=', game_id)
      .where('side', '=', side)
      .where('voided_by', voiding === null ? 'is not' : 'is', null)
      .returningAll()
      .executeTakeFirst();
    // A rating that a merge discarded has nothing to give back.
    if (!row || row.rating === null) continue;
    count++;
    await trx
      .updateTable('players')
      .set((player) => ({
        rating: player('rating', '+', sign * (row.rating_change ?? 0)),
        rated_games: player('rated_games', '+', sign),
      }))
      .where('id', '=', row.player_id)
      .execute();
    const shown =
      voiding === null
        ? { rating: row.rating, rating_change: row.rating_change }
        : { rating: null, rating_change: null };
    await trx.updateTable('seats').set(shown).where('game_id', '=', game_id).where('side', '=', side).execute();
  }
  return count;
}

const seatsIn = (trx: Db) => trx.selectFrom('results').select(['game_id', 'side', 'player_id']);

/** Takes back all that a player's rated games did, to them and to each opponent. Returns whether there was anything. */
export async function voidResults(trx: Db, playerId: string, voiding: string): Promise<boolean> {
  const rows = await seatsIn(trx)
    .where((row) => row.or([row('player_id', '=', playerId), row('opponent_id', '=', playerId)]))
    .where('rating_change', 'is not', null)
    .where('voided_by', 'is', null)
    .execute();
  return (await setVoided(trx, rows, voiding)) > 0;
}

export async function restoreResults(trx: Db, voiding: string): Promise<void> {
  await setVoided(trx, await seatsIn(trx).where('voided_by', '=', voiding).execute(), null);
}
