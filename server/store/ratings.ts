import { bySide, SIDES, type BySide, type Side } from '../../shared/rules/index.js';
import type { JobOf } from './outbox.js';
import { attempt } from './query.js';
import type { Db, PlayerRow } from './schema.js';

export type RatingColumns = Pick<PlayerRow, 'rating' | 'deviation' | 'volatility' | 'rated_games' | 'rated_at'>;

export const UNRATED: RatingColumns = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  rated_games: 0,
  rated_at: null,
};

export const ratingColumnsOf = ({ rating, deviation, volatility, rated_games, rated_at }: RatingColumns) => ({
  rating,
  deviation,
  volatility,
  rated_games,
  rated_at,
});

/** A player's rating after a game in which they had `side`. */
export type Rate = (player: RatingColumns, side: Side) => RatingColumns;

/**
 * Counts a game exactly once: the job is deleted in the transaction that changes the ratings. A merged player's game counts
 * for their heir, and for nobody if the heir was the opponent. A forgotten player's game counts only for the opponent.
 */
export function applyRating(db: Db, { id, task }: JobOf<'rate'>, rate: Rate): Promise<void> {
  return attempt(() =>
    db.transaction().execute(async (trx) => {
      if (!(await trx.deleteFrom('outbox').where('id', '=', id).returning('id').executeTakeFirst())) return;
      const players = await lockOwners(
        trx,
        bySide((side) => task.players[side].id),
      );
      if (players.white === players.black) return;
      for (const side of SIDES) {
        const before = players[side];
        if (before?.retired_at !== null) continue;
        const after = rate(before, side);
        await trx.updateTable('players').set(after).where('id', '=', before.id).execute();
        await trx
          .updateTable('seats')
          .set({ rating: after.rating, rating_change: after.rating - before.rating, rated_number: after.rated_games })
          .where('game_id', '=', task.gameId)
          .where('side', '=', side)
          .execute();
      }
    }),
  );
}

/** The rows of two players or of their heirs, locked in the order of their ids. */
async function lockOwners(trx: Db, ids: BySide<string>): Promise<BySide<PlayerRow | undefined>> {
  const query = trx.selectFrom('players').selectAll().where('id', 'in', Object.values(ids));
  const rows = await query.orderBy('id').forNoKeyUpdate().execute();
  const players = bySide((side) => rows.find(({ id }) => id === ids[side]));
  if (!players.white?.heir && !players.black?.heir) return players;
  return lockOwners(
    trx,
    bySide((side) => players[side]?.heir ?? ids[side]),
  );
}
