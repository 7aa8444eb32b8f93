/** The sockets that follow tournaments on this node: the players' pages, and walls with all their boards. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Socket } from 'socket.io';
import type { TournamentEvents, TournamentUpdate, TournamentView, View } from '../../shared/protocol/index.js';
import type { SealedRoom } from '../../shared/room/view.js';
import { PASS } from '../../shared/rules/index.js';
import { gamesOnShow, updateBetween } from '../../shared/tournament/updates.js';
import type { Games } from '../games/games.js';
import type { ServiceTime } from '../games/service-time.js';
import { Queue } from '../platform/queue.js';
import type { TournamentTable } from '../store/tournaments.js';
import { skipDamaged } from '../tournaments/arbiter.js';
import type { Tournaments } from '../tournaments/tournaments.js';
import type { Audiences } from './audiences.js';

export type HallSocket = Socket<Record<string, (...args: unknown[]) => void>, TournamentEvents>;

/** A change is sent to this many sockets for each turn of the event loop, and encoded once for them. */
const SOCKETS_AT_ONCE = 8;

/** More passes in a row than this hide the last move, which only costs its highlight. */
const RECENT_TURNS = 12;

interface Hall {
  /** Each socket with what it was last sent. */
  readonly sockets: Map<HallSocket, TournamentView>;
  /** Those that asked for the boards. */
  readonly walls: Set<HallSocket>;
  /** The games that are pinned for the walls. */
  readonly boards: Set<string>;
  readonly queue: Queue<undefined>;
  /** The version that every socket has. */
  version: number | null;
}

interface Parts {
  readonly tournaments: Tournaments;
  readonly table: TournamentTable;
  readonly games: Games;
  readonly audiences: Audiences;
  readonly serviceTime: ServiceTime;
}

export class Halls {
  private readonly halls = new Map<string, Hall>();

  constructor(private readonly parts: Parts) {}

  /** `view` is the tournament as the handshake read it. */
  add(socket: HallSocket, view: TournamentView, wantsBoards: boolean): void {
    const hall = this.halls.get(view.id) ?? this.open(view.id);
    hall.sockets.set(socket, view);
    socket.emit('tournament', view, this.parts.serviceTime.now());
    socket.on('disconnect', () => {
      hall.sockets.delete(socket);
      if (hall.walls.delete(socket)) hall.version = null;
    });
    if (hall.version !== view.version || wantsBoards) hall.version = null;
    if (!wantsBoards) return;
    hall.walls.add(socket);
    for (const room of this.roomsIn(hall)) socket.emit('board', this.boardOf(room));
    this.hurry(view.id);
  }

  /** Sends a game's change to the walls of its tournament. */
  show(room: SealedRoom, tournamentId: string): void {
    const hall = this.halls.get(tournamentId);
    if (!hall?.boards.has(room.id)) return;
    const board = this.boardOf(room);
    for (const socket of hall.walls) socket.emit('board', board);
  }

  /** Walls count down by themselves, also through an outage that cost nobody any time. */
  correctClocks(): void {
    for (const [id, hall] of this.halls) {
      for (const room of this.roomsIn(hall)) if (room.countsDown) this.show(room, id);
    }
  }

  /** Sends a change without waiting for the sweep, which tries again after a failure and reports it. */
  hurry(id: string): void {
    this.refresh(id)?.catch(() => undefined);
  }

  /** Sends what any node has stored. However fast results come, they go out together, twice a second. */
  sweep(): Promise<void> | undefined {
    return this.halls.size > 0 ? this.catchUp([...this.halls.keys()]) : undefined;
  }

  private async catchUp(ids: readonly string[]): Promise<void> {
    const versions = await this.parts.table.versions(ids);
    for (const id of ids) {
      const hall = this.halls.get(id);
      if (hall && (hall.sockets.size === 0 || hall.version !== versions.get(id))) await this.refresh(id);
    }
  }

  private open(id: string): Hall {
    const hall: Hall = { sockets: new Map(), walls: new Set(), boards: new Set(), queue: new Queue(), version: null };
    this.halls.set(id, hall);
    return hall;
  }

  private refresh(id: string): Promise<undefined> | undefined {
    const hall = this.halls.get(id);
    return hall?.queue.share(async () => {
      const found = await this.parts.tournaments.view(id).catch(skipDamaged);
      if (found?.ok) await this.send(hall, found.value);
      else for (const socket of hall.sockets.keys()) socket.disconnect(true);
      const onShow = found?.ok && hall.walls.size > 0 ? gamesOnShow(found.value) : [];
      await this.pinBoards(id, hall, new Set(onShow)).catch((error: unknown) => {
        hall.version = null;
        throw error;
      });
      if (hall.sockets.size + hall.boards.size === 0 && this.halls.get(id) === hall) this.halls.delete(id);
      return undefined;
    });
  }

  private async send(hall: Hall, view: TournamentView): Promise<void> {
    const updates = new Map<TournamentView, TournamentUpdate | null>();
    for (;;) {
      const behind = [...hall.sockets].filter(([, sent]) => sent.version < view.version);
      const [first, before] = behind[0] ?? [];
      if (!first || !before) break;
      const sockets = behind.filter(([, sent]) => sent === before).slice(0, SOCKETS_AT_ONCE);
      for (const [socket] of sockets) hall.sockets.set(socket, view);
      const update = updates.get(before) ?? updateBetween(before, view);
      updates.set(before, update);
      const group = first.nsp.to(sockets.map(([{ id }]) => id));
      if (update) group.emit('update', update, this.parts.serviceTime.now());
      else group.emit('tournament', view, this.parts.serviceTime.now());
      await nextTurn();
    }
    hall.version = view.version;
  }

  private async pinBoards(id: string, { boards }: Hall, wanted: ReadonlySet<string>): Promise<void> {
    const { games, audiences } = this.parts;
    for (const gameId of boards) if (!wanted.has(gameId) && boards.delete(gameId)) audiences.unpin(gameId);
    for (const gameId of wanted) {
      const found = boards.has(gameId) ? null : await games.read(gameId).catch(skipDamaged);
      if (!found?.ok) continue;
      boards.add(gameId);
      this.show(audiences.pin(found.value), id);
      await nextTurn();
    }
  }

  private roomsIn({ boards }: Hall): SealedRoom[] {
    return [...boards].flatMap((id) => this.parts.audiences.get(id)?.room ?? []);
  }

  private boardOf(room: SealedRoom): View {
    const view = room.viewFor('spectator', this.parts.serviceTime.time, Math.max(0, room.ply - RECENT_TURNS));
    const { from, turns } = view.log;
    const skipped = Math.max(
      0,
      turns.findLastIndex(({ move }) => move !== PASS),
    );
    return { ...view, log: { from: from + skipped, turns: turns.slice(skipped) } };
  }
}
