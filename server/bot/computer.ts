import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { View } from '../../shared/protocol/index.js';
import type { Move } from '../../shared/rules/index.js';
import { refusalFor } from '../platform/refusals.js';
import type { ServiceTime } from '../games/service-time.js';
import { acceptsDraw } from '../../shared/engine/draw-offers.js';
import { paceOf, SEARCH_SHARE } from '../../shared/engine/pace.js';
import type { Pool } from './pool.js';
import { think } from '../../shared/engine/think.js';
import type { SealedRoom } from '../../shared/room/view.js';
import type { Games } from '../games/games.js';

export type Pause = (ms: number) => Promise<unknown>;

/** The computer opponent's seat at every table. It reads views and sends commands, as a person does. */
export class Computer {
  /** The duties under way, so that a sweep or another change doesn't start one twice. */
  private readonly busy = new Set<string>();
  private closed = false;

  constructor(
    private readonly games: Games,
    private readonly serviceTime: ServiceTime,
    readonly pool: Pool,
    private readonly logger: Logger,
    private readonly pause: Pause = (ms) => sleep(ms, null, { ref: false }),
  ) {}

  /** Starts on what the computer has to do in this room, if anything. After a failure the sweep calls again. */
  attend(room: SealedRoom): void {
    const duty = room.computerDuty;
    if (!duty) return;
    const key = `${room.id} ${duty.type} ${room.ply}`;
    if (this.closed || this.busy.has(key)) return;
    this.busy.add(key);
    this.answer(room, duty)
      .catch((error: unknown) => refusalFor(error, this.logger))
      .finally(() => this.busy.delete(key));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool.close();
  }

  /** All but its choice of a move goes by the spectator's view, so nothing else can betray its card. */
  private async answer(room: SealedRoom, { side, type }: NonNullable<SealedRoom['computerDuty']>): Promise<unknown> {
    const view = room.viewFor('spectator', this.serviceTime.time);
    const sender = { gameId: room.id, side, token: null, lag: 0, opponentGoneFor: 0 };
    const move = type === 'move' ? await this.move(room.viewAs(side, view), paceOf(view, side)) : null;
    if (this.closed) return null;
    if (move) return this.games.send('move', { ply: view.ply, move }, sender);
    if (type === 'rematch') return this.games.send('rematch', { action: 'accept' }, sender);
    return this.games.send('draw', { action: acceptsDraw(view, side) ? 'accept' : 'decline' }, sender);
  }

  /** The move comes when the pause ends: never sooner, since effort depends on the card, and never later. */
  private async move(own: View, paceMs: number): Promise<Move> {
    const seed = randomInt(2 ** 32);
    const found = { move: own.moves.length === 1 ? own.moves[0] : null, crowded: false };
    if (!found.move) {
      // Starting a thread would use up the search's time, and so make the game unrated.
      if (own.rated) await this.pool.warmUp({ view: own, seed });
      const [deadline, crowdings] = [Date.now() + SEARCH_SHARE * paceMs, this.pool.crowdings];
      void this.pool
        .run({ view: own, seed, deadline })
        .then((move) => Object.assign(found, { move, crowded: this.pool.crowdings > crowdings }));
    }
    await this.pause(paceMs);
    if (own.rated && (!found.move || found.crowded) && !this.closed) await this.games.unrate(own.id);
    // With no answer from the pool, one look at each move costs this thread about as much as storing it.
    return found.move ?? think(own, { seed, share: 0 });
  }
}
