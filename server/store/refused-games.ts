import { attempt } from './query.js';
import type { Db } from './schema.js';

/** Since the service time `since`, the store has refused the change that follows a game's `version`. */
export interface Refusal {
  readonly version: number;
  readonly since: number;
}

/** The games whose writes the store refuses while it takes others. Their own rows can't note that. */
export class RefusedGames {
  constructor(private readonly db: Db) {}

  async all(): Promise<Map<string, Refusal>> {
    const rows = await attempt(() => this.db.selectFrom('refused_games').selectAll().execute());
    return new Map(rows.map(({ game_id, ...refusal }) => [game_id, refusal]));
  }

  /** The first note for a version stands. */
  async add(gameId: string, refusal: Refusal): Promise<void> {
    const insert = this.db
      .insertInto('refused_games')
      .values({ game_id: gameId, ...refusal })
      .onConflict((conflict) =>
        conflict.column('game_id').doUpdateSet(refusal).where('refused_games.version', '<', refusal.version),
      );
    await attempt(() => insert.execute());
  }

  /** Drops the notes of games that have had a change since. */
  async dropSettled(): Promise<void> {
    const later = this.db.selectFrom('events').select('seq');
    const settled = this.db
      .deleteFrom('refused_games')
      .where((row) =>
        row.exists(
          later
            .where('events.game_id', '=', row.ref('refused_games.game_id'))
            .where('seq', '>', row.ref('refused_games.version')),
        ),
      );
    await attempt(() => settled.execute());
  }
}
