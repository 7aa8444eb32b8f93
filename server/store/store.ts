import { Kysely } from 'kysely';
import type { Config } from '../config.js';
import { StartupError } from '../startup-error.js';
import { ChatLog } from './chat-log.js';
import { EventLog } from './event-log.js';
import { describe } from './failure.js';
import { GameIndex } from './game-index.js';
import { beat, type Beat } from './heartbeat.js';
import { migrate } from './migrations.js';
import { sqliteDialect, sqliteFile } from './sqlite.js';
import type { Db } from './tables.js';

export interface Store {
  readonly events: EventLog;
  readonly games: GameIndex;
  readonly chat: ChatLog;
  readonly beat: (beat: Beat) => Promise<number>;
  readonly close: () => Promise<void>;
}

/** Opens the store, creating and migrating it as needed. */
export async function openStore({ dataDir }: Pick<Config, 'dataDir'>): Promise<Store> {
  let db: Db | undefined;
  try {
    db = new Kysely({ dialect: sqliteDialect(dataDir) });
    await migrate(db, 'sqlite');
    return storeOn(db);
  } catch (error) {
    await db?.destroy();
    throw new StartupError(`DATA_DIR: can't open ${sqliteFile(dataDir)}: ${describe(error)}`);
  }
}

const storeOn = (db: Db): Store => ({
  events: new EventLog(db),
  games: new GameIndex(db),
  chat: new ChatLog(db),
  beat: (pulse) => beat(db, pulse),
  close: () => db.destroy(),
});
