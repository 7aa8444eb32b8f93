import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { View } from '../../../shared/protocol/index.js';
import type { Move, Turn } from '../../../shared/rules/index.js';
import { Queue } from '../../platform/queue.js';

/** The most turns that are written without a pause. */
export const TURNS_AT_ONCE = 64;

/** Over all games, at under 100 bytes a turn. */
const MAX_CACHED_TURNS = 200_000;

interface Entry<Text> {
  readonly text: Text;
  readonly moves: readonly Move[];
}

/**
 * The logs of long games in one written form, so that a request pays only for the turns that are new. It answers only
 * for a view that the caller has just read, and holds nothing but what a spectator knows of the turns.
 */
export class LogCache<Text> {
  private readonly entries: LRUCache<string, Entry<Text>>;
  private readonly queue = new Queue<Text>();

  constructor(
    private readonly empty: Text,
    private readonly add: (text: Text, turns: readonly Turn[], view: View) => Text,
    maxTurns = MAX_CACHED_TURNS,
  ) {
    this.entries = new LRUCache({ maxSize: maxTurns, sizeCalculation: ({ moves }) => moves.length });
  }

  /** The view must have its whole log. */
  async textOf(view: View): Promise<Text> {
    const { turns } = view.log;
    if (turns.length <= TURNS_AT_ONCE) return this.add(this.empty, turns, view);
    const start = this.writtenPart(view);
    if (turns.length - start.moves.length <= TURNS_AT_ONCE) return this.write(view, start);
    // Long jobs wait for each other, so that however many are asked for, games never wait for more than a slice or two.
    return this.queue.run(() => this.write(view, this.writtenPart(view)));
  }

  forget(id: string): void {
    this.entries.delete(id);
  }

  /** The moves are compared because a store that was put back to an earlier state may continue a game differently. */
  private writtenPart({ id, log: { turns } }: View): Entry<Text> {
    const entry = this.entries.get(id);
    return entry?.moves.every((move, ply) => move === turns[ply]?.move) ? entry : { text: this.empty, moves: [] };
  }

  private async write(view: View, start: Entry<Text>): Promise<Text> {
    const { id, log } = view;
    const turns = log.turns.slice(start.moves.length);
    let { text } = start;
    for (let done = 0; done < turns.length; done += TURNS_AT_ONCE) {
      if (done > 0) await setImmediate();
      text = this.add(text, turns.slice(done, done + TURNS_AT_ONCE), view);
    }
    this.entries.set(id, { text, moves: start.moves.concat(turns.map(({ move }) => move)) });
    return text;
  }
}
