import { SealedRoom } from '../../shared/room/view.js';
import { GameFailure, isPermanent } from '../platform/errors.js';
import type { PeriodicTask } from '../platform/sweeper.js';
import type { Store } from '../store/store.js';
import { NOT_FOUND, type Rooms } from './rooms.js';
import type { ServiceTime } from './service-time.js';

/** A game that the store can't read or write is left alone this long, so that it slows no other. */
const RETRY_BROKEN_MS = 30_000;

/** Deadlines are rows, so a flag falls and a room expires with nobody connected, on any node, and after a restart. */
export function sweepDeadlines(
  store: Store,
  serviceTime: ServiceTime,
  rooms: Rooms,
  onDue: (room: SealedRoom) => void,
): PeriodicTask {
  const brokenSince = new Map<string, number>();

  async function tick(id: string): Promise<void> {
    try {
      const ticked = await rooms.run(id, { type: 'tick' });
      if (ticked === NOT_FOUND) await store.games.forget(id);
      else if (ticked.ok) onDue(new SealedRoom(ticked.value));
    } catch (error) {
      if (error instanceof GameFailure) brokenSince.set(id, serviceTime.steady());
      throw error;
    }
  }

  return async () => {
    const anyClockRuns = await store.games.anyClockRuns().catch((error: unknown) => {
      // A damaged index is no outage.
      if (isPermanent(error)) return true;
      serviceTime.interrupt();
      throw error;
    });
    // An idle server writes nothing.
    if (anyClockRuns) await serviceTime.beat();
    for (const [id, since] of brokenSince) if (serviceTime.steady() - since >= RETRY_BROKEN_MS) brokenSince.delete(id);
    const due = await store.games.due(serviceTime.now(), serviceTime.time, [...brokenSince.keys()]);
    const failed = (await Promise.allSettled([...due].map(tick))).find((outcome) => outcome.status === 'rejected');
    if (failed) throw failed.reason;
  };
}
