import { EventEmitter } from 'node:events';
import { StoreFailure } from '../platform/errors.js';
import { SWEEP_MS } from '../platform/sweeper.js';
import type { Store } from '../store/store.js';
import type { TimeOfDay } from './time-of-day.js';

/** A heartbeat writes service time to the store. There is one at each sweep, while any game's clock is running. */
export const BEAT_MS = SWEEP_MS;

/** A node trusts its last beat for this long. */
const FRESH_MS = 2 * BEAT_MS;

/** When no node has managed a beat for longer, the service was down. */
const PATIENCE_MS = 4 * BEAT_MS;

/** A process that has not run for this long was frozen: stopped, suspended, or paused with its virtual machine. */
const FROZEN_MS = 5000;

/**
 * The time that games' clocks run on. It lives in the store and moves only by being written, so it stands still exactly
 * while no move could be stored: a crash, an upgrade, a full disk. No clock or deadline has to be corrected afterwards.
 * `resumed` is emitted when it turns out to have stood still.
 */
export class ServiceTime extends EventEmitter<{ resumed: [] }> {
  /** The time of day, for what is stored or shown. */
  readonly now: () => number;
  /** For measuring how long something lasts in this process. */
  readonly steady: () => number;
  /** The last beat, and when it was by the steady clock. */
  private last = { time: 0, at: -Infinity };
  /** This node has just started or failed to write, so it knows that even a short silence was an outage. */
  private interrupted = true;
  private failures = 0;
  private interruptedAt = -Infinity;
  /** By the machine's own clock, which unlike `performance.now` goes on while the machine is suspended. */
  private ranAt = Date.now();
  /** How long it has stood still since `resumed` was last emitted. */
  private lost = 0;
  private beating: Promise<void> | null = null;

  constructor(
    private readonly store: Pick<Store, 'beat' | 'events' | 'serviceTime'>,
    timeOfDay: Pick<TimeOfDay, 'now' | 'steady'>,
  ) {
    super();
    this.now = timeOfDay.now;
    this.steady = timeOfDay.steady;
  }

  /** Takes up the stored time without moving it, so that a start that fails costs no clock anything. */
  async load(): Promise<void> {
    this.last = { time: await this.store.serviceTime(), at: this.steady() };
  }

  /** The steady time since which players could reach their games here, with no failing store or frozen process. */
  availableSince(): number {
    this.noticeFreeze();
    return this.interruptedAt;
  }

  /** To be called at every sweep. */
  noticeFreeze(): undefined {
    if (Date.now() - this.ranAt > FROZEN_MS) this.interruptedAt = this.steady();
    this.ranAt = Date.now();
  }

  /** Good enough to show. To judge a clock, call `confirm` first. */
  get time(): number {
    return this.last.time + Math.max(0, Math.min(this.steady() - this.last.at, FRESH_MS));
  }

  /** Whether the latest write failed, and no beat has succeeded since. */
  get stalled(): boolean {
    return this.interrupted && this.failures > 0;
  }

  /** Rejects unless the store has lately taken a write. */
  async confirm(): Promise<void> {
    if (this.interrupted || this.steady() - this.last.at > FRESH_MS) await this.beat();
    // That may have been a beat that had begun before the failure.
    if (this.interrupted) await this.beat();
  }

  interrupt(): void {
    this.interrupted = true;
    this.failures++;
    this.interruptedAt = this.steady();
  }

  beat(): Promise<void> {
    return (this.beating ??= this.write().finally(() => (this.beating = null)));
  }

  private async write(): Promise<void> {
    const { failures } = this;
    const patience = this.interrupted ? BEAT_MS : PATIENCE_MS;
    try {
      // A node whose moves are refused stops the time for all, as the others may not have tried to store any.
      const halt = (await this.store.events.takesWrites()) ? 0 : PATIENCE_MS;
      const at = this.steady();
      this.adopt(await this.store.beat({ now: this.now(), patience, outageCost: BEAT_MS, halt }), at);
      if (halt > 0) throw new StoreFailure('the store takes no new moves');
      this.interrupted = this.failures !== failures;
    } catch (error) {
      this.interrupt();
      throw error;
    }
  }

  private adopt(time: number, at: number): void {
    this.lost = Math.max(0, this.lost + at - this.last.at - (time - this.last.time));
    this.last = { time, at };
    if (this.lost <= FRESH_MS) return;
    this.lost = 0;
    this.emit('resumed');
  }
}
