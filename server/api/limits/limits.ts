import type { Redis } from 'ioredis';
import { refuse, type Refused } from '../../../shared/common/outcome.js';
import type { Metrics } from '../../platform/metrics.js';
import { refund, spend } from './token-bucket.js';
import { SharedCounts } from './shared-counts.js';
import { ADDRESS_RATES, COUNTS, type AddressRate, type Count, type LimitName } from './values.js';

export type Limited = Refused<'rate-limited'>;

const REASONS = {
  commands: 'too many commands on this socket; slow down',
  chat: 'too many chat messages on this socket; slow down',
  requests: 'too many requests from this address; slow down',
  games: 'too many new games from this address; try again in a moment',
  remarks: 'too many chat messages from this address; slow down',
  accounts: 'too many changes to players from this address; try again in a moment',
  tournaments: 'too many changes to tournaments from this address; try again in a moment',
  codes: "too many tries at a class's code from this address; use its link or QR code",
  allCodes: "too many tries at classes' codes; use the link or the QR code",
  answers: 'too many requests with an Idempotency-Key from this address; try again in a moment',
  progress: 'too many requests for progress from this address; try again in a moment',
  listings: 'newcomers have listed many games from this address',
  reports: 'too many reports from this address; try again later',
  profiles: 'too many requests for profiles and events from this address; try again in a moment',
  pictures: 'too many requests for pictures from this address; try again in a moment',
  histories: 'too many downloads of scores and records from this address; try again in a moment',
  players: "too many players' sockets from this address; close some",
  onlookers: 'too many sockets from this address are watching; close some',
  transports: 'too many connections from this address; close some',
  spectators: 'this game has as many spectators as it can take',
} satisfies Partial<Record<LimitName, string>>;

/**
 * The limits that are counted by address or by game. This node's own counts are asked first, so a flood costs Redis
 * nothing, and they alone decide while Redis is away. Methods answer null for a request that may go ahead.
 */
export class Limits {
  private readonly buckets = new Map<string, number>();
  private readonly held = new Map<string, number>();
  private readonly shared: SharedCounts | null;

  constructor(
    /** False lifts every limit but those on size. */
    readonly on: boolean,
    readonly now: () => number,
    private readonly metrics: Pick<Metrics, 'limitHits'>,
    redis: Redis | null,
  ) {
    this.shared = on && redis ? new SharedCounts(redis, this.held) : null;
  }

  async take(name: AddressRate, address: string): Promise<Limited | null> {
    if (!this.on) return null;
    const key = `${name}:${address}`;
    const rate = ADDRESS_RATES[name];
    const fullAt = spend(rate, this.buckets.get(key) ?? 0, this.now());
    if (fullAt === null) return this.refusal(name);
    this.buckets.set(key, fullAt);
    if (!this.shared || (await this.shared.take(key, rate))) return null;
    this.buckets.set(key, refund(rate, this.buckets.get(key) ?? 0));
    return this.refusal(name);
  }

  /** A claim that succeeds must be released. */
  async claim(name: Count, holder: string): Promise<Limited | null> {
    if (!this.on) return null;
    const key = `${name}:${holder}`;
    const count = (this.held.get(key) ?? 0) + 1;
    if (count > COUNTS[name]) return this.refusal(name);
    this.held.set(key, count);
    if (!this.shared || count + (await this.shared.hold(key, count)) <= COUNTS[name]) return null;
    this.release(name, holder);
    return this.refusal(name);
  }

  release(name: Count, holder: string): void {
    if (!this.on) return;
    const key = `${name}:${holder}`;
    const count = (this.held.get(key) ?? 1) - 1;
    if (count === 0) this.held.delete(key);
    else this.held.set(key, count);
    void this.shared?.hold(key, count);
  }

  refusal(name: keyof typeof REASONS): Limited {
    this.hit(name);
    return refuse('rate-limited', REASONS[name]);
  }

  hit(limit: LimitName): void {
    this.metrics.limitHits.inc({ limit });
  }

  /** How many addresses and games are being counted. */
  get size(): number {
    return this.buckets.size + this.held.size;
  }

  sweep(): undefined {
    const now = this.now();
    for (const [key, fullAt] of this.buckets) if (fullAt <= now) this.buckets.delete(key);
    this.shared?.beat();
  }
}
