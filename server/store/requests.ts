import { attempt } from './query.js';
import { isRetired } from './retirement.js';
import type { Db, Tables } from './schema.js';

export type RequestRow = Tables['requests'];

/** What is kept of requests with an `Idempotency-Key`, and of handovers. */
export class RequestTable {
  constructor(private readonly db: Db) {}

  find(id: string): Promise<RequestRow | undefined> {
    return attempt(() => this.db.selectFrom('requests').selectAll().where('id', '=', id).executeTakeFirst());
  }

  /** Stores a request unless it is there already, and returns the salt of the first that was stored. */
  async begin(request: RequestRow): Promise<string> {
    const upsert = this.db
      .insertInto('requests')
      .values(request)
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: request.id }));
    return (await attempt(() => upsert.returning('salt').executeTakeFirstOrThrow())).salt;
  }

  /** Stores a request's first answer, unless its player has been retired meanwhile. */
  finish(request: RequestRow): Promise<void> {
    const { player_id, answer } = request;
    return attempt(() =>
      this.db.transaction().execute(async (trx) => {
        if (player_id !== null && (await isRetired(trx, player_id))) return;
        await trx
          .insertInto('requests')
          .values(request)
          .onConflict((conflict) =>
            conflict.column('id').doUpdateSet({ player_id, answer }).where('requests.answer', 'is', null),
          )
          .execute();
      }),
    );
  }

  /** Of any number of callers, on any nodes, one gets the row. */
  take(id: string): Promise<RequestRow | undefined> {
    return attempt(() => this.db.deleteFrom('requests').where('id', '=', id).returningAll().executeTakeFirst());
  }

  /** It looks first, so that an idle server writes nothing. */
  async deleteBefore(time: number): Promise<void> {
    const oldest = this.db.selectFrom('requests').select('id').where('created_at', '<', time).limit(1);
    if (!(await attempt(() => oldest.executeTakeFirst()))) return;
    await attempt(() => this.db.deleteFrom('requests').where('created_at', '<', time).execute());
  }
}
