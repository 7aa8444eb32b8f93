import { RATED_MEETINGS } from '../../shared/conduct/trust.js';
import { bySide, opponent, SIDES, type Side } from '../../shared/rules/index.js';
import type { JobOf } from './outbox.js';
import { attempt } from './query.js';
import { lockOwners, ratedMeetings, storeResult } from './results.js';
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

/** Stands for the opponent's id in a result against any level. It is no player's, so it counts for no trust or leader. */
const COMPUTER = 'computer';

/** A player's rating after a game in which they had `side`. */
export type Rate = (player: RatingColumns, side: Side) => RatingColumns;

/**
 * Counts a game exactly once: the job is deleted in the transaction that changes the ratings. A merged player's game counts
 * for their heir, and for nobody if the heir was the opponent. A forgotten player's game counts only for the opponent.
 */
export function applyRating(db: Db, { id, task, dueAt: at }: JobOf<'rate'>, rate: Rate): Promise<void> {
  return attempt(() =>
    db.transaction().execute(async (trx) => {
      if (!(await trx.deleteFrom('outbox').where('id', '=', id).returning('id').executeTakeFirst())) return;
      const ids = bySide((side) => {
        const player = task.players[side];
        return 'id' in player ? player.id : COMPUTER;
      });
      const players = await lockOwners(trx, ids);
      const { white, black } = players;
      if (!SIDES.some((side) => ids[side] === COMPUTER)) {
        if (!white || !black || white === black) return;
        // Games that were begun at the same moment can each have been taken for one within the limit.
        if ((await ratedMeetings(trx, white.id, black.id, at).execute()).length >= RATED_MEETINGS.games) return;
      }
      for (const side of SIDES) {
        const before = players[side];
        if (before?.retired_at !== null) continue;
        const after = rate(before, side);
        await trx.updateTable('players').set(after).where('id', '=', before.id).execute();
        const change = { rating: after.rating, rating_change: after.rating - before.rating };
        const other = players[opponent(side)]?.id ?? COMPUTER;
        await storeResult(trx, { game_id: task.gameId, side, player_id: before.id, opponent_id: other, at }, change);
        await trx
          .updateTable('seats')
          .set({ ...change, rated_number: after.rated_games })
          .where('game_id', '=', task.gameId)
          .where('side', '=', side)
          .execute();
      }
    }),
  );
}
