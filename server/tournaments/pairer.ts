import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { pairAllPlayAll } from '../../shared/tournament/rounds.js';
import { contendersOf, pairSwiss, type Contender } from '../../shared/tournament/swiss.js';
import type { Pair, Tournament } from '../../shared/tournament/tournament.js';
import { packageRoot } from '../platform/package.js';
import { Queue } from '../platform/queue.js';

/** Built JavaScript, also when the server runs from its source, except under `npm run dev`. */
const WORKER = process.env.REY_OCULTO_DEV_PAIRER ?? join(packageRoot, 'dist/server/tournaments/worker.js');

/** A field this small is paired in less time than it takes to start a thread. */
const MAX_INLINE = 16;

const HUNG_MS = 60_000;

/** One at a time, so that pairing never takes more than one core. */
const threads = new Queue();

/** Null if no pairing keeps the rules. A large Swiss goes to a thread of its own, so that no move waits for it. */
export async function pairRound(tournament: Tournament): Promise<Pair[] | null> {
  if (tournament.options.system === 'round-robin') return pairAllPlayAll(tournament);
  const field = contendersOf(tournament);
  return field.length <= MAX_INLINE ? pairSwiss(field) : threads.run(() => pairInThread(field));
}

/** Rejects if the thread fails or hangs. */
async function pairInThread(field: readonly Contender[]): Promise<Pair[] | null> {
  const thread = new Worker(WORKER, { workerData: field, execArgv: [] });
  try {
    const [pairs] = (await once(thread, 'message', { signal: AbortSignal.timeout(HUNG_MS) })) as [Pair[] | null];
    return pairs;
  } finally {
    void thread.terminate();
  }
}
