/** A tournament is one row, replaced as a whole. Its version is the lock: of two writers, one loses and must read again. */
import type { TournamentSummary } from '../../shared/protocol/index.js';
import { dueAt } from '../../shared/tournament/calendar.js';
import { holdsPlace, phaseOf, type Tournament } from '../../shared/tournament/tournament.js';
import { summaryOf } from '../../shared/tournament/view.js';
import { GameFailure } from '../platform/errors.js';
import { addJobs } from './outbox.js';
import { attempt, inChunks } from './query.js';
import { releaseIfRetired } from './retirement.js';
import type { Db, Tables } from './schema.js';

const startOf = ({ options, createdAt }: Tournament): number => options.startsAt ?? createdAt;

/** What a summary from before store format 10 lacks. */
const UNSCHEDULED = { startsAt: null, repeat: null, series: null, listed: false, together: false, winners: [] };

async function summariesFrom(query: { execute: () => Promise<{ summary: string }[]> }): Promise<TournamentSummary[]> {
  const rows = await attempt(() => query.execute());
  return rows.map(({ summary }) => ({ ...UNSCHEDULED, ...(JSON.parse(summary) as TournamentSummary) }));
}

const rowOf = (tournament: Tournament): Tables['tournaments'] => ({
  id: tournament.id,
  version: tournament.version,
  created_at: tournament.createdAt,
  due_at: dueAt(tournament),
  runs_since: tournament.timer?.since ?? null,
  listed_at: tournament.options.listed && phaseOf(tournament) !== 'over' ? startOf(tournament) : null,
  series_id: tournament.series?.id ?? null,
  code: phaseOf(tournament) === 'over' ? null : (tournament.code?.text ?? null),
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

async function remind(db: Db, { id, organiser, entrants }: Tournament): Promise<void> {
  const players = new Set([organiser ?? [], entrants.filter(holdsPlace).map(({ id }) => id)].flat());
  const jobs = [...players].map((playerId) => ({
    id: `${id}:remind:${playerId}`,
    dueAt: 0,
    attempts: 0,
    task: { type: 'remind' as const, tournamentId: id, playerId },
  }));
  if (jobs.length > 0) await addJobs(db, jobs);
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
        if (after.reminded && !before.reminded) await remind(trx, after);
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

  /** Those whose timers run. */
  async running(): Promise<string[]> {
    const query = this.db.selectFrom('tournaments').select('id').where('runs_since', 'is not', null);
    return (await attempt(() => query.execute())).map(({ id }) => id);
  }

  async withCode(code: string): Promise<string[]> {
    const query = this.db.selectFrom('tournaments').select('id').where('code', '=', code);
    return (await attempt(() => query.execute())).map(({ id }) => id);
  }

  /** Those that are listed and not over, the earliest first. With `memberId`, only that player's. */
  listed(limit: number, memberId?: string): Promise<TournamentSummary[]> {
    const all = this.db.selectFrom('tournaments').select('summary').where('listed_at', 'is not', null);
    const own = this.db
      .selectFrom('tournament_members')
      .select('tournament_id')
      .where('player_id', '=', memberId ?? '');
    return summariesFrom((memberId ? all.where('id', 'in', own) : all).orderBy('listed_at').orderBy('id').limit(limit));
  }

  /** The newest first. */
  inSeries(seriesId: string, limit: number): Promise<TournamentSummary[]> {
    const query = this.db.selectFrom('tournaments').select('summary').where('series_id', '=', seriesId);
    return summariesFrom(query.orderBy('created_at', 'desc').limit(limit));
  }

  /** Those that a player organises or has entered, the newest first. */
  of(playerId: string, limit?: number): Promise<TournamentSummary[]> {
    const query = this.db
      .selectFrom('tournament_members')
      .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
      .select('summary')
      .where('player_id', '=', playerId)
      .orderBy('created_at', 'desc');
    return summariesFrom(limit ? query.limit(limit) : query);
  }
}
