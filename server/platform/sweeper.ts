import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import { refusalFor } from './refusals.js';

export const SWEEP_MS = 500;

export type PeriodicTask = () => Promise<unknown> | undefined;

/** Repeats the service's periodic tasks. Each runs on its own, so one that fails or hangs holds up no other. */
export class Sweeper {
  private readonly running = new Map<PeriodicTask, Promise<void>>();
  private readonly failing = new Set<PeriodicTask>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly tasks: readonly PeriodicTask[],
    private readonly logger: Logger,
  ) {}

  start(): void {
    this.timer = setInterval(() => void this.beginAll(), SWEEP_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await Promise.all(this.running.values());
  }

  /** One round now, in order. */
  async sweep(): Promise<void> {
    for (const task of this.tasks) {
      await this.running.get(task);
      await this.perform(task);
    }
  }

  /** One for each turn of the event loop, since SQLite's queries don't let a move in between them. */
  private async beginAll(): Promise<void> {
    for (const task of this.tasks) {
      if (!this.timer) return;
      void this.perform(task);
      await nextTurn();
    }
  }

  private perform(task: PeriodicTask): Promise<void> {
    const run = this.running.get(task) ?? this.attempt(task).finally(() => this.running.delete(task));
    this.running.set(task, run);
    return run;
  }

  private async attempt(task: PeriodicTask): Promise<void> {
    try {
      await task();
      this.failing.delete(task);
    } catch (error) {
      // Once for each run of failures, not twice a second.
      if (!this.failing.has(task)) refusalFor(error, this.logger);
      this.failing.add(task);
    }
  }
}
