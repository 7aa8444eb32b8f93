/** Takes the name that a moderator has given a player to their seats and tournaments. Any node may do it, and twice. */
import type { Games } from '../games/games.js';
import type { Outbox } from '../store/outbox.js';
import type { PlayerTable } from '../store/players.js';
import type { SeatIndex } from '../store/seat-index.js';
import { skipDamaged } from '../tournaments/arbiter.js';
import type { Tournaments } from '../tournaments/tournaments.js';

const JOBS_AT_ONCE = 20;
/** The unfinished games come first, and then the latest. */
const SEATS_RENAMED = 200;

interface Parts {
  readonly outbox: Outbox;
  readonly players: PlayerTable;
  readonly seats: SeatIndex;
  readonly games: Games;
  readonly tournaments: Tournaments;
}

export const renameSeats =
  ({ outbox, players, seats, games, tournaments }: Parts) =>
  async (): Promise<void> => {
    for (const { id, task } of await outbox.due('rename', Number.MAX_SAFE_INTEGER, JOBS_AT_ONCE)) {
      const { playerId } = task;
      const player = await players.find('id', playerId);
      if (player?.retired_at === null) {
        await tournaments.renamePlayer(playerId, player.name);
        for (const { game_id } of await seats.page(playerId, SEATS_RENAMED)) {
          await games.renameSeat(game_id, playerId, player.name).catch(skipDamaged);
        }
      }
      await outbox.finish(id);
    }
  };
