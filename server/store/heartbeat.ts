import { sql } from 'kysely';
import { attempt } from './failure.js';
import type { Db } from './tables.js';

export interface Beat {
  /** The time of day. */
  readonly now: number;
  /** A longer silence since any node's last beat was an outage. */
  readonly patience: number;
  /** What an outage counts for, however long it was. */
  readonly outageCost: number;
}

/** Moves the shared service time on, and returns it. */
export async function beat(db: Db, { now, patience, outageCost }: Beat): Promise<number> {
  const wall = sql<number>`cast(${now} as double precision)`;
  const { time } = await attempt(
    db
      .updateTable('service_time')
      .set({
        time: sql`"time" + case
          when ${wall} < wall then 0
          when ${wall} - wall > ${patience} then ${outageCost}
          else ${wall} - wall end`,
        // A slightly earlier time is another node's skew. A much earlier one is a clock that was set back.
        wall: sql`case when wall - ${wall} between 0 and ${patience} then wall else ${wall} end`,
      })
      .returning('time')
      .executeTakeFirstOrThrow(),
  );
  return time;
}
