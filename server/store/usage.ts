/** Counts for each day. Nothing here says who was counted. */
import { DAY_MS, GAME_KINDS, type GameKind, type Usage } from '../../shared/protocol/index.js';
import type { JobOf } from './outbox.js';
import { attempt, inChunks } from './query.js';
import { countRealGame, dayOf } from './results.js';
import type { Db } from './schema.js';
import { setServerKey } from './server-keys.js';

const DAYS_SHOWN = 30;

export type Counter = 'new-players' | 'returning-players' | 'puzzles' | GameKind;

/** Call it last in a transaction, since all nodes write the same few rows. */
export async function count(db: Db, name: Counter, at: number, amount = 1): Promise<void> {
  if (amount === 0) return;
  await db
    .insertInto('daily_counts')
    .values({ day: dayOf(at), name, amount })
    .onConflict((conflict) =>
      conflict.columns(['day', 'name']).doUpdateSet((row) => ({ amount: row('daily_counts.amount', '+', amount) })),
    )
    .execute();
}

export class UsageTable {
  constructor(private readonly db: Db) {}

  /** Counts a finished game exactly once, for the day and for its players' trust. */
  countGame({ id, task, dueAt }: JobOf<'count'>): Promise<void> {
    return attempt(() =>
      this.db.transaction().execute(async (trx) => {
        if (!(await trx.deleteFrom('outbox').where('id', '=', id).returning('id').executeTakeFirst())) return;
        if (task.players) await countRealGame(trx, task.gameId, task.players, dueAt);
        if (task.players && task.kind === 'lobby') await setServerKey(trx, 'recent-game', task.gameId);
        await count(trx, task.kind, dueAt);
      }),
    );
  }

  /** Notes that these players were here today, and counts those for whom that is news. */
  async notePlayers(ids: readonly string[], now: number): Promise<void> {
    const day = dayOf(now);
    await inChunks(ids, (some) =>
      this.db.transaction().execute(async (trx) => {
        const unseen = trx.selectFrom('players').select('id').where('id', 'in', some).where('seen_day', '<', day);
        const locked = (await unseen.orderBy('id').forNoKeyUpdate().execute()).map(({ id }) => id);
        if (locked.length > 0)
          await trx.updateTable('players').set({ seen_day: day }).where('id', 'in', locked).execute();
        await count(trx, 'returning-players', now, locked.length);
        return [];
      }),
    );
  }

  async read(now: number): Promise<Usage> {
    const first = dayOf(now) - DAYS_SHOWN + 1;
    const rows = await attempt(() =>
      this.db.selectFrom('daily_counts').selectAll().where('day', '>=', first).execute(),
    );
    const days = Array.from({ length: DAYS_SHOWN }, (_, at) => {
      const day = first + at;
      const amountOf = (name: Counter) => rows.find((row) => row.day === day && row.name === name)?.amount ?? 0;
      return {
        day: new Date(day * DAY_MS).toISOString().slice(0, 10),
        newPlayers: amountOf('new-players'),
        returningPlayers: amountOf('returning-players'),
        games: Object.fromEntries(GAME_KINDS.map((kind) => [kind, amountOf(kind)])) as Record<GameKind, number>,
        puzzles: amountOf('puzzles'),
      };
    });
    return { days };
  }
}
