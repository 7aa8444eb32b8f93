import { IDLE_MS } from '../../shared/protocol/constants.js';
import type { Channel, Chat, Presence } from '../../shared/protocol/index.js';
import { opponent, SIDES, type Side } from '../../shared/rules/index.js';
import type { ServiceTime } from '../games/service-time.js';
import { NOBODY, type Headcount } from '../store/roster.js';
import type { GameServer, GameSocket } from './sockets.js';
import type { SealedRoom } from '../../shared/room/view.js';

/** In a bigger crowd the count of spectators waits for the sweep, or each arrival would be sent to all the rest. */
const SMALL_CROWD = 20;

const samePresence = (a: Presence, b: Presence): boolean =>
  a.white === b.white &&
  a.black === b.black &&
  a.spectators === b.spectators &&
  a.claim === b.claim &&
  a.stalled === b.stalled;

/** The sockets of one game on this node, and what they have been told. */
export class Audience {
  private players: GameSocket[] = [];
  private spectators = 0;
  private elsewhere = NOBODY;
  private sentPresence: Presence | null = null;
  /** Counted from when this node first saw the seat empty, so a restart never makes anyone look gone for longer. */
  private readonly goneSince: Record<Side, number | null> = { white: null, black: null };
  /** When the last socket left, by the steady clock as all times here; null while there is one. */
  emptySince: number | null = null;
  /** When a player last left. */
  playerLeftAt = -Infinity;

  constructor(
    private readonly io: GameServer,
    private readonly serviceTime: ServiceTime,
    public room: SealedRoom,
    private readonly onHeadcount: (gameId: string) => void,
  ) {}

  get hasPlayer(): boolean {
    return this.players.length > 0;
  }

  get here(): Headcount {
    const seated = (side: Side) => this.players.filter((socket) => socket.data.viewer === side).length;
    return { white: seated('white'), black: seated('black'), spectators: this.spectators };
  }

  /** Takes the sockets that the game has on other nodes. */
  countElsewhere(heads: Headcount): void {
    this.elsewhere = heads;
    if (this.allSpectators <= SMALL_CROWD) this.sendPresence();
  }

  listensTo(channel: Channel): boolean {
    return channel === 'players' ? this.hasPlayer : this.spectators > 0;
  }

  /** Sends everyone away. */
  dismiss(): void {
    for (const socket of this.players) socket.disconnect(true);
    this.io.in(this.room.id).disconnectSockets(true);
  }

  /** Closes the sockets of seats whose player's key has a later version than the one that opened them. */
  closeLapsed(keyVersions: ReadonlyMap<string, number>): void {
    for (const socket of this.players) {
      const { viewer, player } = socket.data;
      const opener = player ?? (viewer === 'spectator' ? undefined : this.room.playerAt(viewer));
      if (opener && (keyVersions.get(opener.id) ?? 0) > opener.keyVersion) socket.disconnect(true);
    }
  }

  add(socket: GameSocket): void {
    const { viewer } = socket.data;
    if (viewer === 'spectator') {
      this.spectators++;
      void socket.join(this.room.id);
    } else {
      this.players = this.players.concat(socket);
    }
    this.emptySince = null;
    socket.emit('view', this.room.viewFor(viewer, this.serviceTime.time));
    if (!this.noteArrivalOrExit(socket)) socket.emit('presence', this.presence());
  }

  remove(socket: GameSocket): void {
    if (socket.data.viewer === 'spectator') {
      this.spectators--;
    } else {
      this.players = this.players.filter((other) => other !== socket);
      this.playerLeftAt = this.serviceTime.steady();
    }
    if (!this.hasPlayer && this.spectators === 0) this.emptySince = this.serviceTime.steady();
    this.noteArrivalOrExit(socket);
  }

  /** Sends the room's state with the turns that are new. */
  show(room: SealedRoom): void {
    const view = room.viewFor('spectator', this.serviceTime.time, this.room.ply);
    this.room = room;
    for (const socket of this.players) {
      const { viewer } = socket.data;
      if (viewer !== 'spectator') socket.emit('view', room.viewAs(viewer, view));
    }
    if (this.spectators > 0) this.io.to(room.id).emit('view', view);
    if (this.sentPresence?.claim) this.sendPresence();
  }

  say(channel: Channel, messages: Chat['messages']): void {
    if (channel === 'spectators') this.io.to(this.room.id).emit('chat', { channel, messages });
    else for (const socket of this.players) socket.emit('chat', { channel, messages });
  }

  /** Nobody can connect while the store is away or the process is frozen, so the count begins again after that. */
  goneFor(side: Side): number {
    const since = this.goneSince[side];
    if (since === null) return 0;
    const countedFrom = Math.max(since, this.serviceTime.availableSince());
    return this.serviceTime.steady() - countedFrom;
  }

  /** Whether the presence can change only when someone comes or goes, so that the sweep may pass this audience by. */
  isSettled(): boolean {
    if (this.serviceTime.stalled || this.sentPresence?.stalled) return false;
    const bothThere = this.sentPresence !== null && this.sentPresence.white && this.sentPresence.black;
    return bothThere && this.allSpectators <= SMALL_CROWD && this.serviceTime.now() - this.room.movedAt < IDLE_MS;
  }

  /** Tells everyone who is there, if that has changed; returns whether it had. */
  sendPresence(): boolean {
    for (const side of SIDES) {
      const absent = this.room.occupant(side) !== 'nobody' && !this.isPresent(side);
      this.goneSince[side] = absent ? (this.goneSince[side] ?? this.serviceTime.steady()) : null;
    }
    const presence = this.presence();
    if (this.sentPresence && samePresence(presence, this.sentPresence)) return false;
    this.sentPresence = presence;
    for (const socket of this.players) socket.emit('presence', presence);
    if (this.spectators > 0) this.io.to(this.room.id).emit('presence', presence);
    return true;
  }

  private noteArrivalOrExit(socket: GameSocket): boolean {
    this.onHeadcount(this.room.id);
    return (socket.data.viewer !== 'spectator' || this.allSpectators <= SMALL_CROWD) && this.sendPresence();
  }

  private get allSpectators(): number {
    return this.spectators + this.elsewhere.spectators;
  }

  isPresent(side: Side): boolean {
    if (this.room.occupant(side) === 'computer' || this.elsewhere[side] > 0) return true;
    return this.players.some((socket) => socket.data.viewer === side);
  }

  private presence(): Presence {
    const mayClaim = (side: Side) =>
      this.isPresent(side) && this.room.canClaim(side, this.goneFor(opponent(side)), this.serviceTime.now());
    return {
      white: this.isPresent('white'),
      black: this.isPresent('black'),
      spectators: this.allSpectators,
      claim: SIDES.find(mayClaim) ?? null,
      ...(this.serviceTime.stalled && this.room.countsDown && { stalled: true }),
    };
  }
}
