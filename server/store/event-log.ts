import { EVENT_FORMAT, type Change, type RoomEvent } from '../../shared/room/events.js';
import type { FollowUp, SeatSummary } from '../../shared/room/follow-ups.js';
import type { Summary } from '../../shared/room/summary.js';
import { Batcher } from './batch.js';
import { GameFailure, isPermanent, StoreFailure } from '../platform/errors.js';
import { attempt } from './query.js';
import type { Inserts } from './inserts.js';
import { addJobs, type Job } from './outbox.js';
import { releaseIfRetired } from './retirement.js';
import { seatRow } from './seat-index.js';
import type { Db, Tables } from './schema.js';

export interface Write {
  readonly gameId: string;
  readonly change: Change;
  /** Null when the stored one still holds. */
  readonly summary: Summary | null;
  /** The players' seats whose summaries have changed. */
  readonly seats?: readonly SeatSummary[];
  readonly followUps?: readonly FollowUp[];
  /** A new game, stored only if this write is. */
  readonly founds?: Write;
}

type Answer = boolean | StoreFailure;

/** Made-up games that are only ever rehearsed. Their ids lie far apart, so that no one damaged page stops them all. */
const PROBES = ['0', '8', 'g', 'r', 'zzzz'].map((prefix): Write => ({
  gameId: `${prefix}-probe`,
  change: { seq: 1, at: 0, events: [{ type: 'passed' }] },
  summary: { createdAt: 0, flagAt: null, wakeAt: null, listing: null },
}));

/** Every game's changes. The key `(game_id, seq)` is the only lock: of two writers, one loses and must read again. */
export class EventLog {
  /** Told how long each transaction took. */
  onCommit: ((seconds: number) => void) | undefined;

  /** The last writes that failed with the store as a whole to blame. */
  private failed: readonly Write[] | null = null;

  private readonly batcher = new Batcher<Write, Answer>(async (writes) => {
    const answers = new Map<Write, Answer>();
    await this.commit(writes, answers);
    return (write) => answers.get(write) ?? false;
  });

  constructor(
    private readonly db: Db,
    private readonly inserts: Inserts,
  ) {}

  /**
   * True once the change is durable; false if the game already has a change with its `seq`. One at a time per game.
   * Rejects with `GameFailure` if the store refuses this write and takes others.
   */
  async append(write: Write): Promise<boolean> {
    const answer = await this.batcher.add(write);
    if (typeof answer === 'boolean') return answer;
    throw answer;
  }

  /**
   * Whether changes can be stored, as far as is known. After a failure it rehearses the failed batch and rolls it back,
   * since a full disk may still take small updates when it has no room for new rows.
   */
  async takesWrites(): Promise<boolean> {
    const { failed } = this;
    if (!failed) return true;
    const failure = await this.rehearse(failed);
    const works = !failure || (failure.permanent && (await this.takesNewGames()));
    if (works && this.failed === failed) this.failed = null;
    return this.failed === null;
  }

  /** The changes after `afterSeq`, or the first `limit` of them. Those of a deleted game have no events. */
  read(gameId: string, afterSeq = 0, limit = ALL): Promise<Change[]> {
    return readChanges(this.db, gameId, afterSeq, limit);
  }

  /** Stores the writes in one transaction. If the database objects to a row, halving finds the game that it is from. */
  private async commit(writes: readonly Write[], answers: Map<Write, Answer>): Promise<void> {
    try {
      const begun = performance.now();
      const stored = await attempt(() => this.db.transaction().execute((trx) => this.storeAll(trx, writes)));
      this.onCommit?.((performance.now() - begun) / 1000);
      this.failed = null;
      for (const write of writes) answers.set(write, stored.has(write.gameId));
    } catch (error) {
      if (!(error instanceof StoreFailure)) throw error;
      const oneGameIsToBlame = error.permanent && (await this.takesNewGames());
      if (oneGameIsToBlame && writes.length > 1) {
        const half = writes.length >> 1;
        await this.commit(writes.slice(0, half), answers);
        await this.commit(writes.slice(half), answers);
        return;
      }
      if (!oneGameIsToBlame) this.failed = writes;
      for (const write of writes) answers.set(write, oneGameIsToBlame ? new GameFailure(error.message) : error);
    }
  }

  private async takesNewGames(): Promise<boolean> {
    for (const probe of PROBES) {
      const failure = await this.rehearse([probe]);
      if (!failure?.permanent) return !failure;
    }
    return false;
  }

