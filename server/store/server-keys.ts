import { attempt } from './query.js';
import type { Db } from './schema.js';

/** A value that all of a store's nodes share for good. If there is none yet, the first that any node makes is stored. */
export async function serverKey<Value>(db: Db, name: string, make: () => Value): Promise<Value> {
  const stored = db.selectFrom('server_keys').select('value').where('name', '=', name);
  for (;;) {
    const row = await attempt(() => stored.executeTakeFirst());
    if (row) return JSON.parse(row.value) as Value;
    const insert = db.insertInto('server_keys').values({ name, value: JSON.stringify(make()) });
    await attempt(() => insert.onConflict((conflict) => conflict.doNothing()).execute());
  }
}

export async function setServerKey(db: Db, name: string, to: unknown): Promise<void> {
  const value = JSON.stringify(to);
  const insert = db.insertInto('server_keys').values({ name, value });
  await insert.onConflict((conflict) => conflict.column('name').doUpdateSet({ value })).execute();
}

/** A text that `setServerKey` has stored, or null. */
export async function readServerKey(db: Db, name: string): Promise<string | null> {
  const row = await db.selectFrom('server_keys').select('value').where('name', '=', name).executeTakeFirst();
  return row ? (JSON.parse(row.value) as string | null) : null;
}
