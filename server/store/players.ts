import type { Insertable, Selectable } from 'kysely';
import type { RoomEvent } from '../../shared/room/events.js';
import type { Side } from '../../shared/rules/index.js';
import { addJobs, type Job } from './outbox.js';
import { attempt, builtOnce } from './query.js';
import type { Db, Tables } from './schema.js';

export type PlayerRow = Selectable<Tables['players']>;

/** The players themselves. Their games are in `SeatIndex`. */
export class PlayerTable {
  private readonly selectBy: Record<'id' | 'key_hash', (value: string) => Promise<PlayerRow[]>>;

  constructor(private readonly db: Db) {
    const by = (column: 'id' | 'key_hash') =>
      builtOnce(db, (value: string) => db.selectFrom('players').selectAll().where(column, '=', value));
    this.selectBy = { id: by('id'), key_hash: by('key_hash') };
  }

  async add(player: Insertable<Tables['players']>): Promise<void> {
    await attempt(() => this.db.insertInto('players').values(player).execute());
  }

  async find(column: 'id' | 'key_hash', value: string): Promise<PlayerRow | undefined> {
    return (await this.selectBy[column](value))[0];
  }

  async rename(id: string, name: string | null): Promise<void> {
    await attempt(() => this.db.updateTable('players').set({ name }).where('id', '=', id).execute());
  }

  /**
   * Replaces a key and drops the subscriptions of the devices that had it, all at once with storing `job`. False if the
   * key had been replaced meanwhile.
   */
  replaceKey({ id, key_hash }: PlayerRow, newHash: string, now: number, job?: Job): Promise<boolean> {
    return attempt(() =>
      this.db.transaction().execute(async (trx) => {
        const replaced = await trx
          .updateTable('players')
          .set((row) => ({ key_hash: newHash, key_version: row('key_version', '+', 1), key_changed_at: now }))
          .where('key_hash', '=', key_hash)
          .returning('id')
          .executeTakeFirst();
        if (!replaced) return false;
        await trx.deleteFrom('subscriptions').where('player_id', '=', id).execute();
        if (job) await addJobs(trx, [job]);
        return true;
      }),
    );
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
    await attempt(() => this.emptyMessages().where('game_id', '=', gameId).where('sender', '=', side).execute());
  }

  /** Leaves only the id and the key's version, which other nodes need in order to close the player's sockets. */
  async erase(id: string, heir: string | null, blank: Partial<PlayerRow>): Promise<void> {
    const messages = heir ? this.db.updateTable('chat').set({ player_id: heir }) : this.emptyMessages();
    await attempt(() => messages.where('player_id', '=', id).execute());
    await attempt(() => this.db.updateTable('players').set(blank).where('id', '=', id).execute());
  }

  /** The rows stay, since a channel's messages are numbered by them. */
  private emptyMessages() {
    return this.db.updateTable('chat').set({ text: '""', name: null, key: null, player_id: null });
  }
}
