import type { Outcome } from '../../shared/common/outcome.js';
import type { ErrorCode } from '../../shared/protocol/index.js';
import type { Games } from '../games/games.js';
import { GameFailure } from '../platform/errors.js';
import type { JobOf, Outbox } from '../store/outbox.js';
import type { PlayerTable } from '../store/players.js';
import type { SeatIndex } from '../store/seat-index.js';
import type { Player, Players } from './players.js';

/** After this long another node takes the work over. Doing it twice does no harm. */
const LEASE_MS = 60_000;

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
  readonly requestPurge: () => void;
  readonly now: () => number;
}

/** Ends a player: their key stops working at once, and their seats are given up or passed to another player. */
export class Forgetting {
  constructor(private readonly parts: Parts) {}

  async forget(player: Player, heir: string | null = null): Promise<Outcome<unknown, ErrorCode>> {
    const task = { type: 'release', playerId: player.row.id, heir } as const;
    const job = { id: `release:${task.playerId}`, dueAt: this.parts.now() + LEASE_MS, attempts: 1, task };
    // Nobody is told the new key.
    const replaced = await this.parts.players.replaceKey(player, job);
    if (replaced.ok) await this.release(job);
    return replaced;
  }

  /** Finishes what a node that died had begun. */
  async resume(): Promise<void> {
    const now = this.parts.now();
    for (const job of await this.parts.outbox.claim('release', now, 1, now + LEASE_MS)) await this.release(job);
  }

  private async release({ id, task: { playerId, heir } }: JobOf<'release'>): Promise<void> {
    const { players, games, table, seats, outbox, rateGames, leaveTournaments, requestPurge } = this.parts;
    const successor = heir ? await players.lookUp(heir) : undefined;
    // First, so that no later round gives them a seat.
    await leaveTournaments(playerId, heir);
    await rateGames();
    await seats.clearRatings(playerId);
    for (let rows; (rows = await seats.page(playerId, SEATS_AT_ONCE)).length > 0;) {
      for (const { game_id, side } of rows) {
        const passedOn = await games.releaseSeat(game_id, playerId, successor).catch((error: unknown) => {
          if (error instanceof GameFailure) return false;
          throw error;
        });
        if (passedOn) continue;
        // The opponent's win by this resignation counts while the player still has a rating.
        await rateGames();
        await table.scrubSeat(game_id, side);
        await seats.remove(playerId, game_id, side);
      }
    }
    await players.erase(playerId, heir);
    requestPurge();
    await outbox.finish(id);
  }
}
