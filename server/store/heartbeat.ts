import { sql } from 'kysely';
import { attempt } from './query.js';
import type { Db } from './schema.js';

export interface Beat {
  /** The time of day. */
  readonly now: number;
  /** A longer silence since any node's last beat was an outage. */
  readonly patience: number;
  /** What an outage counts for, however long it was. */
  readonly outageCost: number;
  /** For how long from now no node's beat shall count. */
  readonly halt: number;
}

/** A beat from slightly before the last one is skew between nodes, or a halt. Beyond this the clock was set back. */
const SET_BACK_MS = 10_000;

export async function readServiceTime(db: Db): Promise<number> {
  return (await attempt(() => db.selectFrom('service_time').select('time').executeTakeFirstOrThrow())).time;
}

/** Moves the shared service time on, and returns it. */
export async function beat(db: Db, { now, patience, outageCost, halt }: Beat): Promise<number> {
  const at = (time: number) => sql<number>`cast(${time} as double precision)`;
  const { time } = await attempt(() =>
    db
      .updateTable('service_time')
      .set({
        time: sql`"time" + case
          when ${at(now)} < wall then 0
          when ${at(now)} - wall > ${patience} then ${outageCost}
          else ${at(now)} - wall end`,
        wall: sql`case when wall - ${at(now + halt)} between 0 and ${SET_BACK_MS} then wall else ${at(now + halt)} end`,
      })
      .returning('time')
      .executeTakeFirstOrThrow(),
  );
  return time;
}
