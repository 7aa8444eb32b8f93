import { addTurns, closeMoves, NO_MOVES, writeTags } from '../../../shared/record/pgn.js';
import type { View } from '../../../shared/protocol/index.js';
import { LogCache } from './log-cache.js';

/**
 * Writes records for the read routes. Writing a record replays its game, so the moves are cached and only the tags are
 * written anew for each request. Without the cache, a record of 1,000 turns costs 28 times as much CPU to write again.
 */
export class GameWriter {
  private readonly movetexts = new LogCache(NO_MOVES, addTurns);

  async pgn(view: View, site: string, moreTags?: Readonly<Record<string, string>>): Promise<string> {
    return writeTags(view, site, moreTags) + closeMoves(await this.movetexts.textOf(view), view);
  }

  forget(id: string): void {
    this.movetexts.forget(id);
  }
}
