import type { NewReport, Report, Reports } from '../../shared/protocol/index.js';
import { attempt } from './query.js';
import type { Db } from './schema.js';
import { hostPlayerOf } from './standing.js';

/** The most open reports that one player may have made. */
export const MAX_REPORTS = 10;
const SHOWN = 100;

export type Evidence = Pick<Report, 'name' | 'chat'>;

/** An open report keeps its evidence, whoever is forgotten. */
export async function passReportsOn(trx: Db, playerId: string, heirId: string | undefined): Promise<void> {
  await trx
    .updateTable('reports')
    .set({ reporter_id: heirId ?? null })
    .where('reporter_id', '=', playerId)
    .execute();
  if (heirId) await trx.updateTable('reports').set({ player_id: heirId }).where('player_id', '=', playerId).execute();
}

/** The open reports. Closing one deletes it. */
export class ReportTable {
  constructor(private readonly db: Db) {}

  /** Returns the report's id. The same report with the same evidence is stored once. */
  add(id: string, reporterId: string, report: NewReport, evidence: Evidence, at: number) {
    const row = {
      player_id: report.player,
      game_id: report.gameId ?? null,
      reason: report.reason,
      evidence: JSON.stringify(evidence),
    };
    const addIn = async (trx: Db): Promise<{ id: string } | 'full' | 'retired'> => {
      const reporter = trx.selectFrom('players').select('retired_at').where('id', '=', reporterId).forNoKeyUpdate();
      if ((await reporter.executeTakeFirst())?.retired_at !== null) return 'retired';
      const open = await trx.selectFrom('reports').selectAll().where('reporter_id', '=', reporterId).execute();
      const same = open.find((other) =>
        Object.entries(row).every(([column, value]) => other[column as keyof typeof row] === value),
      );
      if (same) return { id: same.id };
      if (open.length >= MAX_REPORTS) return 'full';
      await trx
        .insertInto('reports')
        .values({ ...row, id, at, reporter_id: reporterId })
        .execute();
      return { id };
    };
    return attempt(() => this.db.transaction().execute(addIn));
  }

  async open(): Promise<Reports> {
    const query = this.db
      .selectFrom('reports')
      .innerJoin('players', 'players.id', 'player_id')
      .leftJoin('players as reporter', 'reporter.id', 'reporter_id')
      .selectAll('players')
      .select([
        'reports.id as report',
        'at',
        'reason',
        'game_id',
        'evidence',
        'reporter_id',
        'reporter.name as reporter_name',
      ])
      .orderBy('at')
      .orderBy('reports.id');
    const rows = await attempt(() => query.limit(SHOWN).execute());
    const all = this.db.selectFrom('reports').select((row) => row.fn.countAll().as('total'));
    const { total } = await attempt(() => all.executeTakeFirstOrThrow());
    const reports = rows.map((row) => ({
      id: row.report,
      at: row.at,
      reason: row.reason,
      player: hostPlayerOf(row),
      reporter: row.reporter_id === null ? null : { id: row.reporter_id, name: row.reporter_name },
      gameId: row.game_id,
      ...(JSON.parse(row.evidence) as Evidence),
    }));
    return { reports, total: Number(total) };
  }
}
