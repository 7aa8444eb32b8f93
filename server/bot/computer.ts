import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { View } from '../../shared/protocol/index.js';
import { opponent, type Move, type Side } from '../../shared/rules/index.js';
import { refusalFor } from '../platform/refusals.js';
import type { Command } from '../../shared/room/commands.js';
import { computerDuty, computerSide, type Duty } from '../../shared/room/computer.js';
import type { Room } from '../../shared/room/room.js';
import { playerView, view } from '../../shared/room/view.js';
import type { Rooms } from '../games/rooms.js';
import { computerChoice, newGameId, newRoomSecrets } from '../games/secrets.js';
import type { ServiceTime } from '../games/service-time.js';
import { acceptsDraw, paceOf } from '../../shared/engine/manners.js';
import type { Pool } from './pool.js';
import { think } from '../../shared/engine/think.js';

export type Pause = (ms: number) => Promise<unknown>;

/** The part of the pause that a search may use. The rest is for its answer to get back. */
const SEARCH_SHARE = 0.9;

/** The computer opponent's seat at every table. It reads views and sends commands, as a person does. */
export class Computer {
  /** The duties under way, so that a sweep or another change doesn't start one twice. */
  private readonly busy = new Set<string>();
  private closed = false;

  constructor(
    private readonly rooms: Rooms,
    private readonly clock: ServiceTime,
    readonly pool: Pool,
    private readonly log: Logger,
    private readonly pause: Pause = (ms) => sleep(ms, null, { ref: false }),
  ) {
    // Other nodes that hold the room hear of the change too, and step in only once it is overdue.
    rooms.on('change', (room, origin) => {
      if (origin === 'here') this.attend(room);
    });
  }

  /** Starts on what the computer owes in this room, if anything. After a failure the sweep calls again. */
  attend(room: Room): void {
    const side = computerSide(room);
    const duty = computerDuty(room);
    if (!side || !duty) return;
    const key = `${room.id} ${duty} ${room.turns.length}`;
    if (this.closed || this.busy.has(key)) return;
    this.busy.add(key);
    const open = view(room, 'spectator', this.clock.time);
    this.answer(duty, side, open, playerView(room, side, open))
      .then((command) => (this.closed ? null : this.rooms.run(room.id, command)))
      .catch((error: unknown) => refusalFor(error, this.log))
      .finally(() => this.busy.delete(key));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool.close();
  }

  private async answer(duty: Duty, side: Side, open: View, own: View): Promise<Command> {
    switch (duty) {
      case 'move':
        return { type: 'move', side, ply: open.ply, move: await this.move(own, paceOf(open, side)), lag: 0 };
      case 'draw':
        return { type: 'draw', side, action: acceptsDraw(open, side) ? 'accept' : 'decline' };
      case 'rematch': {
        const id = newGameId();
        const next = { id, secrets: newRoomSecrets(), choice: computerChoice(id, opponent(side)) };
        return { type: 'rematch', side, action: 'accept', tokenHash: null, next };
      }
    }
  }

  /** The move comes when the pause ends: never sooner, since effort depends on the card, and never later. */
  private async move(own: View, paceMs: number): Promise<Move> {
    const seed = randomInt(2 ** 32);
    const found = { move: own.moves.length === 1 ? own.moves[0] : null };
    if (!found.move) {
      const deadline = Date.now() + SEARCH_SHARE * paceMs;
      void this.pool.run({ view: own, seed, deadline }).then((move) => (found.move = move));
    }
    await this.pause(paceMs);
    // With no answer from the pool, one look at each move costs this thread about as much as storing it.
    return found.move ?? think(own, { seed, share: 0 });
  }
}
