import { sql, type Insertable, type Selectable } from 'kysely';
import type { SeatSummary } from '../../shared/room/follow-ups.js';
import type { SeatDetails } from '../../shared/room/seat-details.js';
import type { Side } from '../../shared/rules/index.js';
import { attempt, inChunks } from './query.js';
import type { Db, Tables } from './schema.js';

export type SeatRow = Selectable<Tables['seats']>;

export const seatRow = (gameId: string, seat: SeatSummary): Insertable<Tables['seats']> => ({
  game_id: gameId,
  side: seat.side,
  player_id: seat.player,
  urgency: seat.urgency,
  at: seat.at,
  phase: seat.phase,
  score: seat.result?.score ?? null,
  reason: seat.result?.reason ?? null,
  rated: Number(seat.rated),
  challenge: Number(seat.challenge),
  deadline: seat.deadline,
  opponent_id: seat.opponent?.id ?? null,
  opponent_name: seat.opponent?.name ?? null,
  opponent_bot: seat.opponent?.bot ?? null,
  details: JSON.stringify(seat.details),
});

const GAMES_SEARCHED = 200;

/** Where a page of a player's games ends. */
export type Cursor = Pick<SeatRow, 'urgency' | 'at' | 'game_id'>;

/** Questions about one player's games, answered from their seats' summaries. */
export class SeatIndex {
  constructor(private readonly db: Db) {}

  /** The most urgent first, and the newest among equals. A page costs the same however many games there are. */
  page(playerId: string, limit: number, after?: Cursor): Promise<SeatRow[]> {
    const seats = this.of(playerId).selectAll();
    const rest = after
      ? seats.where(sql<boolean>`(urgency, at, game_id) < (${after.urgency}, ${after.at}, ${after.game_id})`)
      : seats;
    return attempt(() =>
      rest.orderBy('urgency', 'desc').orderBy('at', 'desc').orderBy('game_id', 'desc').limit(limit).execute(),
    );
  }

  unfinished(playerId: string): Promise<SeatRow[]> {
    return attempt(() => this.of(playerId).selectAll().where('urgency', '>', 0).execute());
  }

  /** The last finished games that were in the lobby. */
  listedGames(playerId: string, limit: number): Promise<SeatRow[]> {
    // No name can hold this text, as its quotes would be escaped.
    const query = this.played(playerId).selectAll().where('details', 'like', '%"listed":true%');
    return attempt(() => query.limit(limit).execute());
  }

  /** The players met in the last finished games, the latest first. */
  async lastOpponents(playerId: string, limit: number): Promise<string[]> {
    const rows = await attempt(() => this.played(playerId).select('opponent_id').limit(GAMES_SEARCHED).execute());
    return [...new Set(rows.flatMap(({ opponent_id }) => opponent_id ?? []))].slice(0, limit);
  }

  async countChallenges(playerId: string): Promise<number> {
    const query = this.of(playerId).select('game_id').where('challenge', '=', sql.lit(1));
    return (await attempt(() => query.execute())).length;
  }

  /** Wins, draws and losses against each player and each level of the computer, the most played first. */
  async scores(playerId: string, limit: number, opponentId?: string) {
    const count = (condition: string) =>
      sql<number>`cast(sum(case when ${sql.raw(condition)} then 1 else 0 end) as integer)`;
    const won = `score = case side when 'white' then '1-0' else '0-1' end`;
    const query = this.of(playerId)
      .select([
        'opponent_id as id',
        'opponent_bot as bot',
        count(won).as('wins'),
        count(`score = '1/2-1/2'`).as('draws'),
      ])
      .select([
        count('true').as('games'),
        sql<string | null>`(select name from players where id = opponent_id)`.as('name'),
      ])
      .where('score', '!=', '*')
      .$if(opponentId !== undefined, (seats) => seats.where('opponent_id', '=', opponentId ?? ''))
      .groupBy(['opponent_id', 'opponent_bot'])
      .orderBy('games', 'desc')
      .limit(limit);
    return attempt(() => query.execute());
  }

  /** The rating after each of the last rated games, the oldest first. */
  async ratings(playerId: string, limit: number): Promise<{ at: number; value: number }[]> {
    const query = this.of(playerId)
      .select(['at', 'rating as value'])
      .where('rating', 'is not', null)
      .orderBy('rated_number', 'desc')
      .limit(limit)
      .$narrowType<{ value: number }>();
    return (await attempt(() => query.execute())).reverse();
  }

  /** Lists a player's seat under `owner`, or with none drops it. Does nothing if the seat has been passed on already. */
  async passOn(gameId: string, side: Side, playerId: string, owner: string | undefined): Promise<void> {
    const isSeat = sql<boolean>`game_id = ${gameId} and side = ${side} and player_id = ${playerId}`;
    if (owner === undefined) await attempt(() => this.db.deleteFrom('seats').where(isSeat).execute());
    else await attempt(() => this.db.updateTable('seats').set({ player_id: owner }).where(isSeat).execute());
  }

  /**
   * For each player, a text that changes with any of their games that is unfinished or has ended since `endedSince`.
   * Older games cost nothing. A player with no such game is left out.
   */
  async versions(playerIds: readonly string[], endedSince: number): Promise<Map<string, string>> {
    const rows = await inChunks(playerIds, (ids) => {
      const seats = this.db.selectFrom('seats').select(['player_id', 'game_id', 'rating_change']);
      const theirs = seats.where('player_id', 'in', ids);
      const recent = theirs
        .where('urgency', '>', 0)
        .unionAll(theirs.where('urgency', '=', 0).where('at', '>', endedSince));
      return this.db
        .selectFrom(recent.as('recent'))
        .select([
          'player_id',
          sql<number>`count(*)`.as('games'),
          sql<number>`count(rating_change)`.as('rated'),
          sql<number>`sum((select max(seq) from events where game_id = recent.game_id))`.as('changes'),
        ])
        .groupBy('player_id')
        .execute();
    });
    return new Map(rows.map(({ player_id, games, rated, changes }) => [player_id, `${games} ${rated} ${changes}`]));
  }

  /** Completes a seat that was stored before format 6, unless its game or its player has changed meanwhile. */
  async addDetails({ game_id, side, player_id }: SeatRow, details: SeatDetails): Promise<void> {
    const seat = this.db.updateTable('seats').where('game_id', '=', game_id).where('side', '=', side);
    const unchanged = seat.where('player_id', '=', player_id).where('details', 'is', null);
    await attempt(() => unchanged.set({ details: JSON.stringify(details) }).execute());
  }

  private played(playerId: string) {
    return this.of(playerId).where('urgency', '=', 0).where('score', '!=', '*').orderBy('at', 'desc');
  }

  private of(playerId: string) {
    return this.db.selectFrom('seats').where('player_id', '=', playerId);
  }
}
