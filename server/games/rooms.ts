import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import type { ErrorCode } from '../../shared/protocol/index.js';
import { Queue } from '../platform/queue.js';
import type { Command, Context, Decision, NewRoom, ThrowSource } from '../../shared/room/commands.js';
import { changedSeats, followUps } from '../../shared/room/follow-ups.js';
import { decide } from '../../shared/room/decide.js';
import type { RoomEvent } from '../../shared/room/events.js';
import { evolve, preview } from '../../shared/room/evolve.js';
import { replayChanges } from '../store/load.js';
import type { Room } from '../../shared/room/room.js';
import { sameSummary, summarize } from '../../shared/room/summary.js';
import { limitOf, refund, upkeep, type Hindrance } from '../../shared/room/upkeep.js';
import { GRACE_MS } from './clock-changes.js';
import type { Hindrances } from './hindrances.js';
import { isGameId } from './keys.js';
import type { ServiceTime } from './service-time.js';
import type { TimeOfDay } from './time-of-day.js';
import { GameFailure } from '../platform/errors.js';
import { isDeleted, type EventLog, type Write } from '../store/event-log.js';

/** A room that nobody holds leaves memory after this long. */
const KEEP_MS = 10_000;

/** A long game is loaded this many changes at a time, about a millisecond's work, with other games' moves between. */
const LOAD_SLICE = 100;

/** How often a command asks again whether a player's node is lost. */
const ASK_AGAIN_MS = 250;

const TICK: Command = { type: 'tick' };

export const NOT_FOUND = refuse('not-found', 'there is no such game');

type Found = Outcome<Room, ErrorCode>;

/** Whether this node stored a change, or read it from the store. */
export type Origin = 'here' | 'elsewhere';

