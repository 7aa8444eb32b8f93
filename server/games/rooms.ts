import { setImmediate as nextTurn } from 'node:timers/promises';
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import type { ErrorCode } from '../../shared/protocol/index.js';
import { Queue } from '../platform/queue.js';
import { granted, type Command, type Decision, type NewRoom, type ThrowSource } from '../../shared/room/commands.js';
import { extension } from '../../shared/room/days.js';
import { changedSeats, followUps } from '../../shared/room/follow-ups.js';
import { decide } from '../../shared/room/decide.js';
import { refundTime } from '../../shared/room/ending.js';
import { evolve } from '../../shared/room/evolve.js';
import { replayChanges } from '../store/load.js';
import type { Room } from '../../shared/room/room.js';
import { sameSummary, summarize } from '../../shared/room/summary.js';
import { isGameId } from './keys.js';
import type { ServiceTime } from './service-time.js';
import type { Uptime } from './uptime.js';
import { GameFailure } from '../platform/errors.js';
import { isDeleted, type EventLog, type Write } from '../store/event-log.js';

/** A room that nobody holds leaves memory after this long. */
const KEEP_MS = 10_000;

/** A long game is loaded this many changes at a time, about a millisecond's work, with other games' moves between. */
const LOAD_SLICE = 100;

export const NOT_FOUND = refuse('not-found', 'there is no such game');

type Found = Outcome<Room, ErrorCode>;

/** Whether this node stored a change, or read it from the store. */
export type Origin = 'here' | 'elsewhere';

interface RoomsListener {
  readonly onChange: (room: Room, origin: Origin) => void;
  readonly onDeleted: (id: string) => void;
}

interface CachedRoom {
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
 * The rooms in memory. Each takes its commands one at a time, and a change is stored before `onChange`
 * hears of it. Methods reject with `StoreFailure` when the store fails, and the room then stays as it was.
 */
export class Rooms {
  private readonly cache = new Map<string, CachedRoom>();
  private readonly longLoads = new Queue();

  constructor(
    private readonly eventLog: EventLog,
    private readonly serviceTime: ServiceTime,
    private readonly uptime: Uptime,
    private readonly throws: ThrowSource,
    private readonly listener: RoomsListener,
  ) {}

  get size(): number {
    return this.cache.size;
  }

  async create(newRoom: NewRoom): Promise<Room> {
    const created = await this.createOnce(newRoom);
    if (!created.ok) throw new Error('a new game drew an id that is taken');
    return created.value;
  }

  /** Refuses if there is or was a game with this id. */
  createOnce(newRoom: NewRoom): Promise<Found> {
    const cached = this.entryFor(newRoom.id);
    return cached.queue.run(async () => {
      const { room, write } = prepare(newRoom, null, this.serviceTime.now());
      if (!(await this.eventLog.append(write))) return refuse('room-full', 'the game exists already');
      this.adopt(cached, room, 'here');
      return accept(room);
    });
  }

  /** The room as the store has it now. A crowd of readers shares one read, so it can't hold a move up. */
  read(id: string): Promise<Found> {
    if (!isGameId(id)) return Promise.resolve(NOT_FOUND);
    const cached = this.entryFor(id);
    return cached.queue.share(async () => {
      await this.catchUp(cached);
      await this.extendDeadline(cached);
      return cached.room ? accept(cached.room) : NOT_FOUND;
    });
  }

  /** Answers with the room as the command left it. */
  run(id: string, command: Command): Promise<Found> {
    if (!isGameId(id)) return Promise.resolve(NOT_FOUND);
    const cached = this.entryFor(id);
    return cached.queue.run(async () => {
      // Memory may be behind the store. A write finds that out by itself; any other answer is checked before it is given.
      for (let reread = cached.stale; ; reread = true) {
        if (reread) await this.catchUp(cached);
        const { room } = cached;
        if (!room) return NOT_FOUND;
        if ((room.clock && !room.result) || room.forfeitAt !== null) await this.serviceTime.confirm();
        const graceUntil = room.settings.days && !room.result ? await this.uptime.grace() : 0;
        const now = this.serviceTime.now();
        const refund =
          cached.refusedSince === null ? [] : refundTime(room, this.serviceTime.time - cached.refusedSince);
        if (refund.length > 0) {
          await this.commit(cached, granted(...refund), now);
          continue;
        }
        const decision = decide(room, command, { now, time: this.serviceTime.time, graceUntil, throws: this.throws });
        if (decision.events.length === 0 && !reread) continue;
        const after = decision.events.length === 0 ? room : await this.commit(cached, decision, now);
        if (after) return decision.answer.ok ? accept(after) : decision.answer;
      }
    });
  }