  /** Tries writes and rolls them back. Null if they would have been stored. */
  private async rehearse(writes: readonly Write[]): Promise<StoreFailure | null> {
    const rollBack = new Error('rolled back on purpose');
    try {
      await attempt(() =>
        this.db
          .transaction()
          .execute((trx) => this.storeAll(trx, writes).then(() => Promise.reject(rollBack)))
          .catch((error: unknown) => {
            if (error !== rollBack) throw error;
          }),
      );
      return null;
    } catch (error) {
      if (error instanceof StoreFailure) return error;
      throw error;
    }
  }

  /** Returns the ids of the games whose write came first. */
  private async storeAll(trx: Db, writes: readonly Write[]): Promise<Set<string>> {
    await releaseIfRetired(trx, writes.flatMap(seatedPlayers));
    return this.insertAll(trx, writes);
  }

  private async insertAll(trx: Db, writes: readonly Write[]): Promise<Set<string>> {
    // One order for all nodes, so that two batches never wait for each other.
    const ordered = writes.toSorted((a, b) => (a.gameId < b.gameId ? -1 : 1));
    const stored = new Set(await this.inserts.events(trx, ordered.map(eventRow)));
    // An ordinary move has nothing more to store.
    const winners = writes.filter((write) => isMoreThanEvents(write) && stored.has(write.gameId));

    const summaries = winners.flatMap(({ gameId, summary }) => (summary ? gameRow(gameId, summary) : []));
    if (summaries.length > 0) await this.inserts.games(trx, summaries);
    const seats = winners.flatMap(({ gameId, seats = [] }) => seats.map((seat) => seatRow(gameId, seat)));
    if (seats.length > 0) await this.inserts.seats(trx, seats);
    const jobs = winners.flatMap(jobsOf);
    if (jobs.length > 0) await addJobs(trx, jobs);
    const founded = winners.flatMap(({ founds }) => founds ?? []);
    if (founded.length > 0) await this.insertAll(trx, founded);
    return stored;
  }
}

/** More than any game has, and within PostgreSQL's integers. */
const ALL = 2 ** 31 - 1;

/** Rejects with `GameFailure` if a change can't be read, or one is missing. */
export async function readChanges(db: Db, gameId: string, afterSeq = 0, limit = ALL): Promise<Change[]> {
  const later = db.selectFrom('events').where('game_id', '=', gameId).where('seq', '>', afterSeq);
  const query = later.select(['seq', 'format', 'at', 'body']).orderBy('seq').limit(limit);
  const rows = await attempt(() => query.execute()).catch((error: unknown) => {
    throw isPermanent(error) ? new GameFailure(error.message) : error;
  });
  return rows.map((row, index) => {
    const events = decode(row);
    const expected = afterSeq + index + 1;
    if (row.seq !== expected && events.length > 0) throw new GameFailure(`its change ${expected} is missing`);
    return { seq: row.seq, at: row.at, events };
  });
}

export const isDeleted = (changes: readonly Change[]): boolean => changes.at(-1)?.events.length === 0;

function decode({ seq, format, body }: Omit<Tables['events'], 'game_id'>): RoomEvent[] {
  if (format !== EVENT_FORMAT) throw new GameFailure(`its change ${seq} has the unknown format ${format}`);
  try {
    const events: unknown = JSON.parse(body);
    if (Array.isArray(events)) return events as RoomEvent[];
  } catch {
    // The parser's own message quotes the text, which may hold a card.
  }
  throw new GameFailure(`its change ${seq} is damaged`);
}

const isMoreThanEvents = ({ summary, seats, followUps, founds }: Write): boolean =>
  Boolean(summary ?? founds) || Boolean(seats?.length) || Boolean(followUps?.length);

const seatedPlayers = ({ change, founds }: Write): string[] => [
  ...change.events.flatMap((event) => ('seat' in event && event.seat.player ? event.seat.player.id : [])),
  ...(founds ? seatedPlayers(founds) : []),
];

const jobsOf = ({ gameId, change, followUps = [] }: Write): Job[] =>
  followUps.map((followUp, index) => ({
    id: `${gameId}:${change.seq}:${index}`,
    dueAt: change.at,
    attempts: 0,
    task: { gameId, ...followUp },
  }));

export const eventRow = ({ gameId, change }: Pick<Write, 'gameId' | 'change'>): Tables['events'] => ({
  game_id: gameId,
  seq: change.seq,
  format: EVENT_FORMAT,
  at: change.at,
  body: JSON.stringify(change.events),
});

export const gameRow = (id: string, { createdAt, flagAt, wakeAt, listing, challenge }: Summary): Tables['games'] => ({
  id,
  created_at: createdAt,
  flag_at: flagAt,
  wake_at: wakeAt,
  listing,
  attended_at: createdAt,
  challenge_at: challenge ? createdAt : null,
});
