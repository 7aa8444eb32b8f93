import type { Insertable } from 'kysely';
import type { RoomEvent } from '../../shared/room/events.js';
import type { Side } from '../../shared/rules/index.js';
import { attempt } from './query.js';
import { EMPTY_MESSAGE, retire, type Retirement } from './retirement.js';
import type { Db, PlayerRow, Tables } from './schema.js';

/** The players themselves. Their games are in `SeatIndex`. */
export class PlayerTable {
  constructor(private readonly db: Db) {}

  /** Does nothing if the player is there already. */
  async add(player: Insertable<Tables['players']>): Promise<void> {
    const insert = this.db.insertInto('players').values(player);
    await attempt(() => insert.onConflict((conflict) => conflict.doNothing()).execute());
  }

  find(column: 'id' | 'key_hash', value: string): Promise<PlayerRow | undefined> {
    return attempt(() => this.db.selectFrom('players').selectAll().where(column, '=', value).executeTakeFirst());
  }

  /** False if the player's key has ended meanwhile. */
  async rename({ key_hash }: PlayerRow, name: string | null): Promise<boolean> {
    const update = this.db.updateTable('players').set({ name }).where('key_hash', '=', key_hash);
    return (await attempt(() => update.returning('id').executeTakeFirst())) !== undefined;
  }

  /** Replaces a key and drops the subscriptions of the devices that had it, unless the key has ended meanwhile. */
  replaceKey({ id, key_hash }: PlayerRow, newHash: string, now: number): Promise<void> {
    return attempt(() =>
      this.db.transaction().execute(async (trx) => {
        const replaced = await trx
          .updateTable('players')
          .set((row) => ({ key_hash: newHash, key_version: row('key_version', '+', 1), key_changed_at: now }))
          .where('key_hash', '=', key_hash)
          .returning('id')
          .executeTakeFirst();
        if (replaced) await trx.deleteFrom('subscriptions').where('player_id', '=', id).execute();
      }),
    );
  }

  retire(retirement: Retirement): Promise<string[] | null> {
    return retire(this.db, retirement);
  }

  /** The present key version of each player whose key has changed since a time of day. */
  async changedKeys(since: number): Promise<Map<string, number>> {
    const query = this.db.selectFrom('players').select(['id', 'key_version']).where('key_changed_at', '>', since);
    return new Map((await attempt(() => query.execute())).map(({ id, key_version }) => [id, key_version]));
  }

  leaders(limit: number, maxDeviation: number, ratedSince: number): Promise<PlayerRow[]> {
    const active = this.db.selectFrom('players').selectAll().where('rated_at', '>', ratedSince);
    return attempt(() =>
      active.where('deviation', '<=', maxDeviation).orderBy('rating', 'desc').limit(limit).execute(),
    );
  }

  /** Removes a name and a player from the earlier events of a seat, and empties what was said from it. */
  async scrubSeat(gameId: string, side: Side): Promise<void> {
    const inGame = this.db.selectFrom('events').select(['seq', 'body']).where('game_id', '=', gameId);
    for (const { seq, body } of await attempt(() => inGame.where('body', 'like', '%seated%').execute())) {
      const events = (JSON.parse(body) as RoomEvent[]).map((event) =>
        (event.type === 'seated' || event.type === 'reseated') && event.side === side
          ? { ...event, seat: { name: null, tokenHash: null, bot: null } }
          : event,
      );
      // Comparing the body keeps a game that was deleted meanwhile from coming back.
      const row = this.db
        .updateTable('events')
        .where('game_id', '=', gameId)
        .where('seq', '=', seq)
        .where('body', '=', body);
      await attempt(() => row.set({ body: JSON.stringify(events) }).execute());
    }
    const messages = this.db.updateTable('chat').set(EMPTY_MESSAGE).where('game_id', '=', gameId);
    await attempt(() => messages.where('sender', '=', side).execute());
    const opponent = this.db.updateTable('seats').where('game_id', '=', gameId).where('side', '!=', side);
    await attempt(() => opponent.set({ opponent_id: null, opponent_name: null }).execute());
  }
}
