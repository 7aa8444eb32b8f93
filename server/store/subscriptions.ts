import type { Insertable, Selectable } from 'kysely';
import { attempt } from './query.js';
import type { Db, Tables } from './schema.js';
import { serverKey } from './server-keys.js';

export type Subscription = Selectable<Tables['subscriptions']>;

/** A player's oldest subscription gives way to a new one beyond this many. */
export const MAX_SUBSCRIPTIONS = 10;

/** Where to push notifications, and the server's keys for signing them. */
export class Subscriptions {
  constructor(private readonly db: Db) {}

  /** An endpoint is one browser, so it belongs to the player that offered it last. */
  async add(subscription: Insertable<Tables['subscriptions']>): Promise<void> {
    const insert = this.db.insertInto('subscriptions').values(subscription);
    await attempt(() =>
      insert.onConflict((conflict) => conflict.column('endpoint').doUpdateSet(subscription)).execute(),
    );
    const { player_id } = subscription;
    for (const { endpoint } of (await this.of(player_id)).slice(MAX_SUBSCRIPTIONS))
      await this.remove(player_id, endpoint);
  }

  /** The newest first. */
  of(playerId: string): Promise<Subscription[]> {
    const query = this.db.selectFrom('subscriptions').selectAll().where('player_id', '=', playerId);
    return attempt(() => query.orderBy('created_at', 'desc').execute());
  }

  async remove(playerId: string, endpoint: string): Promise<void> {
    const query = this.db
      .deleteFrom('subscriptions')
      .where('endpoint', '=', endpoint)
      .where('player_id', '=', playerId);
    await attempt(() => query.execute());
  }

  async pause(endpoint: string, until: number): Promise<void> {
    const query = this.db.updateTable('subscriptions').set({ paused_until: until }).where('endpoint', '=', endpoint);
    await attempt(() => query.execute());
  }

  vapidKeys<Keys>(make: () => Keys): Promise<Keys> {
    return serverKey(this.db, 'vapid', make);
  }
}
