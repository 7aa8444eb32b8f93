import { createStore, entries, update } from 'idb-keyval';
import type { SavedGame } from './local-game.js';
import type { GameKind } from './setup.js';

type Update = (saved: SavedGame | undefined) => SavedGame | undefined;

/** Where one game is kept. */
export interface GameStore {
  /** False once the browser has refused to store it. It then lasts only as long as the page. */
  readonly durable: boolean;
  /** Reads and writes in one step, which no other tab can come between. `change` may be called twice. */
  update(change: Update): Promise<void>;
}

const openDatabase = () => createStore('rey-oculto', 'games');

/** The kinds of game that have a saved one with no ending. */
export async function unfinishedGames(): Promise<GameKind[]> {
  const saved = await entries<GameKind, SavedGame | undefined>(openDatabase());
  return saved.flatMap(([kind, game]) =>
    game?.changes.every(({ events }) => events.every(({ type }) => type !== 'ended')) ? kind : [],
  );
}

/** IndexedDB has transactions on plain http too, where Web Locks are missing. */
export class BrowserStore implements GameStore {
  durable = true;
  private latest: SavedGame | undefined;
  private readonly database = openDatabase();

  constructor(private readonly kind: GameKind) {}

  async update(change: Update): Promise<void> {
    if (this.durable) {
      let next: SavedGame | undefined;
      try {
        await update<SavedGame | undefined>(this.kind, (saved) => (next = change(saved)), this.database);
        this.latest = next;
        return;
      } catch (error) {
        // Anything else is a fault of `change`.
        if (!(error instanceof DOMException) && typeof indexedDB !== 'undefined') throw error;
        this.durable = false;
      }
    }
    this.latest = change(this.latest);
  }
}
