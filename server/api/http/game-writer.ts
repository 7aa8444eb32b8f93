import { addTurns, closeMoves, NO_MOVES, writeTags } from '../../../shared/record/pgn.js';
import type { View } from '../../../shared/protocol/index.js';
import type { Turn } from '../../../shared/rules/index.js';
import { LogCache } from './log-cache.js';

/** Adds to the items of a JSON array, which are kept without its brackets. */
function addAsJson(items: string, turns: readonly Turn[]): string {
  const added = JSON.stringify(turns).slice(1, -1);
  return items === '' ? added : `${items},${added}`;
}

/** The turns are long but all ASCII, which is much quicker to encode apart from the players' names. */
const encode = (head: string, turns: string): Buffer => Buffer.concat([Buffer.from(head), Buffer.from(turns, 'ascii')]);

/** Writes a view with its whole log for the read routes. All but the turns is written anew for each request. */
export class GameWriter {
  private readonly movetexts = new LogCache(NO_MOVES, addTurns);
  private readonly jsonTurns = new LogCache('', addAsJson);

  async pgn(view: View, site: string, moreTags?: Readonly<Record<string, string>>): Promise<Buffer> {
    return encode(writeTags(view, site, moreTags), closeMoves(await this.movetexts.textOf(view), view));
  }

  async json(view: View): Promise<Buffer> {
    const otherFields = JSON.stringify({ ...view, log: undefined }).slice(1, -1);
    return encode(`{${otherFields},`, `"log":{"from":0,"turns":[${await this.jsonTurns.textOf(view)}]}}`);
  }

  forget(id: string): void {
    this.movetexts.forget(id);
    this.jsonTurns.forget(id);
  }
}