  /** Keeps a room in memory until `release`. Returns its latest state, or null if `sweep` has yet to read it again. */
  hold(id: string): Room | null {
    const cached = this.entryFor(id);
    cached.holds++;
    return cached.room;
  }

  release(id: string): void {
    this.entryFor(id).holds--;
  }

  /** Lets a room go at once if nobody is using it, for work that passes through many. */
  evict(id: string): void {
    const cached = this.cache.get(id);
    if (cached?.holds === 0 && cached.queue.idle && cached.refusedSince === null) this.cache.delete(id);
  }

  /** Lets unused rooms go, and finds out for held ones whether a write whose answer was lost took effect. */
  async sweep(): Promise<void> {
    const unusedSince = this.serviceTime.now() - KEEP_MS;
    const rereads = [];
    for (const cached of this.cache.values()) {
      if (!cached.queue.idle) continue;
      const owesTime = cached.refusedSince !== null && (cached.room?.clock ?? cached.room?.forfeitAt);
      if (cached.holds === 0 && !owesTime && (cached.usedAt < unusedSince || !cached.room))
        this.cache.delete(cached.id);
      else if (cached.holds > 0 && cached.stale) rereads.push(this.read(cached.id));
    }
    await Promise.all(rereads);
  }

  /** After an outage, deadlines are moved as their games are next looked at, so that a view shows the true one. */
  private async extendDeadline(cached: CachedRoom): Promise<void> {
    if (!cached.room?.settings.days || cached.room.result) return;
    const graceUntil = await this.uptime.grace();
    const now = this.serviceTime.now();
    const events = now < graceUntil ? extension(cached.room, graceUntil) : [];
    if (events.length > 0 && !(await this.commit(cached, granted(...events), now))) await this.catchUp(cached);
  }

  /** Null if another writer came first. */
  private async commit(cached: CachedRoom, { events, founds }: Decision, at: number): Promise<Room | null> {
    const { room, write } = prepare({ id: cached.id, events }, cached.room, at);
    const founded = founds && prepare(founds, null, at);
    cached.stale = true;
    try {
      if (!(await this.eventLog.append(founded ? { ...write, founds: founded.write } : write))) return null;
    } catch (error) {
      if (error instanceof GameFailure) cached.refusedSince ??= this.serviceTime.time;
      else this.serviceTime.interrupt();
      throw error;
    }
    if (founded) this.adopt(this.entryFor(founded.room.id), founded.room, 'here');
    this.adopt(cached, room, 'here');
    return room;
  }

  private async catchUp(cached: CachedRoom): Promise<void> {
    let { room } = cached;
    for (;;) {
      const changes = await this.eventLog.read(cached.id, room?.version, LOAD_SLICE);
      if (isDeleted(changes)) {
        cached.room = null;
        cached.stale = true;
        this.listener.onDeleted(cached.id);
        return;
      }
      room = replayChanges(cached.id, room, changes);
      if (changes.length < LOAD_SLICE) break;
      // One slice for each turn of the event loop, however many long games are being loaded.
      await this.longLoads.run(nextTurn);
    }
    if (room && room !== cached.room) this.adopt(cached, room, 'elsewhere');
    else cached.stale = !room;
  }

  private adopt(cached: CachedRoom, room: Room, origin: Origin): void {
    cached.room = room;
    cached.stale = false;
    cached.refusedSince = null;
    this.listener.onChange(room, origin);
  }

  private entryFor(id: string): CachedRoom {
    let cached = this.cache.get(id);
    if (!cached) {
      cached = { id, queue: new Queue(), room: null, stale: true, refusedSince: null, holds: 0, usedAt: 0 };
      this.cache.set(id, cached);
    }
    cached.usedAt = this.serviceTime.now();
    return cached;
  }
}

function prepare({ id, events }: NewRoom, before: Room | null, at: number): { room: Room; write: Write } {
  const change = { seq: (before?.version ?? 0) + 1, at, events };
  const room = evolve(id, before, change);
  const summary = summarize(room);
  const unchanged = before !== null && sameSummary(summarize(before), summary);
  const seats = changedSeats(before, room);
  return {
    room,
    write: { gameId: id, change, summary: unchanged ? null : summary, seats, followUps: followUps(before, room) },
  };
}
