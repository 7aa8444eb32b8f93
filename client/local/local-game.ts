/** A room on this device. `shared/room` decides everything; this adds only pausing and taking back. */
import type { Ack, View, Viewer } from '../../shared/protocol/index.js';
import { OK, refused, type Command, type ThrowSource } from '../../shared/room/commands.js';
import { decide } from '../../shared/room/decide.js';
import { EVENT_FORMAT, type Change, type RoomEvent } from '../../shared/room/events.js';
import { evolve } from '../../shared/room/evolve.js';
import { sideAt, type Room } from '../../shared/room/room.js';
import { SealedRoom } from '../../shared/room/view.js';
import { SIDES, type Card, type Side } from '../../shared/rules/index.js';
import type { Setup } from './setup.js';
import { chargeSince } from './ticks.js';

/** What is stored. */
export interface SavedGame {
  readonly format: number;
  readonly id: string;
  /** Rises with all that a player can see happen, pauses and takebacks included. */
  readonly revision: number;
  readonly setup: Setup;
  readonly changes: readonly Change[];
  /** The time that the clocks run on, in milliseconds. It stands still while the game is paused. */
  readonly time: number;
  /** The time of day at which `time` was last brought up to date. */
  readonly tickedAt: number;
  readonly paused: boolean;
}

/** The device would be vouching for itself, so its games have no proof. A record leaves out the empty values. */
const NO_SECRETS = { seed: '', seedHash: '', pepper: '' };

export const chooseCommand = (side: Side, card: Card): Command => ({
  type: 'choose',
  side,
  choice: { card, salt: '', commitment: '' },
});

/** Immutable: whatever changes the game returns another. */
export class LocalGame {
  static create(id: string, setup: Setup, now: number): LocalGame {
    const { dice, clock = null, names, computer, start } = setup;
    const events: RoomEvent[] = [
      { type: 'created', settings: { dice, timeControl: clock, listed: false, start }, secrets: NO_SECRETS },
      ...SIDES.map((side): RoomEvent => {
        const bot = computer?.side === side ? computer.level : null;
        return { type: 'seated', side, seat: { name: names?.[side] ?? null, tokenHash: null, bot } };
      }),
    ];
    const changes = [{ seq: 1, at: now, events }];
    return LocalGame.load({
      format: EVENT_FORMAT,
      id,
      revision: 1,
      setup,
      changes,
      time: 0,
      tickedAt: now,
      paused: false,
    });
  }

  /** Throws if it can't be read. The events are not replayed if `known` is the same revision. */
  static load(saved: SavedGame, known?: LocalGame | null): LocalGame {
    if (saved.format !== EVENT_FORMAT) throw new RangeError(`a saved game has the unknown format ${saved.format}`);
    if (known?.saved.id === saved.id && known.saved.revision === saved.revision)
      return new LocalGame(saved, known.room);
    const room = saved.changes.reduce<Room | null>((before, change) => evolve(saved.id, before, change), null);
    if (!room) throw new RangeError('a saved game has no events');
    return new LocalGame(saved, room);
  }

  private constructor(
    readonly saved: SavedGame,
    private readonly room: Room,
  ) {}

  get sealed(): SealedRoom {
    return new SealedRoom(this.room);
  }

  viewFor(viewer: Viewer): View {
    const { time, revision, paused } = this.saved;
    const view = { ...this.sealed.viewFor(viewer, time), version: revision };
    return paused ? { ...view, moves: [], clock: view.clock && { ...view.clock, running: null } } : view;
  }

  /** The game at a later time of day. */
  at(now: number): LocalGame {
    const { time, tickedAt, paused } = this.saved;
    const gap = paused ? 0 : chargeSince(tickedAt, now);
    return new LocalGame({ ...this.saved, time: time + gap, tickedAt: now }, this.room);
  }

  /** Only a running clock can be paused. */
  withPause(wanted: boolean): LocalGame {
    const paused = wanted && this.sealed.clock === 'running';
    return paused === this.saved.paused ? this : new LocalGame(this.revised({ paused }), this.room);
  }

  run(command: Command, throws: ThrowSource): { game: LocalGame; answer: Ack } {
    const { id, changes, time, paused } = this.saved;
    if (paused && command.type === 'move') return { game: this, ...refused('wrong-phase', 'the game is paused') };
    // The room's time of day stands still, so that a game never expires.
    const now = this.room.createdAt;
    const { answer, events } = decide(this.room, command, { now, time, throws });
    if (events.length === 0) return { game: this, answer };
    const change = { seq: this.room.version + 1, at: now, events };
    const room = evolve(id, this.room, change);
    return {
      game: new LocalGame(this.revised({ changes: [...changes, change], paused: paused && !room.result }), room),
      answer,
    };
  }

  /** Goes back to just before a side's last move. The throw for that move stands, as it came with an earlier change. */
  takeBack(side: Side): { game: LocalGame; answer: Ack } {
    const { changes } = this.saved;
    const turns = changes.flatMap(({ events }, index) =>
      events.flatMap(({ type }) => (type === 'moved' || type === 'passed' ? { type, index } : [])),
    );
    const last = turns.findLast(({ type }, ply) => type === 'moved' && sideAt(this.room, ply) === side);
    if (!last) return { game: this, ...refused('wrong-phase', 'there is no move to take back') };
    return { game: LocalGame.load(this.revised({ changes: changes.slice(0, last.index) })), answer: OK };
  }

  private revised(fields: Partial<SavedGame>): SavedGame {
    return { ...this.saved, ...fields, revision: this.saved.revision + 1 };
  }
}
