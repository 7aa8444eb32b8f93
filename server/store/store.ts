import { ChatLog } from './chat-log.js';
import { openDatabase, type StoreLocation } from './database.js';
import { EventLog } from './event-log.js';
import { GameIndex } from './game-index.js';
import { beat, readServiceTime, type Beat } from './heartbeat.js';
import { Roster } from './roster.js';

export interface Store {
  readonly events: EventLog;
  readonly games: GameIndex;
  readonly chat: ChatLog;
  readonly roster: Roster;
  readonly beat: (beat: Beat) => Promise<number>;
  readonly serviceTime: () => Promise<number>;
  readonly close: () => Promise<void>;
}

/** Opens the store, creating and migrating it as needed. Every query is the same for SQLite and PostgreSQL. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const { db, inserts } = await openDatabase(location);
  return {
    events: new EventLog(db, inserts),
    games: new GameIndex(db),
    chat: new ChatLog(db),
    roster: new Roster(db),
    beat: (pulse) => beat(db, pulse),
    serviceTime: () => readServiceTime(db),
    close: () => db.destroy(),
  };
}
