/** What the store knows of the time of day: when the service was last up, and how the system clock has been changed. */
import { sql } from 'kysely';
import { corrected, type Correction } from '../../shared/room/corrections.js';
import { attempt } from './query.js';
import type { Db, Engine, Tables } from './schema.js';
import { moveBreaks } from './tournaments.js';

/** A step of the clock, or an outage, that a later step may take back. `since` is for that step's correction. */
export type Jump = Correction;

export interface ClockState {
  /** When a node last reported that the service is up; 0 if none ever has. */
  readonly seenAt: number;
  readonly graceUntil: number;
  readonly corrections: readonly Correction[];
  readonly jumps: readonly Jump[];
}

/** The times of day that a correction moves: leases, retries, and the start of whatever expires. */
const MOVED_COLUMNS: readonly { [Table in keyof Tables]: [Table, keyof Tables[Table]] }[keyof Tables][] = [
  ['outbox', 'due_at'],
  ['requests', 'created_at'],
  ['players', 'rated_at'],
  ['players', 'key_changed_at'],
  ['subscriptions', 'paused_until'],
  ['nodes', 'seen_at'],
  ['service_time', 'wall'],
];

const historyOf = ({ corrections, jumps }: ClockState): string =>
  corrections.length + jumps.length === 0 ? '{}' : JSON.stringify({ corrections, jumps });

export class ClockTable {
  constructor(
    private readonly db: Db,
    private readonly engine: Engine,
  ) {}

  /** `databaseTime` is null for the embedded database, which has no clock of its own. */
  async read(): Promise<{ state: ClockState; databaseTime: number | null }> {
    const time =
      this.engine === 'postgres'
        ? sql<number | null>`cast(round(extract(epoch from clock_timestamp()) * 1000) as double precision)`
        : sql<number | null>`null`;
    const query = this.db.selectFrom('uptime').selectAll().select(time.as('time'));
    const row = await attempt(() => query.executeTakeFirstOrThrow());
    const { corrections = [], jumps = [] } = JSON.parse(row.history) as Partial<ClockState>;
    return { state: { seenAt: row.seen_at, graceUntil: row.grace_until, corrections, jumps }, databaseTime: row.time };
  }

  /** Stores `after`, and applies its new corrections in the same transaction. False if `before` is no longer stored. */
  replace(before: ClockState, after: ClockState): Promise<boolean> {
    if (JSON.stringify(before) === JSON.stringify(after)) return Promise.resolve(true);
    return attempt(() =>
      this.db.transaction().execute(async (trx) => {
        const replaced = await trx
          .updateTable('uptime')
          .set({ seen_at: after.seenAt, grace_until: after.graceUntil, history: historyOf(after) })
          .where('seen_at', '=', before.seenAt)
          .where('history', '=', historyOf(before))
          .returning('seen_at')
          .executeTakeFirst();
        if (!replaced) return false;
        for (const correction of after.corrections.slice(before.corrections.length)) await apply(trx, correction);
        return true;
      }),
    );
  }
}

async function apply(db: Db, correction: Correction): Promise<void> {
  const move = (table: string, column: string, only = sql`true`) => {
    const time = sql.ref(column);
    const isLateEnough = correction.since === null ? sql`true` : sql`${time} >= ${correction.since}`;
    return sql`update ${sql.table(table)} set ${time} = ${time} + ${correction.by}
      where ${time} != 0 and ${isLateEnough} and ${only}`.execute(db);
  };
  for (const [table, column] of MOVED_COLUMNS) await move(table, column);
  await move('games', 'attended_at', sql`listing is not null`);
  await moveBreaks(db, (time) => corrected(time, [correction]));
  // A room's times are in its events, so each is made due, and the sweep corrects it. 0 marks a deleted game.
  await db
    .updateTable('games')
    .set({ wake_at: 1 })
    .where('wake_at', 'is not', null)
    .where('wake_at', '!=', 0)
    .execute();
}
