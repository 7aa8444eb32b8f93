import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import type { ErrorCode } from '../../shared/protocol/index.js';
import { Queue } from '../platform/queue.js';
import { granted, type Command, type Decision, type Founding, type ThrowSource } from '../../shared/room/commands.js';
import { decide } from '../../shared/room/decide.js';
import { refundTime } from '../../shared/room/ending.js';
import { evolve } from '../../shared/room/evolve.js';
import { replayChanges } from '../store/load.js';
import type { Room } from '../../shared/room/room.js';
import { sameSummary, summarize } from '../../shared/room/summary.js';
import { isGameId } from './secrets.js';
import type { ServiceTime } from './service-time.js';
import { GameFailure } from '../store/failure.js';
import { isDeleted, type EventLog, type Write } from '../store/event-log.js';

/** A room that nobody holds leaves memory after this long. */
const KEEP_MS = 10_000;

/** A long game is loaded this many changes at a time, about a millisecond's work, with other games' moves between. */
const LOAD_SLICE = 100;

export const NOT_FOUND = refuse('not-found', 'there is no such game');

type Found = Outcome<Room, ErrorCode>;

/** Whether this node stored a change, or read it from the store. */
export type Origin = 'here' | 'elsewhere';

interface Live {
  readonly id: string;
  readonly queue: Queue<Found>;
  room: Room | null;
  /** The store may know more: the room is not read yet, or a write's answer was lost. */
  stale: boolean;
  /** The service time at which the store began to refuse this game's writes, while it took others. */
  refusedSince: number | null;
  holds: number;
  usedAt: number;
}

/**
 * The rooms in memory. Each takes its commands one at a time, and a change is stored before anyone hears of it through
 * `change`. Methods reject with `StoreFailure` when the store fails, and the room then stays as it was.
 */
export class Rooms extends EventEmitter<{ change: [room: Room, origin: Origin]; deleted: [id: string] }> {
  private readonly live = new Map<string, Live>();
  private readonly longLoads = new Queue();

  constructor(
    private readonly log: EventLog,
    private readonly clock: ServiceTime,
    private readonly throws: ThrowSource,
  ) {
    super();
  }

  get size(): number {
    return this.live.size;
  }

  async create(founding: Founding): Promise<Room> {
    const { room, write } = prepare(founding, null, this.clock.now());
    if (!(await this.log.append(write))) throw new Error('a new game drew an id that is taken');
    this.adopt(this.enter(room.id), room, 'here');
    return room;
  }

  /** The room as the store has it now. A crowd of readers shares one read, so it can't hold a move up. */
  read(id: string): Promise<Found> {
    if (!isGameId(id)) return Promise.resolve(NOT_FOUND);
    const live = this.enter(id);
    return live.queue.share(async () => {
      await this.catchUp(live);
      return live.room ? accept(live.room) : NOT_FOUND;
    });
  }

  /** Answers with the room as the command left it. */
  run(id: string, command: Command): Promise<Found> {
    if (!isGameId(id)) return Promise.resolve(NOT_FOUND);
    const live = this.enter(id);
    return live.queue.run(async () => {
      // Memory may be behind the store. A write finds that out by itself; any other answer is checked before it is given.
      for (let reread = live.stale; ; reread = true) {
        if (reread) await this.catchUp(live);
        const { room } = live;
        if (!room) return NOT_FOUND;
        if (room.clock && !room.result) await this.clock.confirm();
        const now = this.clock.now();
        const refund = live.refusedSince === null ? [] : refundTime(room, this.clock.time - live.refusedSince);
        if (refund.length > 0) {
          await this.commit(live, granted(...refund), now);
          continue;
        }
        const decision = decide(room, command, { now, time: this.clock.time, throws: this.throws });
        if (decision.events.length === 0 && !reread) continue;
        const after = decision.events.length === 0 ? room : await this.commit(live, decision, now);
        if (after) return decision.answer.ok ? accept(after) : decision.answer;
      }
    });
  }

  /** Keeps a room that was just read in memory until `release`, and returns its latest state. */
  hold(room: Room): Room {
    const live = this.enter(room.id);
    live.holds++;
    return (live.room ??= room);
  }

  release(id: string): void {
    this.enter(id).holds--;
  }

  /** Lets unused rooms go, and finds out for held ones whether a write whose answer was lost took effect. */
  async tidy(): Promise<void> {
    const unusedSince = this.clock.now() - KEEP_MS;
    const rereads = [];
    for (const live of this.live.values()) {
      if (!live.queue.idle) continue;
      const owesTime = live.refusedSince !== null && live.room?.clock;
      if (live.holds === 0 && !owesTime && (live.usedAt < unusedSince || !live.room)) this.live.delete(live.id);
      else if (live.holds > 0 && live.stale) rereads.push(this.read(live.id));
    }
    await Promise.all(rereads);
  }

  /** Null if another writer came first. */
  private async commit(live: Live, { events, founds }: Decision, at: number): Promise<Room | null> {
    const { room, write } = prepare({ id: live.id, events }, live.room, at);
    const founded = founds && prepare(founds, null, at);
    live.stale = true;
    try {
      if (!(await this.log.append(founded ? { ...write, founds: founded.write } : write))) return null;
    } catch (error) {
      if (error instanceof GameFailure) live.refusedSince ??= this.clock.time;
      else this.clock.interrupt();
      throw error;
    }
    if (founded) this.adopt(this.enter(founded.room.id), founded.room, 'here');
    this.adopt(live, room, 'here');
    return room;
  }

  private async catchUp(live: Live): Promise<void> {
    let { room } = live;
    for (;;) {
      const changes = await this.log.read(live.id, room?.version, LOAD_SLICE);
      if (isDeleted(changes)) {
        live.room = null;
        live.stale = true;
        this.emit('deleted', live.id);
        return;
      }
      room = replayChanges(live.id, room, changes);
      if (changes.length < LOAD_SLICE) break;
      // One slice for each turn of the event loop, however many long games are being loaded.
      await this.longLoads.run(nextTurn);
    }
    if (room && room !== live.room) this.adopt(live, room, 'elsewhere');
    else live.stale = !room;
  }

  private adopt(live: Live, room: Room, origin: Origin): void {
    live.room = room;
    live.stale = false;
    live.refusedSince = null;
    this.emit('change', room, origin);
  }

  private enter(id: string): Live {
    let live = this.live.get(id);
    if (!live)
      this.live.set(
        id,
        (live = { id, queue: new Queue(), room: null, stale: true, refusedSince: null, holds: 0, usedAt: 0 }),
      );
    live.usedAt = this.clock.now();
    return live;
  }
}

function prepare({ id, events }: Founding, before: Room | null, at: number): { room: Room; write: Write } {
  const change = { seq: (before?.version ?? 0) + 1, at, events };
  const room = evolve(id, before, change);
  const summary = summarize(room);
  const unchanged = before !== null && sameSummary(summarize(before), summary);
  return { room, write: { gameId: id, change, summary: unchanged ? null : summary } };
}
