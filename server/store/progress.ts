import type { Fact, ProgressPage } from '../../shared/protocol/index.js';
import { attempt } from './query.js';
import type { Db } from './schema.js';
import { count } from './usage.js';

/** Some five years of ten puzzles a day. A merge may bring a player more. */
export const MAX_FACTS = 20_000;
const PAGE_SIZE = 500;

async function countFacts(db: Db, playerId: string): Promise<number> {
  const last = db.selectFrom('facts').select('number').where('player_id', '=', playerId).orderBy('number', 'desc');
  return (await last.limit(1).executeTakeFirst())?.number ?? 0;
}

/** Gives a retired player's facts to their heir, or else erases them. Both players' rows must be locked. */
export async function passFactsOn(trx: Db, playerId: string, heirId: string | undefined): Promise<void> {
  if (heirId !== undefined) {
    const held = await countFacts(trx, heirId);
    const heirsIds = trx.selectFrom('facts').select('id').where('player_id', '=', heirId);
    const passed = trx
      .selectFrom('facts')
      .select((row) => [
        row.cast(row.val(heirId), 'text').as('player_id'),
        row(
          row.fn.agg<number>('row_number').over((rows) => rows.orderBy('number')),
          '+',
          held,
        ).as('number'),
        'id',
        'body',
      ])
      .where('player_id', '=', playerId)
      .where('id', 'not in', heirsIds);
    await trx.insertInto('facts').columns(['player_id', 'number', 'id', 'body']).expression(passed).execute();
  }
  await trx.deleteFrom('facts').where('player_id', '=', playerId).execute();
}

/** Each player's facts, numbered from 1 in the order of their arrival. */
export class ProgressTable {
  constructor(private readonly db: Db) {}

  /** Adds those whose ids are new. The lock on the player's row keeps the numbers in order, and a retirement out. */
  add(playerId: string, facts: readonly Fact[], now: number): Promise<'added' | 'full' | 'retired'> {
    const addIn = async (trx: Db) => {
      const player = trx.selectFrom('players').select('retired_at').where('id', '=', playerId).forUpdate();
      if ((await player.executeTakeFirst())?.retired_at !== null) return 'retired';
      if (facts.length === 0) return 'added';
      const ids = facts.map(({ id }) => id);
      const stored = trx.selectFrom('facts').select('id').where('player_id', '=', playerId).where('id', 'in', ids);
      const known = new Set((await stored.execute()).map(({ id }) => id));
      const fresh = facts.filter(({ id }, at) => !known.has(id) && ids.indexOf(id) === at);
      if (fresh.length === 0) return 'added';
      const held = await countFacts(trx, playerId);
      if (held + fresh.length > MAX_FACTS) return 'full';
      const rows = fresh.map((fact, at) => ({
        player_id: playerId,
        number: held + at + 1,
        id: fact.id,
        body: JSON.stringify(fact),
      }));
      await trx.insertInto('facts').values(rows).execute();
      await count(trx, 'puzzles', now, fresh.filter(({ type }) => type === 'attempt').length);
      return 'added';
    };
    return attempt(() => this.db.transaction().execute(addIn));
  }

  async page(playerId: string, after: number): Promise<ProgressPage> {
    const later = this.db
      .selectFrom('facts')
      .select('body')
      .where('player_id', '=', playerId)
      .where('number', '>', after);
    const rows = await attempt(() => later.orderBy('number').limit(PAGE_SIZE).execute());
    const total = await attempt(() => countFacts(this.db, playerId));
    return { facts: rows.map(({ body }) => JSON.parse(body) as Fact), total };
  }
}
