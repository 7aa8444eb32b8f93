import type { Logger } from 'pino';
import { refusalFor } from './refusals.js';
import type { Room } from '../../shared/room/room.js';
import { NOT_FOUND, type Rooms } from '../games/rooms.js';
import { BEAT_MS, type ServiceTime } from '../games/service-time.js';
import { GameFailure, isPermanent } from '../store/failure.js';
import type { Store } from '../store/store.js';

export type Chore = () => Promise<unknown> | undefined;

/** A game that the store can't read or write is left alone this long, so that it slows no other. */
const RETRY_BROKEN_MS = 30_000;

/** Deadlines are rows, so a flag falls and a room expires with nobody connected, on any node, and after a restart. */
export function sweepDeadlines(store: Store, clock: ServiceTime, rooms: Rooms, onDue: (room: Room) => void): Chore {
  const brokenSince = new Map<string, number>();

  async function tick(id: string): Promise<void> {
    try {
      const ticked = await rooms.run(id, { type: 'tick' });
      if (ticked === NOT_FOUND) await store.games.forget(id);
      else if (ticked.ok) onDue(ticked.value);
    } catch (error) {
      if (error instanceof GameFailure) brokenSince.set(id, clock.now());
      throw error;
    }
  }

  return async () => {
    const anyClockRuns = await store.games.anyClockRuns().catch((error: unknown) => {
      // A damaged index is no outage.
      if (isPermanent(error)) return true;
      clock.interrupt();
      throw error;
    });
    // An idle server writes nothing.
    if (anyClockRuns) await clock.beat();
    for (const [id, since] of brokenSince) if (clock.now() - since >= RETRY_BROKEN_MS) brokenSince.delete(id);
    const due = await store.games.due(clock.now(), clock.time, [...brokenSince.keys()]);
    const failed = (await Promise.allSettled([...due].map(tick))).find((outcome) => outcome.status === 'rejected');
    if (failed) throw failed.reason;
  };
}

/** Repeats the service's chores. Each runs apart, so one that fails or hangs holds up no other. */
export class Sweeper {
  private readonly running = new Map<Chore, Promise<void>>();
  private readonly failing = new Set<Chore>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly chores: readonly Chore[],
    private readonly log: Logger,
  ) {}

  start(): void {
    this.timer = setInterval(() => {
      for (const chore of this.chores) void this.perform(chore);
    }, BEAT_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all(this.running.values());
  }

  /** One round now, in order. */
  async sweep(): Promise<void> {
    for (const chore of this.chores) {
      await this.running.get(chore);
      await this.perform(chore);
    }
  }

  private perform(chore: Chore): Promise<void> {
    const run = this.running.get(chore) ?? this.attempt(chore).finally(() => this.running.delete(chore));
    this.running.set(chore, run);
    return run;
  }

  private async attempt(chore: Chore): Promise<void> {
    try {
      await chore();
      this.failing.delete(chore);
    } catch (error) {
      // Once for each spell of failure, not twice a second.
      if (!this.failing.has(chore)) refusalFor(error, this.log);
      this.failing.add(chore);
    }
  }
}
