import { setTimeout as pause } from 'node:timers/promises';
import { refuse } from '../../shared/common/outcome.js';

export const STOPPING = refuse('unavailable', 'this server is stopping; it is safe to try again');

export const CUT_OFF = refuse('unavailable', 'this node has lost its store; it is safe to try again, at another');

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
  /** This node has lost the store and others have not, so it takes no sockets: see `Failover`. */
  cutOff = false;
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
