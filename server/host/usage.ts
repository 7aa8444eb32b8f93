import type { Players } from '../players/players.js';
import type { Outbox } from '../store/outbox.js';
import type { UsageTable } from '../store/usage.js';

const GAMES_AT_ONCE = 200;

interface Parts {
  readonly outbox: Outbox;
  readonly usage: UsageTable;
  readonly players: Players;
  readonly now: () => number;
}

/** Returns the task that counts the games which have ended, and the players who have come back. No request waits for it. */
export const usageCounter =
  ({ outbox, usage, players, now }: Parts) =>
  async (): Promise<void> => {
    for (const job of await outbox.due('count', Number.MAX_SAFE_INTEGER, GAMES_AT_ONCE)) await usage.countGame(job);
    // Whoever is lost to a failure here is noted again at their next request.
    await usage.notePlayers(players.takeArrivals(), now());
  };
