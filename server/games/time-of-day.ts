import { EventEmitter } from 'node:events';
import type { Timekeeping } from '../../shared/room/upkeep.js';
import { isPermanent, StoreFailure } from '../platform/errors.js';
import { Queue } from '../platform/queue.js';
import type { ClockState, ClockTable } from '../store/clock.js';
import { afterReport, afterStart, afterStep, REPORT_MS, TOLERANCE_MS } from './clock-changes.js';

/** Rounding makes two clocks differ by this much. */
const NOISE_MS = 5;

/** Tests may replace either. */
export interface Clocks {
  /** Milliseconds from any start, which nothing can set. */
  readonly steady?: (() => number) | undefined;
  /** The system clock. By default it is PostgreSQL's, so that all nodes have the same, or else this machine's. */
  readonly system?: (() => number) | undefined;
}

/**
 * The time of day for the whole service. It runs on the steady clock, and follows a change of the system clock only
 * together with the stored times, so a wait keeps its length. `changed` is emitted for a correction or a new grace.
 */
export class TimeOfDay extends EventEmitter<{ changed: [] }> implements Timekeeping {
  readonly steady: () => number;
  private offset: number;
  private state: ClockState = { seenAt: 0, graceUntil: 0, corrections: [], jumps: [] };
  /** Whether the store has taken note of this start. */
  private started = false;
  private readonly syncs = new Queue<undefined>();

  constructor(
    private readonly table: ClockTable,
    private readonly clocks: Clocks = {},
  ) {
    super();
    this.steady = clocks.steady ?? (() => Math.round(performance.now()));
    this.offset = (clocks.system ?? Date.now)() - this.steady();
  }

  readonly now = (): number => this.steady() + this.offset;

  get corrections(): ClockState['corrections'] {
    return this.state.corrections;
  }

  /** While the store takes no reports, this is the grace that the next one would bring. */
  get graceUntil(): number {
    return afterReport(this.state, this.now()).graceUntil;
  }

  /** Reports nothing, so that a start that fails hides no outage. If the store takes no writes, `sync` tries again. */
  async load(): Promise<void> {
    await this.start().catch((error: unknown) => {
      if (!(error instanceof StoreFailure)) throw error;
    });
  }

  /** To be called before a limit is judged. Rejects if there may have been an outage that the store can't note. */
  async confirm(): Promise<void> {
    if (this.started && this.now() - this.state.seenAt < 2 * REPORT_MS) return;
    await this.sync().catch((error: unknown) => {
      // A damaged page here must not stop every game.
      if (!isPermanent(error)) throw error;
    });
  }

  /** To be called at every sweep. Compares the clocks, learns what other nodes have found, and reports if that is due. */
  sync(): Promise<undefined> {
    return this.syncs.share(async () => {
      if (!this.started) await this.start();
      while (!(await this.compare()));
      return undefined;
    });
  }

  private async start(): Promise<void> {
    while (!this.started) {
      const { stored, system } = await this.read();
      this.offset = system - this.steady();
      this.state = afterStart(stored, system);
      this.started = await this.table.replace(stored, this.state);
    }
  }

  /** False if another node wrote first. */
  private async compare(): Promise<boolean> {
    const { stored, system, took } = await this.read();
    this.adopt(stored);
    // Other nodes have gone on while this one's machine was paused, steady clock and all.
    if (stored.seenAt > this.now() + TOLERANCE_MS) this.offset = system - this.steady();
    const ahead = system - this.now();
    const step = ahead > 0 ? ahead : Math.min(0, ahead + took);
    const stepped = Math.abs(step) > TOLERANCE_MS;
    if (!stepped && Math.abs(step) > NOISE_MS) this.offset += step;
    if (!stepped && this.now() - stored.seenAt < REPORT_MS) return true;

    const now = this.now();
    const reported = afterReport(stored, now);
    const next = stepped ? afterStep(reported, step, now + step) : reported;
    if (!(await this.table.replace(stored, next))) return false;
    this.adopt(next);
    return true;
  }

  /** The database's clock was read at some moment of the `took` milliseconds that the query lasted. */
  private async read(): Promise<{ stored: ClockState; system: number; took: number }> {
    const asked = this.steady();
    const { state, databaseTime } = await this.table.read();
    if (this.clocks.system || databaseTime === null)
      return { stored: state, system: (this.clocks.system ?? Date.now)(), took: 0 };
    return { stored: state, system: databaseTime, took: this.steady() - asked };
  }

  private adopt(state: ClockState): void {
    const news = state.corrections.slice(this.corrections.length);
    for (const { by } of news) this.offset += by;
    const changed = news.length > 0 || state.graceUntil !== this.state.graceUntil;
    this.state = state;
    if (changed) this.emit('changed');
  }
}
