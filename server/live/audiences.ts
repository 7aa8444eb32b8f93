import { EventEmitter } from 'node:events';
import type { ServiceTime } from '../games/service-time.js';
import { Audience } from './audience.js';
import type { GameServer } from './sockets.js';
import type { SealedRoom } from '../../shared/room/view.js';
import type { Games } from '../games/games.js';

/** An empty audience stays this long, so that a reload doesn't restart the count of the opponent's absence. */
const LINGER_MS = 30_000;

/** Every game with sockets on this node. It holds their rooms in memory and shows them each change. */
export class Audiences extends EventEmitter<Record<'opened' | 'closed' | 'headcount', [gameId: string]>> {
  private readonly byGame = new Map<string, Audience>();
  private readonly listedGames = new Set<Audience>();
  private readonly pinned = new Set<string>();
  private readonly onHeadcount = (id: string) => void this.emit('headcount', id);

  constructor(
    private readonly io: GameServer,
    private readonly games: Games,
    private readonly serviceTime: ServiceTime,
  ) {
    super();
  }

  show(room: SealedRoom): void {
    this.byGame.get(room.id)?.show(room);
  }

  /** Clients count down by themselves, also through an outage that cost nobody any time. */
  correctClocks(): void {
    for (const audience of this.byGame.values()) if (audience.room.countsDown) audience.show(audience.room);
  }

  closeLapsed(keyVersions: ReadonlyMap<string, number>): void {
    if (keyVersions.size > 0) for (const audience of this.byGame.values()) audience.closeLapsed(keyVersions);
  }

  get ids(): Iterable<string> {
    return this.byGame.keys();
  }

  get(id: string): Audience | undefined {
    return this.byGame.get(id);
  }

  open(room: SealedRoom): Audience {
    let audience = this.byGame.get(room.id);
    // While the store takes no writes, a later reading of the same version may show a longer deadline.
    if (audience?.room.version === room.version) audience.room = room;
    if (audience) return audience;
    audience = new Audience(this.io, this.serviceTime, this.games.hold(room.id) ?? room, this.onHeadcount);
    this.byGame.set(room.id, audience);
    if (room.listed) this.listedGames.add(audience);
    this.emit('opened', room.id);
    return audience;
  }

  /** Keeps a game up to date on this node without a socket of its own, until `unpin`. Returns its latest state. */
  pin(room: SealedRoom): SealedRoom {
    const isNew = !this.byGame.has(room.id);
    const audience = this.open(room);
    if (isNew) audience.emptySince = this.serviceTime.steady();
    this.pinned.add(room.id);
    return audience.room;
  }

  unpin(id: string): void {
    this.pinned.delete(id);
  }

  /** Those of the games that the lobby lists. */
  listed(): Audience[] {
    const listed = [];
    for (const audience of this.listedGames) if (audience.room.phase !== 'over') listed.push(audience);
    return listed;
  }

  sweep(): undefined {
    const now = this.serviceTime.steady();
    for (const [id, audience] of this.byGame) {
      if (!audience.isSettled()) audience.sendPresence();
      const { emptySince, room } = audience;
      if (emptySince === null || this.pinned.has(id) || (now - emptySince < LINGER_MS && room.phase !== 'over'))
        continue;
      this.byGame.delete(id);
      this.listedGames.delete(audience);
      this.games.release(id);
      this.emit('closed', id);
    }
  }
}