type Moment = Pick<Context, 'now' | 'time'>;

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
    private readonly timeOfDay: TimeOfDay,
    private readonly hindrances: Hindrances,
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
      await this.timeOfDay.confirm();
      const { room, write } = this.prepareNew(newRoom, this.timeOfDay.now());
      if (!(await this.eventLog.append(write))) return refuse('room-full', 'the game exists already');
      this.adopt(cached, room, 'here');
      return accept(room);
    });
  }

  /** The room as the store has it now. Reading never writes, and a crowd shares one read, so it can't hold a move up. */
  read(id: string): Promise<Found> {
    if (!isGameId(id)) return Promise.resolve(NOT_FOUND);
    const cached = this.entryFor(id);
    return cached.queue.share(async () => {
      await this.catchUp(cached);
      return cached.room ? accept(this.withUpkeep(cached.room)) : NOT_FOUND;
    });
  }

  /** Answers with the room as the command left it. The time of any `hindrances` is given back first. */
  run(id: string, command: Command, hindrances: readonly Hindrance[] = []): Promise<Found> {
    if (!isGameId(id)) return Promise.resolve(NOT_FOUND);
    const cached = this.entryFor(id);
    return cached.queue.run(async () => {
      let firstTime: number | undefined;
      // Memory may be behind the store. A write finds that out by itself; any other answer is checked before it is given.
      for (let reread = cached.stale; ; reread = true) {
        if (reread) await this.catchUp(cached);
        const { room } = cached;
        if (!room) return NOT_FOUND;
        await this.confirmTimes(room);
        const moment = { now: this.timeOfDay.now(), time: this.serviceTime.time };
        firstTime ??= moment.time;
        let decision = this.decide(room, command, hindrances, moment);
        if (runsOutOfTime(room, decision)) {
          const lostNodes = await this.hindrances.beforeTimeout(room, moment.time, firstTime);
          if (!lostNodes && command.type === 'tick') return accept(room);
          if (!lostNodes) {
            await sleep(ASK_AGAIN_MS);
            continue;
          }
          if (lostNodes.length > 0) decision = this.decide(room, command, [...hindrances, ...lostNodes], moment);
        }
        if (decision.events.length === 0 && !reread) continue;
        const after = decision.events.length === 0 ? room : await this.commit(cached, decision, moment.now);
        if (after) return decision.answer.ok ? accept(after) : decision.answer;
      }
    });
  }

  /** Gives the players of lost nodes their time back. */
  refundLostNodes(): Promise<void> {
    return this.hindrances.refundLostNodes(this.serviceTime.time, (id, lost) => this.run(id, TICK, lost));
  }

  /** Stores what a correction or a new grace means for the rooms in memory, so that their viewers are told. */
  keepUp(): void {
    for (const { id, room, queue } of this.cache.values()) {
      // After a failure here, reads still show the right times, and the room's next change stores them.
      if (!queue.idle || (room && this.withUpkeep(room) !== room)) this.run(id, TICK).catch(() => undefined);
    }
  }

  /** Keeps a room in memory until `release`. Returns its latest state, or null if `sweep` has yet to read it again. */
  hold(id: string): Room | null {
    const cached = this.entryFor(id);
    cached.holds++;
    return cached.room && this.withUpkeep(cached.room);
  }

  release(id: string): void {
    this.entryFor(id).holds--;
  }

  /** Lets a room go at once if nobody is using it, for work that passes through many. */
  evict(id: string): void {
    const cached = this.cache.get(id);
    if (cached?.holds === 0 && cached.queue.idle) this.cache.delete(id);
  }

  /** Lets unused rooms go, and finds out for held ones whether a write whose answer was lost took effect. */
  async sweep(): Promise<void> {
    const unusedSince = this.timeOfDay.steady() - KEEP_MS;
    const rereads = [];
    for (const cached of this.cache.values()) {
      if (!cached.queue.idle) continue;
      if (cached.holds === 0 && (cached.usedAt < unusedSince || !cached.room)) this.cache.delete(cached.id);
      else if (cached.holds > 0 && cached.stale) rereads.push(this.read(cached.id));
    }
    await Promise.all(rereads);
  }

  /** The room as it will be once its upkeep is stored. */
  private withUpkeep(room: Room): Room {
    const now = this.timeOfDay.now();
    return preview(room, upkeep(room, this.timeOfDay, now), now);
  }

  /** Rejects unless the times that the room will be judged by are known to be right. */
  private async confirmTimes(room: Room): Promise<void> {
    if (room.corrections > this.timeOfDay.corrections.length) await this.timeOfDay.sync();
    if (limitOf(room) !== null) await this.timeOfDay.confirm();
    if ((room.clock && !room.result) || room.waitsUntil !== null) await this.serviceTime.confirm();
  }

  /** The command meets the room as its upkeep and its refunds leave it. */
  private decide(room: Room, command: Command, hindrances: readonly Hindrance[], { now, time }: Moment): Decision {
    const refused = this.hindrances.byRefusal(room, time);
    const graceUntil = refused.length > 0 ? now + GRACE_MS : this.timeOfDay.graceUntil;
    const events = upkeep(room, { corrections: this.timeOfDay.corrections, graceUntil }, now);
    for (const hindrance of [...refused, ...hindrances]) events.push(...refund(preview(room, events, now), hindrance));
    const decision = decide(preview(room, events, now), command, { now, time, throws: this.throws });
    return events.length === 0 ? decision : { ...decision, events: [...events, ...decision.events] };
  }

  /** A new room's times need none of the corrections so far. */
  private prepareNew({ id, events }: NewRoom, at: number): { room: Room; write: Write } {
    const count = this.timeOfDay.corrections.length;
    const retimed: RoomEvent[] = count > 0 ? [{ type: 'retimed', apply: [], count }] : [];
    return prepare({ id, events: [...events, ...retimed] }, null, at);
  }

  /** Null if another writer came first. */
  private async commit(cached: CachedRoom, { events, founds }: Decision, at: number): Promise<Room | null> {
    const { room, write } = prepare({ id: cached.id, events }, cached.room, at);
    const founded = founds && this.prepareNew(founds, at);
    cached.stale = true;
    try {
      if (!(await this.eventLog.append(founded ? { ...write, founds: founded.write } : write))) return null;
    } catch (error) {
      if (!(error instanceof GameFailure)) this.serviceTime.interrupt();
      else if (cached.room) await this.hindrances.noteRefusal(cached.room, this.serviceTime.time);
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
    this.listener.onChange(this.withUpkeep(room), origin);
  }

  private entryFor(id: string): CachedRoom {
    let cached = this.cache.get(id);
    if (!cached) {
      cached = { id, queue: new Queue(), room: null, stale: true, holds: 0, usedAt: 0 };
      this.cache.set(id, cached);
    }
    cached.usedAt = this.timeOfDay.steady();
    return cached;
  }
}

/** Whether the decision ends the game for lack of service time. */
const runsOutOfTime = (room: Room, { events }: Decision): boolean =>
  room.count
    ? events.every(({ type }) => type !== 'moved') && events.some((event) => endsBy(event, 'count'))
    : !room.settings.days && events.some((event) => endsBy(event, 'timeout') || endsBy(event, 'no-show'));

const endsBy = (event: RoomEvent, cause: string): boolean =>
  event.type === 'ended' && (event.result.reason === cause || event.decidedBy === cause);

function prepare({ id, events }: NewRoom, before: Room | null, at: number): { room: Room; write: Write } {
  const change = { seq: (before?.version ?? 0) + 1, at, events };
  const room = evolve(id, before, change);
  const summary = summarize(room);
  // A correction has overwritten the stored time for the next look.
  const unchanged = before?.corrections === room.corrections && sameSummary(summarize(before), summary);
  const seats = changedSeats(before, room);
  return {
    room,
    write: { gameId: id, change, summary: unchanged ? null : summary, seats, followUps: followUps(before, room) },
  };
}
