import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Language, PushPayload } from '../../shared/protocol/index.js';
import type { SealedRoom } from '../../shared/room/view.js';
import type { Side } from '../../shared/rules/index.js';
import type { Games } from '../games/games.js';
import { GameFailure } from '../platform/errors.js';
import { Queue } from '../platform/queue.js';
import { refusalFor } from '../platform/refusals.js';
import type { Job, JobOf, Outbox } from '../store/outbox.js';
import type { Subscription, Subscriptions } from '../store/subscriptions.js';
import { PUSH_TIMEOUT_MS } from './push-service.js';
import type { Push } from './push.js';
import { payloadFor, reminderFor } from './texts.js';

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
  /** Null unless the tournament has yet to start. */
  readonly nameIfComing: (tournamentId: string) => Promise<string | null>;
  readonly now: () => number;
  readonly logger: Logger;
}

/** A notification that came after a later one of its game would replace it with old news. */
function stillHolds(room: SealedRoom, { reason, side, ply }: JobOf<'notify'>['task']): boolean {
  if (reason === 'over') return true;
  if (reason === 'challenge' || reason === 'seek') return room.phase === 'waiting';
  if (reason === 'joined') return room.phase !== 'over' && room.ply === ply;
  return room.ply === ply && room.waitsFor(side);
}

/** A hash, so that no device's address outlasts its subscription in the outbox. */
const deviceId = ({ endpoint }: Subscription): string => createHash('sha256').update(endpoint).digest('base64url');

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
    for (const job of await outbox.claim(
      ['notify', 'remind'],
      now(),
      MAX_IN_FLIGHT - this.inFlight.size,
      now() + LEASE_MS,
    )) {
      const { task } = job;
      const delivery = task.type === 'remind' ? this.remind({ ...job, task }) : this.deliver({ ...job, task });
      const sending: Promise<void> = delivery
        .then((left) => (left.length === 0 ? outbox.finish(job.id) : outbox.replace(job.id, left)))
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

  /** Returns the jobs that are left to do: a second look, or another try for each device that needs one. */
  private async deliver(job: JobOf<'notify'>): Promise<Job[]> {
    const { games, isAtTable, now } = this.parts;
    const { id, task, attempts } = job;
    const { gameId, side, reason } = task;
    const secondLook = () => [{ ...job, dueAt: now() + SECOND_LOOK_MS }];
    // The offerer of a rematch may be on their way to its table.
    if (attempts === 1 && !id.startsWith(gameId)) return secondLook();
    // One for each turn of the event loop, since a tournament's round brings hundreds at once.
    await this.turns.run(nextTurn);
    const found = await games.read(gameId).catch((error: unknown) => {
      if (error instanceof GameFailure) return null;
      throw error;
    });
    const playerId = found?.ok && stillHolds(found.value, task) && (task.playerId ?? found.value.playerAt(side)?.id);
    const devices = playerId ? await this.devicesOf(playerId, task.device) : [];
    if (!found?.ok || devices.length === 0) return [];
    if (await isAtTable(gameId, side)) return reason !== 'over' && attempts === 1 ? secondLook() : [];

    const view = found.value.viewFor('spectator', 0, found.value.ply);
    // A phone that saves its battery holds back all but urgent messages.
    const urgency = reason === 'hurry' || (reason !== 'over' && view.days === null) ? 'high' : 'normal';
    return this.sendTo(devices, job, urgency, (language) => payloadFor(view, side, reason, language));
  }

  private async remind(job: JobOf<'remind'>): Promise<Job[]> {
    const { tournamentId, playerId, device } = job.task;
    await this.turns.run(nextTurn);
    const devices = await this.devicesOf(playerId, device);
    const name = devices.length > 0 ? await this.parts.nameIfComing(tournamentId) : null;
    return name === null
      ? []
      : this.sendTo(devices, job, 'high', (language) => reminderFor(tournamentId, name, language));
  }

  private async devicesOf(playerId: string, only: string | undefined): Promise<Subscription[]> {
    return (await this.parts.subscriptions.of(playerId)).filter((device) => !only || only === deviceId(device));
  }

  private async sendTo(
    devices: readonly Subscription[],
    { id, task, attempts }: JobOf<'notify' | 'remind'>,
    urgency: 'high' | 'normal',
    payloadIn: (language: Language) => PushPayload,
  ): Promise<Job[]> {
    const { push, now } = this.parts;
    const retries = devices.map(async (device) => {
      const notBefore = await push.send(device, { payload: payloadIn(device.language), urgency }, this.stopping.signal);
      if (notBefore === null || attempts >= MAX_ATTEMPTS) return [];
      return {
        id: task.device ? id : `${id}:${deviceId(device)}`,
        dueAt: Math.max(notBefore, now() + FIRST_RETRY_MS * 2 ** (attempts - 1)),
        attempts,
        task: { ...task, device: deviceId(device) },
      };
    });
    return (await Promise.all(retries)).flat();
  }
}
