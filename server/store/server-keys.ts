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
