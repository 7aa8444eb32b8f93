/** The transactional outbox: work that follows from a change is stored with it, and any node may take it up. */
import type { FollowUp } from '../../shared/room/follow-ups.js';
import { Batcher } from './batch.js';
import { attempt } from './query.js';
import type { Db, Tables } from './schema.js';

export type Task =
  /** `device` limits a notification to one of the player's subscriptions. */
  | (FollowUp & { readonly gameId: string; readonly device?: string })
  | { readonly type: 'remind'; readonly tournamentId: string; readonly playerId: string; readonly device?: string }
  | { readonly type: 'release'; readonly playerId: string }
  | { readonly type: 'rename'; readonly playerId: string };

export interface Job<T extends Task = Task> {
  /** A game's jobs have ids that begin with the game's. */
  readonly id: string;
  readonly dueAt: number;
  /** How often it has been claimed. */
  readonly attempts: number;
  readonly task: T;
}

export type JobOf<Type extends Task['type']> = Job<Extract<Task, { type: Type }>>;

export async function addJobs(db: Db, jobs: readonly Job[]): Promise<void> {
  const row = ({ id, dueAt, attempts, task }: Job) => ({
    id,
    type: task.type,
    due_at: dueAt,
    attempts,
    task: JSON.stringify(task),
  });
  await db.insertInto('outbox').values(jobs.map(row)).execute();
}

/** Has a tournament look at one of its games. */
export const resultJob = (gameId: string, tournamentId: string): Job => ({
  id: `${gameId}:result`,
  dueAt: 0,
  attempts: 0,
  task: { type: 'result', gameId, tournamentId },
});

const jobOf = <Type extends Task['type']>({ id, due_at, attempts, task }: Tables['outbox']) =>
  ({ id, dueAt: due_at, attempts, task: JSON.parse(task) as Task }) as JobOf<Type>;

export class Outbox {
  /** A round's start ends hundreds of jobs at once, and they share a commit. */
  private readonly finished = new Batcher<string, undefined>(async (ids) => {
    await attempt(() => this.db.deleteFrom('outbox').where('id', 'in', ids).execute());
    return () => undefined;
  });

  constructor(private readonly db: Db) {}

  /** The oldest first. */
  async due<Type extends Task['type']>(
    type: Type | readonly Type[],
    now: number,
    limit: number,
  ): Promise<JobOf<Type>[]> {
    const query = this.db
      .selectFrom('outbox')
      .selectAll()
      .where('type', 'in', [type].flat())
      .where('due_at', '<=', now);
    return (await attempt(() => query.orderBy('due_at').limit(limit).execute())).map(jobOf<Type>);
  }

  /** Takes due jobs for this node until `leaseEnd`, when they fall due again unless they were finished. */
  async claim<Type extends Task['type']>(
    type: Type | readonly Type[],
    now: number,
    limit: number,
    leaseEnd: number,
  ): Promise<JobOf<Type>[]> {
    const ids = (await this.due(type, now, limit)).map(({ id }) => id);
    if (ids.length === 0) return [];
    const update = this.db
      .updateTable('outbox')
      .set((row) => ({ due_at: leaseEnd, attempts: row('attempts', '+', 1) }))
      .where('id', 'in', ids)
      .where('due_at', '<=', now);
    return (await attempt(() => update.returningAll().execute())).map(jobOf<Type>);
  }

  /** Puts `jobs` in the place of a job, unless that one has been finished or replaced already. */
  replace(id: string, jobs: readonly Job[]): Promise<void> {
    return attempt(() =>
      this.db.transaction().execute(async (trx) => {
        const deleted = await trx.deleteFrom('outbox').where('id', '=', id).returning('id').executeTakeFirst();
        if (deleted && jobs.length > 0) await addJobs(trx, jobs);
      }),
    );
  }

  finish(id: string): Promise<void> {
    return this.finished.add(id);
  }
}
