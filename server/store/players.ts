import { sql, type Insertable } from 'kysely';
import { cleanName } from '../../shared/common/text.js';
import type { Listers } from '../../shared/conduct/lobby-order.js';
import { LEADER, TRUST } from '../../shared/conduct/trust.js';
import { TAG_LENGTH, type HostPlayer } from '../../shared/protocol/index.js';
import type { RoomEvent } from '../../shared/room/events.js';
import type { Side } from '../../shared/rules/index.js';
import { attempt, inChunks } from './query.js';
import { dayOf } from './results.js';
import { EMPTY_MESSAGE, retire, type Retirement } from './retirement.js';
import type { Db, PlayerRow, Tables } from './schema.js';
import { hostPlayerOf, standingOf } from './standing.js';
import { count } from './usage.js';

const FOUND = 30;

/** The players themselves. Their games are in `SeatIndex`. */
export class PlayerTable {
  constructor(private readonly db: Db) {}

  /** Does nothing if the player is there already. */
  async add(player: Omit<Insertable<Tables['players']>, 'seen_day'>, now: number): Promise<void> {
    const addIn = async (trx: Db) => {
      const insert = trx.insertInto('players').values({ ...player, seen_day: dayOf(now) });
      const added = await insert
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .execute();
      await count(trx, 'new-players', now, added.length);
    };
    await attempt(() => this.db.transaction().execute(addIn));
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

  /** The ids of the players whom a moderator has changed since a time of day, each with when. */
  async changedStandings(since: number): Promise<Map<string, number | null>> {
    const query = this.db
      .selectFrom('players')
      .select(['id', 'standing_changed_at'])
      .where('standing_changed_at', '>', since);
    return new Map(
      (await attempt(() => query.execute())).map(({ id, standing_changed_at }) => [id, standing_changed_at]),
    );
  }

  /** What the lobby needs to know of its players. */
  async listers(ids: readonly string[]): Promise<Listers> {
    const rows = await inChunks(ids, (some) =>
      this.db.selectFrom('players').selectAll().where('id', 'in', some).execute(),
    );
    return new Map(rows.map((row) => [row.id, { trust: row.trust, banned: standingOf(row).banned }]));
  }

  /** The highest rated of those with a rated game since `ratedSince`, and with a leader's experience. */
  leaders(limit: number, ratedSince: number): Promise<PlayerRow[]> {
    const query = this.db
      .selectFrom('players')
      .selectAll()
      .where('rated_at', '>', ratedSince)
      .where('rated_games', '>=', LEADER.days)
      .where('banned_at', 'is', null)
      .where(
        sql<boolean>`(select count(distinct day) >= ${LEADER.days} and count(distinct opponent_id) >= ${LEADER.people}
          from results join players as other on other.id = opponent_id
          where player_id = players.id and rating_change is not null and voided_by is null
            and other.trust >= ${TRUST.some} and other.banned_at is null)`,
      );
    return attempt(() => query.orderBy('rating', 'desc').limit(limit).execute());
  }

  /** By id or by a part of the name, those lately seen first. Upper and lower case differ only beyond ASCII. */
  async search(text: string): Promise<HostPlayer[]> {
    const wanted = cleanName(text).replace(/^#/, '');
    const pattern = wanted.replace(/[!%_]/g, '!$&');
    const query = this.db
      .selectFrom('players')
      .selectAll()
      .where(
        sql<boolean>`(id = ${wanted} and heir is null or retired_at is null and
          (lower(name) like lower(${`%${pattern}%`}) escape '!' or ${wanted.length >= TAG_LENGTH ? 1 : 0} = 1 and id like ${`${pattern}%`} escape '!'))`,
      );
    return (await attempt(() => query.orderBy('seen_day', 'desc').orderBy('id').limit(FOUND).execute())).map(
      hostPlayerOf,
    );
  }

  async moderators(): Promise<HostPlayer[]> {
    const query = this.db.selectFrom('players').selectAll().where('moderator', '=', 1).orderBy('id');
    return (await attempt(() => query.execute())).map(hostPlayerOf);
  }

  /** Those last seen before a day. Moderators, the banned and anyone with an unfinished game are left out. */
  idleSince(day: number): Promise<PlayerRow[]> {
    const query = this.db
      .selectFrom('players')
      .selectAll()
      .where('seen_day', '<', day)
      .where(sql<boolean>`retired_at is null and banned_at is null and moderator = 0`)
      .where(sql<boolean>`not exists (select 1 from seats where player_id = players.id and urgency > 0)`);
    return attempt(() => query.execute());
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
