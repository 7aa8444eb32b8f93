import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { ERROR_STATUS } from '../../shared/protocol/index.js';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5];

const LAG_PROBE_MS = 100;

export const ROLES = ['player', 'spectator', 'lobby'] as const;
export type Role = (typeof ROLES)[number];

/**
 * This node's figures, for Prometheus. They are totals: none names a game or an address, or depends on a card.
 * prom-client's default set is left out, because each scrape of it walks every open socket.
 */
export class Metrics {
  readonly registry = new Registry();
  readonly sockets: Record<Role, number> = { player: 0, spectator: 0, lobby: 0 };
  readonly gamesCreated = new Counter(
    this.about('games_created_total', 'Games created, but for rematches and tournament games'),
  );
  readonly moveSeconds = this.histogram('move_seconds', 'From receiving an accepted move to acknowledging it');
  readonly commitSeconds = this.histogram('commit_seconds', "One transaction, which holds all of a tick's changes");
  readonly refusals = new Counter({
    ...this.about('refusals_total', 'Requests, connections and commands refused'),
    labelNames: ['code'],
  });
  readonly limitHits = new Counter({
    ...this.about('limit_hits_total', 'Refusals and closed connections, by the limit that caused them'),
    labelNames: ['limit'],
  });
  private readonly lagSeconds = this.histogram('event_loop_lag_seconds', 'How late a timer fires, ten times a second');
  private probe: NodeJS.Timeout | undefined;

  constructor(limitNames: readonly string[]) {
    // A series that appears only with its first event hides that event from rate().
    for (const code of Object.keys(ERROR_STATUS)) this.refusals.inc({ code }, 0);
    for (const limit of limitNames) this.limitHits.inc({ limit }, 0);
    const { sockets, registry } = this;
    new Gauge({
      ...this.about('sockets', 'Connected sockets'),
      labelNames: ['role'],
      collect() {
        for (const role of ROLES) this.set({ role }, sockets[role]);
      },
    });
    new Gauge({
      name: 'process_resident_memory_bytes',
      help: 'Resident memory',
      registers: [registry],
      collect() {
        this.set(process.memoryUsage.rss());
      },
    });
    new Counter({
      name: 'process_cpu_seconds_total',
      help: 'User and system CPU time',
      registers: [registry],
      collect() {
        const { user, system } = process.cpuUsage();
        this.reset();
        this.inc((user + system) / 1e6);
      },
    });
  }

  /** Adds a figure that is read at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      ...this.about(name, help),
      collect() {
        this.set(read());
      },
    });
  }

  start(): void {
    let last = performance.now();
    this.probe = setInterval(() => {
      const now = performance.now();
      this.lagSeconds.observe(Math.max(0, now - last - LAG_PROBE_MS) / 1000);
      last = now;
    }, LAG_PROBE_MS).unref();
  }

  stop(): void {
    clearInterval(this.probe);
  }

  private about(name: string, help: string) {
    return { name: `rey_oculto_${name}`, help, registers: [this.registry] };
  }

  private histogram(name: string, help: string): Histogram {
    return new Histogram({ ...this.about(name, help), buckets: SECONDS });
  }
}
