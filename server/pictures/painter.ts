import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import type { Scene } from '../../shared/art/picture.js';
import { packageRoot } from '../platform/package.js';
import { LOW_PRIORITY } from '../platform/priority.js';
import { Queue } from '../platform/queue.js';
import type { Job } from './worker.js';

/** Built JavaScript, also when the server runs from its source, except under `npm run dev`. */
const WORKER = process.env.REY_OCULTO_DEV_PAINTER ?? join(packageRoot, 'dist/server/pictures/worker.js');

export const MAX_WAITING = 16;
const CACHE_BYTES = 16 * 2 ** 20;
const IDLE_MS = 60_000;

/** Between two pictures. Painting without a rest made the p99 of moves six times as long, on two cores. */
const REST_MS = 300;

const jobOf = ({ position: { fen, names }, lastMove, cards }: Scene): Job => ({ fen, names, lastMove, cards });

/** Paints scenes as PNG in one thread of low priority, which starts with the first and ends when idle. */
export class Painter {
  private piscina: Piscina<Job, Uint8Array> | undefined;
  private closed = false;
  private readonly turns = new Queue();
  private readonly underWay = new Map<string, Promise<Buffer>>();
  private readonly painted = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
  });

  /** Null if too many are waiting. */
  paint(scene: Scene): Buffer | Promise<Buffer> | null {
    const key = JSON.stringify(jobOf(scene));
    const known = this.painted.get(key) ?? this.underWay.get(key);
    if (known) return known;
    if (this.underWay.size >= MAX_WAITING) return null;
    const painting = this.turns.run(() => this.run(jobOf(scene), key)).finally(() => this.underWay.delete(key));
    this.underWay.set(key, painting);
    void this.turns.run(() => sleep(REST_MS, undefined, { ref: false }));
    return painting;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.piscina?.destroy();
  }

  private async run(job: Job, key: string): Promise<Buffer> {
    if (this.closed) throw new Error('the painter has been closed');
    // A thread's failure also rejects its job, and is reported there.
    this.piscina ??= new Piscina<Job, Uint8Array>({
      filename: WORKER,
      execArgv: [],
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      niceIncrement: LOW_PRIORITY,
    }).on('error', () => undefined);
    const png = Buffer.from(await this.piscina.run(job));
    this.painted.set(key, png);
    return png;
  }
}
