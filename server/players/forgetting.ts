import { accept, type Outcome } from '../../shared/common/outcome.js';
import type { ErrorCode } from '../../shared/protocol/index.js';
import type { Games } from '../games/games.js';
import { GameFailure } from '../platform/errors.js';
import type { JobOf, Outbox } from '../store/outbox.js';
import type { PlayerTable } from '../store/players.js';
import type { SeatIndex, SeatRow } from '../store/seat-index.js';
import { BAD_KEY, type Player, type Players } from './players.js';

const JOBS_AT_ONCE = 1000;
const SEATS_AT_ONCE = 100;

interface Parts {
  readonly players: Players;
  readonly games: Games;
  readonly table: PlayerTable;
  readonly seats: SeatIndex;
  readonly outbox: Outbox;
  /** Counts the rated games that have ended. */
  readonly rateGames: () => Promise<void>;
  /** Takes a player out of their tournaments, or passes their places on. */
  readonly leaveTournaments: (playerId: string, heir: string | null) => Promise<void>;
  /** Has the traces of what was erased removed from the store's files. */
  readonly purge: () => Promise<void>;
}

/**
 * Forgets a player, or merges them into an heir. Their key stops working at once, and then their seats are given up or
 * passed on. Each step of that may be done twice, so any node can finish it, and several may work on it together.
 */
export class Forgetting {
  private readonly running = new Map<string, Promise<void>>();

  constructor(private readonly parts: Parts) {}

  async forget(player: Player, heir?: Player): Promise<Outcome<unknown, ErrorCode>> {
    // A merge compares the two ratings, so they must be up to date.
    await this.parts.rateGames();
    const retired = await this.parts.players.retire(player, heir);
    if (!retired) return BAD_KEY;
    // Also what is left of earlier merges into this player, so that the answer comes when all is done.
    await this.releaseAll((await this.pending()).filter(({ task }) => retired.includes(task.playerId)));
    return accept({});
  }

  /** Finishes what a failure cut short, and releases the seats that players took while they were being retired. */
  async resume(): Promise<void> {
    await this.releaseAll(await this.pending());
  }

  private pending(): Promise<JobOf<'release'>[]> {
    return this.parts.outbox.due('release', Number.MAX_SAFE_INTEGER, JOBS_AT_ONCE);
  }

  private async releaseAll(jobs: readonly JobOf<'release'>[]): Promise<void> {
    const runs = jobs.map((job) => {
      const run = this.running.get(job.id) ?? this.release(job).finally(() => this.running.delete(job.id));
      this.running.set(job.id, run);
      return run;
    });
    // None may still be at work when this fails.
    await Promise.allSettled(runs);
    await Promise.all(runs);
  }

  private async release({ id, task: { playerId } }: JobOf<'release'>): Promise<void> {
    const { players, seats, outbox, rateGames, leaveTournaments, purge } = this.parts;
    // First, so that no later round gives them a seat.
    await leaveTournaments(playerId, (await players.heirOf(playerId))?.id ?? null);
    for (let rows; (rows = await seats.page(playerId, SEATS_AT_ONCE)).length > 0;) {
      for (const row of rows) await this.releaseSeat(row);
    }
    await rateGames();
    await purge();
    await outbox.finish(id);
  }

  private async releaseSeat({ game_id, side, player_id }: SeatRow): Promise<void> {
    const { players, games, table, seats } = this.parts;
    // For each seat, since the heir may be merged or forgotten in turn.
    const heir = await players.heirOf(player_id);
    const owner = await games.releaseSeat(game_id, side, player_id, heir).catch((error: unknown) => {
      // A damaged game can't change, but the heir must find it, if only to have it forgotten.
      if (error instanceof GameFailure) return heir?.id;
      throw error;
    });
    if (owner === undefined) await table.scrubSeat(game_id, side);
    await seats.passOn(game_id, side, player_id, owner);
  }
}
