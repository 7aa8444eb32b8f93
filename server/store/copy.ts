/** Copying a whole store. The tables are read from the schema, so that one added later is copied too. */
import { sql, type Kysely } from 'kysely';
import { MAX_ROWS } from './query.js';
import type { Db, Engine, Tables } from './schema.js';

/** Each store has its own format row, and who was connected means nothing after a restore. */
const NOT_COPIED: readonly string[] = ['store_format', 'nodes', 'presence', 'online'] satisfies (keyof Tables)[];

type Untyped = Kysely<Record<string, Record<string, unknown>>>;

export interface TableInfo {
  readonly name: string;
  /** The columns of its primary key. */
  readonly key: readonly string[];
}

/** SQLite lists them in the order of their creation, so each comes after those that it refers to. */
export async function tableNames(db: Db, engine: Engine): Promise<string[]> {
  const query =
    engine === 'sqlite'
      ? sql<{
          name: string;
        }>`select name from sqlite_master where type = 'table' and name not glob 'sqlite_*' order by rowid`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema() order by 1`;
  return (await query.execute(db)).rows.map(({ name }) => name).filter((name) => !NOT_COPIED.includes(name));
}

/** The tables of an SQLite store that a copy must hold. */
export async function tablesOf(db: Db): Promise<TableInfo[]> {
  const tables = [];
  for (const name of await tableNames(db, 'sqlite')) {
    const key = await sql<{ name: string }>`select name from pragma_table_info(${name}) where pk order by pk`.execute(
      db,
    );
    tables.push({ name, key: key.rows.map((column) => column.name) });
  }
  return tables;
}

/** A line for each table of a store that is not among `tables`, such as another program's. */
export async function otherTables(db: Db, engine: Engine, tables: readonly TableInfo[]): Promise<string[]> {
  const others = (await tableNames(db, engine)).filter((name) => !tables.some((table) => table.name === name));
  return others.map((name) => `the table ${JSON.stringify(name)}, which is not one of rey-oculto's`);
}

/** Replaces the rows of a table in `to` with those in `from`, a page at a time. */
export async function copyTable(from: Db, to: Db, { name, key }: TableInfo): Promise<void> {
  const [source, target] = [from, to] as unknown as [Untyped, Untyped];
  await target.deleteFrom(name).execute();
  const all = source.selectFrom(name).selectAll();
  const columns = sql.join(key.map((column) => sql.ref(column)));
  for (let last: Record<string, unknown> | undefined, offset = 0; ; offset += MAX_ROWS) {
    const reached = sql.join(key.map((column) => last?.[column]));
    const rest =
      key.length === 0
        ? all.offset(offset)
        : (last ? all.where(sql<boolean>`(${columns}) > (${reached})`) : all).orderBy(columns);
    const rows = await rest.limit(MAX_ROWS).execute();
    last = rows.at(-1);
    if (!last) return;
    await target.insertInto(name).values(rows).execute();
  }
}
