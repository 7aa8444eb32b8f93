import type { BySide, Score } from '../../shared/rules/index.js';
import type { JobOf } from './outbox.js';
import type { PlayerRow } from './players.js';
import { attempt } from './query.js';
import type { Db } from './schema.js';

export type RatingColumns = Pick<PlayerRow, 'rating' | 'deviation' | 'volatility' | 'rated_games' | 'rated_at'>;

export type Rate = (players: BySide<PlayerRow>, score: Score, at: number) => BySide<RatingColumns>;

/**
 * Counts a game exactly once: the job is deleted in the transaction that changes the ratings. A game whose other player
 * has been forgotten counts for neither.
 */
export function applyRating(db: Db, engine: 'sqlite' | 'postgres', job: JobOf<'rate'>, rate: Rate): Promise<void> {
  return attempt(() =>
    db.transaction().execute(async (trx) => {
      if (!(await trx.deleteFrom('outbox').where('id', '=', job.id).returning('id').executeTakeFirst())) return;
      const seats = await trx.selectFrom('seats').selectAll().where('game_id', '=', job.task.gameId).execute();
      if (seats.length < 2) return;
      // In one order, so that two games of the same players never wait for each other. SQLite has one writer anyway.
      const players = await trx
        .selectFrom('players')
        .selectAll()
        .where(
          'id',
          'in',
          seats.map((seat) => seat.player_id),
        )
        .orderBy('id')
        .$if(engine === 'postgres', (query) => query.forUpdate())
        .execute();
      const [white, black] = (['white', 'black'] as const).map((side) =>
        players.find(({ id }) => seats.some((seat) => seat.side === side && seat.player_id === id)),
      );
      const { score, at } = seats.find((seat) => seat.score) ?? {};
      if (!white || !black || white === black || !score || at === undefined) return;

      const before = { white, black };
      const after = rate(before, score, at);
      for (const { game_id, side, player_id } of seats) {
        const { rating, rated_games } = after[side];
        await trx.updateTable('players').set(after[side]).where('id', '=', player_id).execute();
        await trx
          .updateTable('seats')
          .set({ rating, rating_change: rating - before[side].rating, rated_number: rated_games })
          .where('game_id', '=', game_id)
          .where('side', '=', side)
          .execute();
      }
    }),
  );
}
