import { batch, signal, type Signal } from '@preact/signals';
import type { TournamentEvents, TournamentView, View } from '../../shared/protocol/index.js';
import { applyUpdate } from '../../shared/tournament/updates.js';
import { Connection } from './connection.js';

export interface LiveBoard {
  readonly view: View;
  /** By `performance.now`. The view's clocks count from then. */
  readonly receivedAt: number;
}

/** A whole club may be listening, and nobody's clock runs on this connection. */
const HEARTBEAT = { silenceMs: 5000, whenHidden: false };

/** Boards are handed on together this often, so that a slow computer skips positions instead of falling behind. */
const BOARDS_MS = 150;

/** A tournament as it changes and, with `boards`, the games of its latest round, all over one connection. */
export class TournamentFeed {
  /** Null until it has first arrived. */
  readonly tournament = signal<TournamentView | null>(null);
  readonly connection: Connection<TournamentEvents>;

  /** A signal for each game, so that a move redraws only its own board. */
  private readonly boards = new Map<string, Signal<LiveBoard | null>>();
  private readonly arrived = new Map<string, LiveBoard>();
  private serverAheadMs = 0;

  constructor(tournamentId: string, { boards = false } = {}) {
    this.connection = new Connection('/tournament', { tournamentId, boards });
    this.connection.heartbeat = HEARTBEAT;
    this.connection.socket
      .on('tournament', (tournament, now) => this.receive(tournament, now))
      .on('update', (update, now) => {
        const before = this.tournament.peek();
        if (before) this.receive(applyUpdate(before, update), now);
      })
      .on('board', (view) => this.receiveBoard(view));
  }

  board(gameId: string): Signal<LiveBoard | null> {
    const board = this.boards.get(gameId) ?? signal<LiveBoard | null>(null);
    this.boards.set(gameId, board);
    return board;
  }

  /** A time of day on the server, by `performance.now`. This device's own time of day may be wrong. */
  localTime(at: number): number {
    return at - this.serverAheadMs;
  }

  /** The server's time of day. */
  now(): number {
    return performance.now() + this.serverAheadMs;
  }

  private receiveBoard(view: View): void {
    if (this.arrived.size === 0) setTimeout(() => this.showBoards(), BOARDS_MS);
    this.arrived.set(view.id, { view, receivedAt: performance.now() });
  }

  private showBoards(): void {
    batch(() => {
      for (const [gameId, board] of this.arrived) this.board(gameId).value = board;
    });
    this.arrived.clear();
  }

  private receive(tournament: TournamentView, now: number): void {
    this.serverAheadMs = now - performance.now();
    this.tournament.value = tournament;
  }
}
