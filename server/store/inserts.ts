/** The statements that a move is stored with, and the cheapest way to run them on each database. */
import type Sqlite from 'better-sqlite3';
import { sql, type Compilable, type Insertable } from 'kysely';
import type { Db, Tables } from './schema.js';

type NewSeat = Insertable<Tables['seats']>;

export interface Inserts {
  /** Returns the ids of the games whose row was new. */
  readonly events: (trx: Db, rows: Tables['events'][]) => Promise<string[]> | string[];
  readonly games: (trx: Db, rows: Tables['games'][]) => unknown;
  readonly seats: (trx: Db, rows: NewSeat[]) => unknown;
}

const addEvents = (trx: Db, rows: Tables['events'][]) =>
  trx
    .insertInto('events')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing());

const putGames = (trx: Db, rows: Tables['games'][]) =>
  trx
    .insertInto('games')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((row) => ({
        flag_at: row.ref('excluded.flag_at'),
        wake_at: row.ref('excluded.wake_at'),
        listing: row.ref('excluded.listing'),
        challenge_at: row.ref('excluded.challenge_at'),
      })),
    );

/** Leaves the columns of the rating as they are. */
export const putSeats = (trx: Db, rows: NewSeat[]) =>
  trx
    .insertInto('seats')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['game_id', 'side']).doUpdateSet(
        Object.fromEntries(
          Object.keys(rows[0] ?? {})
            .filter((name) => name !== 'game_id' && name !== 'side')
            .map((name) => [name, sql.ref(`excluded.${name}`)]),
        ),
      ),
    );

/** Across a network a round trip is the cost, so all rows go in one statement. */
export const allAtOnce: Inserts = {
  events: async (trx, rows) => (await addEvents(trx, rows).returning('game_id').execute()).map((row) => row.game_id),
  games: (trx, rows) => putGames(trx, rows).execute(),
  seats: (trx, rows) => putSeats(trx, rows).execute(),
};

/**
 * In SQLite building and parsing the statement is the cost, so that is done once. Without this, a move in the `crowd`
 * benchmark takes 11% more CPU.
 */
export function rowByRow(connection: Sqlite.Database): Inserts {
  /** Every row must have its fields in the order of the first. Returns those that were written. */
  function prepared<Row extends object>(query: (trx: Db, rows: Row[]) => Compilable) {
    let statement: Sqlite.Statement | undefined;
    return (trx: Db, rows: Row[]) =>
      rows.filter((row) => {
        statement ??= connection.prepare(query(trx, [row]).compile().sql);
        return statement.run(Object.values(row)).changes > 0;
      });
  }
  const events = prepared(addEvents);
  return {
    events: (trx, rows) => events(trx, rows).map((row) => row.game_id),
    games: prepared(putGames),
    seats: prepared(putSeats),
  };
}
