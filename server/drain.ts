import { setTimeout as pause } from 'node:timers/promises';
import { refuse } from '../shared/outcome.js';

export const STOPPING = refuse('unavailable', 'this server is stopping; it is safe to try again');

const POLL_MS = 5;

/** Waits for a condition, but no longer than `ms`. */
export async function settle(condition: () => boolean, ms: number): Promise<void> {
  const deadline = performance.now() + ms;
  while (!condition() && performance.now() < deadline) await pause(POLL_MS);
}

/** How far the service is in stopping, and the work that it must finish first. */
export class Drain {
  /** `leaving` fails `/readyz` and takes no new sockets, but serves all else. `closing` starts nothing new. */
  phase: 'serving' | 'leaving' | 'closing' = 'serving';
  /** Commands and requests that have begun and have no answer yet. */
  inFlight = 0;

  leave(): void {
    if (this.phase === 'serving') this.phase = 'leaving';
  }

  async finishWork(ms: number): Promise<void> {
    this.phase = 'closing';
    await settle(() => this.inFlight === 0, ms);
  }
}
