import { EVENT_FORMAT, type Change, type RoomEvent } from '../room/events.js';
import type { Summary } from '../room/summary.js';
import { Batcher } from './batch.js';
import { attempt } from './failure.js';
import type { Inserts } from './inserts.js';
import type { Db, Tables } from './tables.js';

export interface Write {
  readonly gameId: string;
  readonly change: Change;
  /** Null when the stored one still holds. */
  readonly summary: Summary | null;
  /** A new game, stored only if this write is. */
  readonly founds?: Write;
}

/** Every game's changes. The key `(game_id, seq)` is the only lock: of two writers, one loses and must read again. */
export class EventLog {
  /** Told how long each transaction took. */
  onCommit: ((seconds: number) => void) | undefined;

  /** The last batch, if it failed. */
  private failed: readonly Write[] | null = null;

  private readonly batcher = new Batcher<Write, boolean>(async (writes) => {
    try {
      const begun = performance.now();
      const stored = await attempt(this.db.transaction().execute((trx) => this.storeAll(trx, writes)));
      this.onCommit?.((performance.now() - begun) / 1000);
      this.failed = null;
      return ({ gameId }) => stored.has(gameId);
    } catch (error) {
      this.failed = writes;
      throw error;
    }
  });

  constructor(
    private readonly db: Db,
    private readonly inserts: Inserts,
  ) {}

  /** True once the change is durable; false if the game already has a change with its `seq`. One at a time per game. */
  append(write: Write): Promise<boolean> {
    return this.batcher.add(write);
  }

  /**
   * Whether changes can be stored, as far as is known. After a failure it rehearses the failed batch and rolls it back,
   * since a full disk may still take small updates when it has no room for new rows.
   */
  async takesWrites(): Promise<boolean> {
    const { failed } = this;
    if (!failed) return true;
    const rehearsed = new Error('rolled back on purpose');
    const outcome: unknown = await this.db
      .transaction()
      .execute((trx) => this.storeAll(trx, failed).then(() => Promise.reject(rehearsed)))
      .catch((error: unknown) => error);
    if (outcome === rehearsed && this.failed === failed) this.failed = null;
    return this.failed === null;
  }

  /** The changes after `afterSeq`. Those of a deleted game have no events. */
  async read(gameId: string, afterSeq = 0): Promise<Change[]> {
    const rows = await attempt(
      this.db
        .selectFrom('events')
        .selectAll()
        .where('game_id', '=', gameId)
        .where('seq', '>', afterSeq)
        .orderBy('seq')
        .execute(),
    );
    return rows.map((row) => ({ seq: row.seq, at: row.at, events: decode(row) }));
  }

  /** Returns the ids of the games whose write came first. */
  private async storeAll(trx: Db, writes: readonly Write[]): Promise<Set<string>> {
    // One order for all nodes, so that two batches never wait for each other.
    const ordered = writes.toSorted((a, b) => (a.gameId < b.gameId ? -1 : 1));
    const stored = new Set(await this.inserts.events(trx, ordered.map(eventRow)));
    const winners = writes.filter(({ gameId }) => stored.has(gameId));

    const summaries = winners.flatMap(summaryRows);
    if (summaries.length > 0) await this.inserts.games(trx, summaries);
    const founded = winners.flatMap(({ founds }) => founds ?? []);
    if (founded.length > 0) await this.storeAll(trx, founded);
    return stored;
  }
}

function decode({ game_id, seq, format, body }: Tables['events']): RoomEvent[] {
  if (format !== EVENT_FORMAT) throw new Error(`change ${seq} of game ${game_id} has the unknown format ${format}`);
  try {
    return JSON.parse(body) as RoomEvent[];
  } catch {
    // The parser's own message quotes the text.
    throw new Error(`change ${seq} of game ${game_id} is damaged`);
  }
}

const eventRow = ({ gameId, change }: Write): Tables['events'] => ({
  game_id: gameId,
  seq: change.seq,
  format: EVENT_FORMAT,
  at: change.at,
  body: JSON.stringify(change.events),
});

function summaryRows({ gameId, summary }: Write): Tables['games'][] {
  if (!summary) return [];
  const { createdAt, flagAt, wakeAt, listing } = summary;
  return [{ id: gameId, created_at: createdAt, flag_at: flagAt, wake_at: wakeAt, listing }];
}
