import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { SealedRoom } from '../../shared/room/view.js';
import type { Side } from '../../shared/rules/index.js';
import type { Games } from '../games/games.js';
import { GameFailure } from '../platform/errors.js';
import { Queue } from '../platform/queue.js';
import { refusalFor } from '../platform/refusals.js';
import type { JobOf, Outbox } from '../store/outbox.js';
import type { Subscriptions } from '../store/subscriptions.js';
import { PUSH_TIMEOUT_MS, type Push } from './push.js';
import { payloadFor } from './texts.js';

/** A node that dies leaves its jobs to the others after this long. */
export const LEASE_MS = PUSH_TIMEOUT_MS + 5000;

/** By then a connection that had silently died no longer counts as being at the table. */
export const SECOND_LOOK_MS = 25_000;

const MAX_IN_FLIGHT = 200;

/** The waits between tries double from 5 s, so the last comes after about 11 hours. */
const FIRST_RETRY_MS = 5000;
const MAX_ATTEMPTS = 14;

interface Parts {
  readonly outbox: Outbox;
  readonly subscriptions: Subscriptions;
  readonly games: Games;
  readonly push: Push;
  readonly isAtTable: (gameId: string, side: Side) => Promise<boolean>;
  readonly now: () => number;
  readonly logger: Logger;
}

/** A notification that came after a later one of its game would replace it with old news. */
function stillHolds(room: SealedRoom, { reason, side, ply }: JobOf<'notify'>['task']): boolean {
  if (reason === 'over') return true;
  if (reason === 'joined') return room.phase !== 'over' && room.ply === ply;
  return room.ply === ply && room.waitsFor(side);
}

/** Sends the outbox's notifications, at least once each. No move waits for it. */
export class Notifier {
  private readonly inFlight = new Set<Promise<void>>();
  private readonly turns = new Queue();
  private readonly stopping = new AbortController();

  constructor(private readonly parts: Parts) {
    setMaxListeners(0, this.stopping.signal);
  }

  /** Starts on the jobs that are due, and doesn't wait for any push service. */
  async sendDue(): Promise<void> {
    const { outbox, now, logger } = this.parts;
    for (const job of await outbox.claim('notify', now(), MAX_IN_FLIGHT - this.inFlight.size, now() + LEASE_MS)) {
      const sending: Promise<void> = this.deliver(job)
        .then((retryAt) => (retryAt === null ? outbox.finish(job.id) : outbox.postpone(job.id, retryAt)))
        .catch((error: unknown) => void refusalFor(error, logger))
        .finally(() => this.inFlight.delete(sending));
      this.inFlight.add(sending);
    }
  }

  async idle(): Promise<void> {
    await Promise.all(this.inFlight);
  }

  close(): Promise<void> {
    this.stopping.abort();
    return this.idle();
  }

  /** Returns when to try again, or null if the job is done. */
  private async deliver({ id, task, attempts }: JobOf<'notify'>): Promise<number | null> {
    const { subscriptions, games, push, isAtTable, now, logger } = this.parts;
    const { gameId, side, reason } = task;
    // The offerer of a rematch may be on their way to its table.
    if (attempts === 1 && !id.startsWith(gameId)) return now() + SECOND_LOOK_MS;
    // One for each turn of the event loop, since a tournament's round brings hundreds at once.
    await this.turns.run(nextTurn);
    const found = await games.read(gameId).catch((error: unknown) => {
      if (error instanceof GameFailure) return null;
      throw error;
    });
    const player = found?.ok && stillHolds(found.value, task) && found.value.playerAt(side);
    const devices = player ? await subscriptions.of(player.id) : [];
    if (!found?.ok || devices.length === 0) return null;
    if (await isAtTable(gameId, side)) return reason !== 'over' && attempts === 1 ? now() + SECOND_LOOK_MS : null;

    const view = found.value.viewFor('spectator', 0, found.value.ply);
    const deliveries = await Promise.all(
      devices.map((device) => push.send(device, payloadFor(view, side, reason, device.language), this.stopping.signal)),
    );
    const failed = deliveries.includes('failed');
    if (failed || deliveries.includes('refused'))
      logger.warn({ deliveries, attempts }, 'a push service took no notification');
    return failed && attempts < MAX_ATTEMPTS ? now() + FIRST_RETRY_MS * 2 ** (attempts - 1) : null;
  }
}
