/** The players with a socket on this node's `/me`. Each is sent their list of games whenever it changes. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Socket } from 'socket.io';
import { DAY_MS, type MeEvents, type MyGames } from '../../shared/protocol/index.js';
import type { SealedRoom } from '../../shared/room/view.js';
import { SIDES } from '../../shared/rules/index.js';
import { Queue } from '../platform/queue.js';
import type { History } from '../players/history.js';
import type { SeatIndex } from '../store/seat-index.js';

export type MeSocket = Socket<Record<string, (...args: unknown[]) => void>, MeEvents>;

/** Each sweep looks for changes in unfinished games, and in those that have ended within this time. */
const RECENT_MS = DAY_MS;

/** A list is read again this often anyway, for what another node or a command has done to an older game. */
export const REREAD_MS = 60_000;

/** So many lists are read for each turn of the event loop. */
const LISTS_AT_ONCE = 2;

interface OnlinePlayer {
  readonly id: string;
  /** Each socket with the version of the key that opened it, and the list that it was last sent. */
  readonly sockets: Map<MeSocket, { readonly keyVersion: number; sent?: MyGames }>;
  readonly queue: Queue<undefined>;
  toldOf?: number | null;
  /** When the list was last read, and its version before that. Null if it must be read again. */
  read: { readonly at: number; readonly version: string | undefined } | null;
}

export class OnlinePlayers {
  private readonly players = new Map<string, OnlinePlayer>();

  constructor(
    private readonly history: History,
    private readonly seats: SeatIndex,
    private readonly now: () => number,
  ) {}

  /** By id. */
  get all(): ReadonlyMap<string, unknown> {
    return this.players;
  }

  add(socket: MeSocket, { id, keyVersion }: { id: string; keyVersion: number }): void {
    const player: OnlinePlayer = this.players.get(id) ?? { id, sockets: new Map(), queue: new Queue(), read: null };
    this.players.set(id, player);
    player.sockets.set(socket, { keyVersion });
    socket.on('disconnect', () => {
      player.sockets.delete(socket);
      if (player.sockets.size === 0) this.players.delete(id);
    });
    player.read = null;
    // After a failure the sweep tries again, and reports it.
    this.update([player]).catch(() => undefined);
  }

  /** Has the next sweep read the lists of a finished game's players, however long ago it ended. */
  noteChange(room: SealedRoom): void {
    for (const side of SIDES) {
      const player = this.players.get(room.playerAt(side)?.id ?? '');
      if (player) player.read = null;
    }
  }

  /** Tells each player once of each change that a moderator has made to them. `changes` gives the time of the latest. */
  tellOfChanges(changes: ReadonlyMap<string, number | null>): void {
    for (const [id, at] of changes) {
      const player = this.players.get(id);
      if (!player || player.toldOf === at) continue;
      player.toldOf = at;
      for (const socket of player.sockets.keys()) socket.emit('changed');
    }
  }

  closeLapsed(keyVersions: ReadonlyMap<string, number>): void {
    for (const [id, current] of keyVersions) {
      for (const [socket, { keyVersion }] of this.players.get(id)?.sockets ?? []) {
        if (keyVersion < current) socket.disconnect(true);
      }
    }
  }

  /** Sends what any node has stored. However fast the moves come, a player gets at most one list for each sweep. */
  sweep(): Promise<void> {
    return this.update([...this.players.values()]);
  }

  private async update(players: readonly OnlinePlayer[]): Promise<void> {
    const at = this.now();
    const ids = players.map(({ id }) => id);
    const versions = await this.seats.versions(ids, at - RECENT_MS);
    const stale = players.filter(
      ({ id, read }) => !read || read.version !== versions.get(id) || Math.abs(at - read.at) >= REREAD_MS,
    );
    while (stale.length > 0) {
      const batch = stale.splice(0, LISTS_AT_ONCE);
      await Promise.all(batch.map((player) => this.send(player, { at, version: versions.get(player.id) })));
      await nextTurn();
    }
  }

  private send(player: OnlinePlayer, read: OnlinePlayer['read']): Promise<undefined> {
    return player.queue.share(async () => {
      // Set first, so that a change noted during the read is not overwritten.
      player.read = read;
      const list = await this.history.page(player.id).catch((error: unknown) => {
        player.read = null;
        throw error;
      });
      for (const [socket, state] of player.sockets) {
        if (!isDeepStrictEqual(state.sent, list)) socket.emit('games', (state.sent = list));
      }
      return undefined;
    });
  }
}
