import { join } from 'node:path';
import { Piscina } from 'piscina';
import { pairAllPlayAll } from '../../shared/tournament/rounds.js';
import { contendersOf, pairSwiss, type Contender } from '../../shared/tournament/swiss.js';
import type { Pair, Tournament } from '../../shared/tournament/tournament.js';
import { packageRoot } from '../platform/package.js';

/** Built JavaScript, also when the server runs from its source, except under `npm run dev`. */
const WORKER = process.env.REY_OCULTO_DEV_PAIRER ?? join(packageRoot, 'dist/server/tournaments/worker.js');

/** A field this small is paired in less time than it takes to start a thread. */
const MAX_INLINE = 16;

const IDLE_MS = 60_000;

/** Pairs rounds. A large Swiss goes to a thread that starts on demand, so that no move waits for it. */
export class Pairer {
  private thread: Piscina<Contender[], Pair[] | null> | undefined;

  /** Null if no pairing keeps the rules. */
  async pair(tournament: Tournament): Promise<Pair[] | null> {
    if (tournament.options.system === 'round-robin') return pairAllPlayAll(tournament);
    const field = contendersOf(tournament);
    return field.length <= MAX_INLINE ? pairSwiss(field) : (this.thread ??= startThread()).run(field);
  }

  async close(): Promise<void> {
    await this.thread?.destroy();
  }
}

/** At the usual priority, unlike the computer's: a whole room waits for it, also on a busy machine. */
const startThread = () =>
  new Piscina<Contender[], Pair[] | null>({
    filename: WORKER,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    // An unheard error event would end the process. A job that was hit fails by itself.
  }).on('error', () => undefined);
