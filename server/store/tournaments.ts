/** A tournament is one row, replaced as a whole. Its version is the lock: of two writers, one loses and must read again. */
import type { TournamentSummary } from '../../shared/protocol/index.js';
import { gamesAreBehind, nextRoundAt, type Tournament } from '../../shared/tournament/tournament.js';
import { summaryOf } from '../../shared/tournament/view.js';
import { GameFailure } from '../platform/errors.js';
import { attempt, inChunks } from './query.js';
import { releaseIfRetired } from './retirement.js';
import type { Db, Tables } from './schema.js';

const rowOf = (tournament: Tournament): Tables['tournaments'] => ({
  id: tournament.id,
  version: tournament.version,
  created_at: tournament.createdAt,
  due_at: gamesAreBehind(tournament) ? 0 : nextRoundAt(tournament),
  summary: JSON.stringify(summaryOf(tournament)),
  state: JSON.stringify(tournament),
});

export function parseTournament(state: string): Tournament {
  try {
    return JSON.parse(state) as Tournament;
  } catch {
    throw new GameFailure('the tournament is damaged');
  }
}

const membersOf = (tournament: Tournament | null): Set<string> =>
  new Set(tournament ? [tournament.organiser ?? [], tournament.entrants.map(({ id }) => id)].flat() : []);

async function updateMembers(db: Db, before: Tournament | null, after: Tournament): Promise<void> {
  const [earlier, present] = [membersOf(before), membersOf(after)];
  const gone = [...earlier].filter((id) => !present.has(id));
  const come = [...present].filter((id) => !earlier.has(id)).map((id) => ({ player_id: id, tournament_id: after.id }));
  const members = db.deleteFrom('tournament_members').where('tournament_id', '=', after.id);
  if (gone.length > 0) await members.where('player_id', 'in', gone).execute();
  if (come.length > 0) await db.insertInto('tournament_members').values(come).execute();
  await releaseIfRetired(
    db,
    come.map((member) => member.player_id),
  );
}

/** Does nothing if the tournament is there already. */
export async function insertTournament(db: Db, tournament: Tournament): Promise<void> {
  const insert = db
    .insertInto('tournaments')
    .values(rowOf(tournament))
    .onConflict((conflict) => conflict.doNothing());
  if (await insert.returning('id').executeTakeFirst()) await updateMembers(db, null, tournament);
}

/** Moves the start of each break that ends by itself. Its caller holds a transaction. */
export async function moveBreaks(db: Db, move: (time: number) => number): Promise<void> {
  for (const { state } of await db
    .selectFrom('tournaments')
    .select('state')
    .where('due_at', 'is not', null)
    .execute()) {
    let before: Tournament;
    try {
      before = parseTournament(state);
    } catch {
      // A damaged tournament starts no round in any case.
      continue;
    }
    if (before.breakSince === null) continue;
    const after = { ...before, version: before.version + 1, breakSince: move(before.breakSince) };
    const row = db.updateTable('tournaments').where('id', '=', before.id).where('version', '=', before.version);
    await row.set(rowOf(after)).execute();
  }
}

export class TournamentTable {
  constructor(private readonly db: Db) {}

  add(tournament: Tournament): Promise<void> {
    return attempt(() => this.db.transaction().execute((trx) => insertTournament(trx, tournament)));
  }

  /** False if `before` is no longer what is stored. */
  replace(before: Tournament, after: Tournament): Promise<boolean> {
    return attempt(() =>
      this.db.transaction().execute(async (trx) => {
        const row = trx.updateTable('tournaments').where('id', '=', before.id).where('version', '=', before.version);
        if (!(await row.set(rowOf(after)).returning('id').executeTakeFirst())) return false;
        await updateMembers(trx, before, after);
        return true;
      }),
    );
  }

  async read(id: string): Promise<Tournament | null> {
    const query = this.db.selectFrom('tournaments').select('state').where('id', '=', id);
    const row = await attempt(() => query.executeTakeFirst());
    return row ? parseTournament(row.state) : null;
  }

  async versions(ids: readonly string[]): Promise<Map<string, number>> {
    const all = this.db.selectFrom('tournaments').select(['id', 'version']);
    const rows = await inChunks(ids, (part) => all.where('id', 'in', part).execute());
    return new Map(rows.map(({ id, version }) => [id, version]));
  }

  /** Those that have work ahead without anyone asking, the earliest first. */
  upcoming(limit: number): Promise<{ id: string; due_at: number }[]> {
    const query = this.db.selectFrom('tournaments').select(['id', 'due_at']).where('due_at', 'is not', null);
    return attempt(() => query.orderBy('due_at').limit(limit).$narrowType<{ due_at: number }>().execute());
  }

  /** Those that a player organises or has entered, the newest first. */
  async of(playerId: string, limit?: number): Promise<TournamentSummary[]> {
    const query = this.db
      .selectFrom('tournament_members')
      .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
      .select('summary')
      .where('player_id', '=', playerId)
      .orderBy('created_at', 'desc');
    const rows = await attempt(() => (limit ? query.limit(limit) : query).execute());
    return rows.map(({ summary }) => JSON.parse(summary) as TournamentSummary);
  }
}
