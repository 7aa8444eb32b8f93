import { EventEmitter } from 'node:events';
import type { Room } from '../../shared/room/room.js';
import type { Rooms } from '../games/rooms.js';
import type { ServiceTime } from '../games/service-time.js';
import { Audience } from './audience.js';
import type { GameServer } from './sockets.js';

/** An empty audience stays this long, so that a reload doesn't restart the count of the opponent's absence. */
const LINGER_MS = 30_000;

/** Every game with sockets on this node. It holds their rooms in memory and shows them each change. */
export class Audiences extends EventEmitter<Record<'opened' | 'closed' | 'headcount', [gameId: string]>> {
  private readonly byGame = new Map<string, Audience>();
  private readonly listedGames = new Set<Audience>();
  private readonly onHeadcount = (id: string) => void this.emit('headcount', id);

  constructor(
    private readonly io: GameServer,
    private readonly rooms: Rooms,
    private readonly clock: ServiceTime,
  ) {
    super();
    rooms.on('deleted', (id) => this.byGame.get(id)?.dismiss());
    rooms.on('change', (room) => this.byGame.get(room.id)?.show(room));
    clock.on('resumed', () => {
      // Clients have counted down through an outage that cost nobody any time.
      for (const audience of this.byGame.values()) {
        if (typeof audience.room.clock?.since === 'number') audience.show(audience.room);
      }
    });
  }

  get ids(): Iterable<string> {
    return this.byGame.keys();
  }

  get(id: string): Audience | undefined {
    return this.byGame.get(id);
  }

  open(room: Room): Audience {
    let audience = this.byGame.get(room.id);
    if (audience) return audience;
    audience = new Audience(this.io, this.clock, this.rooms.hold(room), this.onHeadcount);
    this.byGame.set(room.id, audience);
    if (room.settings.listed) this.listedGames.add(audience);
    this.emit('opened', room.id);
    return audience;
  }

  /** Those of the games that the lobby lists. */
  listed(): Audience[] {
    const listed = [];
    for (const audience of this.listedGames) if (!audience.room.result) listed.push(audience);
    return listed;
  }

  sweep(): undefined {
    const now = this.clock.now();
    for (const [id, audience] of this.byGame) {
      if (!audience.isSettled(now)) audience.tellPresence();
      const { emptySince, room } = audience;
      if (emptySince === null || (now - emptySince < LINGER_MS && !room.result)) continue;
      this.byGame.delete(id);
      this.listedGames.delete(audience);
      this.rooms.release(id);
      this.emit('closed', id);
    }
  }
}
