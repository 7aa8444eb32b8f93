import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Drain } from '../platform/drain.js';

/** Every node that reaches the store keeps this key alive in Redis. */
const STORE_IS_UP = 'rey-oculto:store-is-up';
const STORE_IS_UP_MS = 2000;

/** Longer than the key lives, so that a key that is still there was set after this node's trouble began. */
const GIVE_UP_MS = 3000;

/**
 * Sends a node's players to other nodes when it alone has lost the store. The others keep the clocks running, so these
 * players would lose on time. When all nodes have lost the store the clocks stand still, and everyone may stay.
 */
export class Failover {
  /** Whether other nodes were writing to the store when it last answered a read. This serves where Redis can't say. */
  hadPeers = false;
  /** When the first of an unbroken run of failed queries began. */
  private failingSince: number | null = null;

  constructor(
    private readonly redis: Redis | null,
    private readonly drain: Drain,
    private readonly closeSockets: () => void,
    private readonly logger: Logger,
  ) {}

  /** Null while this node's reports succeed. */
  get failingFor(): number | null {
    return this.failingSince === null ? null : performance.now() - this.failingSince;
  }

  /** Learns from a query's outcome whether the store can be reached. */
  async watch<T>(query: Promise<T>): Promise<T> {
    const begun = performance.now();
    try {
      const answer = await query;
      this.failingSince = null;
      this.setCutOff(false);
      // Without the key, other nodes take the store to be down for all, as they would without this node.
      this.redis?.set(STORE_IS_UP, 1, 'PX', STORE_IS_UP_MS).catch(() => undefined);
      return answer;
    } catch (error) {
      this.failingSince ??= begun;
      throw error;
    }
  }

  async check(): Promise<void> {
    if (!this.hasLostStore()) return;
    const othersReachIt = await this.redis?.exists(STORE_IS_UP).then(Boolean, () => undefined);
    this.setCutOff(this.hasLostStore() && (othersReachIt ?? this.hadPeers));
  }

  private hasLostStore(): boolean {
    return (this.failingFor ?? 0) >= GIVE_UP_MS;
  }

  private setCutOff(cutOff: boolean): void {
    const { drain, logger } = this;
    if (cutOff && !drain.cutOff) logger.warn('this node has lost the store; sending its sockets to other nodes');
    drain.cutOff = cutOff;
    if (cutOff) this.closeSockets();
  }
}
