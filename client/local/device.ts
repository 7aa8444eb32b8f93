import { batch, effect, signal } from '@preact/signals';
import { wrap, type Remote } from 'comlink';
import type { Ack } from '../../shared/protocol/index.js';
import type { Card, Side } from '../../shared/rules/index.js';
import { requestPersistentStorage } from '../platform/persistence.js';
import { randomHex } from '../platform/random.js';
import { tabVisible } from '../platform/visibility.js';
import type { Host } from './host.js';
import type { Action, PastPage, Report, ShownGame } from './messages.js';
import type { GameKind, Setup } from './setup.js';
import { TICK_MS } from './ticks.js';

/** A page's handle on the game that this device keeps. It follows other tabs, and stops the clock when out of sight. */
export class Device {
  /** Undefined until the store has been read. */
  readonly stored = signal<Report['game'] | undefined>(undefined);
  /** False if the browser refuses to store the game. */
  readonly durable = signal(true);
  /** Whether the worker could not be loaded, or has crashed. */
  readonly failed = signal(false);

  private readonly worker: Worker;
  private readonly host: Remote<Host>;
  private readonly tabs: BroadcastChannel;
  private readonly stops: (() => void)[];
  private closed = false;

  constructor(kind: GameKind) {
    this.worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: kind });
    this.worker.onerror = () => (this.failed.value = true);
    this.host = wrap<Host>(this.worker);
    this.tabs = new BroadcastChannel(`rey-oculto:${kind}`);
    this.tabs.onmessage = () => void this.adopt(this.host.read(), false);
    this.stops = [
      tabVisible.subscribe((visible) => {
        if (visible || this.stored.peek() === undefined) void this.adopt(this.host.open());
        else void this.act({ type: 'pause' });
      }),
      effect(() => {
        if (!tabVisible.value || !this.game?.view.clock?.running) return undefined;
        const timer = setInterval(() => void this.act({ type: 'tick' }), TICK_MS);
        return () => clearInterval(timer);
      }),
    ];
  }

  get game(): ShownGame | null {
    const stored = this.stored.value;
    return stored === 'unreadable' ? null : (stored ?? null);
  }

  /** Starts a game. It is refused while another is unfinished, unless `replacing` is that game's id. */
  create(setup: Setup, replacing: string | null = null): Promise<Ack> {
    requestPersistentStorage();
    return this.adopt(this.host.create(randomHex().slice(0, 10), setup, replacing));
  }

  /** Answers once the outcome is stored, and on show. */
  act(action: Action, id = this.game?.view.id ?? ''): Promise<Ack> {
    return this.adopt(this.host.act(id, action));
  }

  peek(side: Side): Promise<Card | null> {
    return this.host.peek(this.game?.view.id ?? '', side);
  }

  pastGames(count: number): Promise<PastPage> {
    return this.host.pastGames(count);
  }

  deletePast(id: string): Promise<void> {
    return this.host.deletePast(id);
  }

  /** The pause comes after all that is on its way, so ending the worker then loses nothing. */
  async close(): Promise<void> {
    for (const stop of this.stops) stop();
    if (!this.failed.peek()) await this.act({ type: 'pause' });
    this.closed = true;
    this.tabs.close();
    this.worker.terminate();
  }

  private async adopt(coming: Promise<Report>, tellTabs = true): Promise<Ack> {
    let report: Report;
    try {
      report = await coming;
    } catch (error) {
      console.error(error);
      this.failed.value = true;
      return { ok: false, error: { code: 'internal', message: String(error) } };
    }
    const before = this.stored.peek();
    const changed = revisionOf(before) !== revisionOf(report.game);
    batch(() => {
      this.durable.value = report.durable;
      if (changed) this.stored.value = report.game;
    });
    if (changed && tellTabs && !this.closed) this.tabs.postMessage(null);
    return report.answer;
  }
}

const revisionOf = (game: Report['game'] | undefined) =>
  game && game !== 'unreadable' ? `${game.view.id} ${game.view.version}` : game;
