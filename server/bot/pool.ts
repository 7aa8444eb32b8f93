import { join } from 'node:path';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Move } from '../../shared/rules/index.js';
import { packageRoot } from '../platform/package.js';
import { LOW_PRIORITY } from '../platform/priority.js';
import type { Job, Shared } from './worker.js';

/** Built JavaScript, also when the server runs from its source, except under `npm run dev`. */
const WORKER = process.env.REY_OCULTO_DEV_WORKER ?? join(packageRoot, 'dist/server/bot/worker.js');

export const MAX_JOBS_PER_THREAD = 32;

const IDLE_MS = 5 * 60 * 1000;

/** A thread that hasn't answered this long after the deadline is replaced. */
const HUNG_MS = 10_000;

/** The threads that search. They start with the first job, run at a low priority if they can, and end when idle. */
export class Pool {
  private readonly shared: Shared;
  private piscina: Piscina<Job, Move | null> | undefined;
  private closed = false;
  /** How often a job has had to share a thread's time with others. */
  crowdings = 0;

  constructor(
    threads: number,
    private readonly logger: Pick<Logger, 'error'>,
  ) {
    this.shared = { threads, pending: new Int32Array(new SharedArrayBuffer(4)) };
  }

  get threads(): Piscina['threads'] {
    return this.piscina?.threads ?? [];
  }

  /** Null when the queue is full, the deadline passed in it, or the thread died. */
  async run(job: Job): Promise<Move | null> {
    const { threads, pending } = this.shared;
    if (this.closed || Atomics.load(pending, 0) >= threads * MAX_JOBS_PER_THREAD) return null;
    if (Atomics.add(pending, 0, 1) >= threads) this.crowdings++;
    try {
      const signal = AbortSignal.timeout(Math.max(0, Math.ceil(job.deadline - Date.now())) + HUNG_MS);
      return await (this.piscina ??= this.start()).run(job, { signal });
    } catch (error) {
      this.report(error);
      return null;
    } finally {
      Atomics.sub(pending, 0, 1);
    }
  }

  /** Starts a thread if there is none, with a job whose deadline has passed. */
  async warmUp(job: Omit<Job, 'deadline'>): Promise<void> {
    if (this.threads.length === 0) await this.run({ ...job, deadline: 0 });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.piscina?.destroy();
  }

  private start(): Piscina<Job, Move | null> {
    const piscina = new Piscina<Job, Move | null>({
      filename: WORKER,
      workerData: this.shared,
      minThreads: 0,
      maxThreads: this.shared.threads,
      idleTimeout: IDLE_MS,
      niceIncrement: LOW_PRIORITY,
      stricterFIFO: true,
      recordTiming: false,
    });
    piscina.on('error', (error) => this.report(error));
    return piscina;
  }

  private report(error: unknown): void {
    if (!this.closed) this.logger.error({ err: error }, "a thread of the computer's failed");
  }
}
