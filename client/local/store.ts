import { createStore, del, getMany, promisifyRequest } from 'idb-keyval';
import type { SavedGame } from './local-game.js';
import { GAME_KINDS, type GameKind } from './setup.js';

export interface Update {
  readonly game: SavedGame | undefined;
  /** A finished game that `game` replaces. It joins the past games. */
  readonly past?: SavedGame;
}
type Change = (saved: SavedGame | undefined) => Update;

/** Where the games of one kind are kept: the current one, and the finished ones before it. */
export interface GameStore {
  /** False once the browser has refused to store a game. Games then last only as long as the page. */
  readonly durable: boolean;
  /** Reads and writes in one step, which no other tab can come between. `change` may be called twice. */
  update(change: Change): Promise<void>;
  /** In any order. */
  pastGames(): Promise<SavedGame[]>;
  deletePast(id: string): Promise<void>;
}

/** The current game's key is its kind. A past game's is `[kind, id]`. */
const openDatabase = () => createStore('rey-oculto', 'games');

/** The kinds of game that have a saved one with no ending. */
export async function unfinishedGames(): Promise<GameKind[]> {
  const saved = await getMany<SavedGame | undefined>([...GAME_KINDS], openDatabase());
  return GAME_KINDS.filter((_, index) =>
    saved[index]?.changes.every(({ events }) => events.every(({ type }) => type !== 'ended')),
  );
}

/** IndexedDB has transactions on plain http too, where Web Locks are missing. */
export class BrowserStore implements GameStore {
  durable = true;
  private latest: SavedGame | undefined;
  private readonly unsavedPast = new Map<string, SavedGame>();
  private readonly database = openDatabase();

  constructor(private readonly kind: GameKind) {}

  async update(change: Change): Promise<void> {
    if (this.durable) {
      try {
        this.latest = await this.write(change);
        return;
      } catch (error) {
        // Anything else is a fault of `change`.
        if (!(error instanceof DOMException) && typeof indexedDB !== 'undefined') throw error;
        this.durable = false;
      }
    }
    const { game, past } = change(this.latest);
    this.latest = game;
    if (past) this.unsavedPast.set(past.id, past);
  }

  async pastGames(): Promise<SavedGame[]> {
    // A browser that refuses to write may still let us read.
    const saved = await this.readPast().catch(() => []);
    return [...saved, ...this.unsavedPast.values()];
  }

  async deletePast(id: string): Promise<void> {
    if (!this.unsavedPast.delete(id)) await del([this.kind, id], this.database);
  }

  private write(change: Change): Promise<SavedGame | undefined> {
    return this.database('readwrite', async (store) => {
      const { game, past } = change(await promisifyRequest<SavedGame | undefined>(store.get(this.kind)));
      if (past) store.put(past, [this.kind, past.id]);
      store.put(game, this.kind);
      await promisifyRequest(store.transaction);
      return game;
    });
  }

  private async readPast(): Promise<SavedGame[]> {
    // An array sorts after every string.
    const keys = IDBKeyRange.bound([this.kind], [this.kind, []]);
    return this.database('readonly', (store) => promisifyRequest<SavedGame[]>(store.getAll(keys)));
  }
}
