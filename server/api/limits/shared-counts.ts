import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { reportRefusal } from '../../platform/redis.js';
import type { Rate } from './values.js';

/** No request waits longer for Redis, and after one has, none waits at all until Redis answers again. */
const PATIENCE_MS = 250;

/** What a node holds stops counting this long after its last beat. */
const LEASE_MS = 5000;

const NODES = 'rey-oculto:limits:nodes';

/** The bucket of `spend`, on Redis's clock so that the nodes' clocks need not agree. */
const TAKE = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local step, burst = tonumber(ARGV[1]), tonumber(ARGV[2])
  local after = math.max(0, (tonumber(redis.call('GET', KEYS[1])) or 0) - now) + step
  if after > burst * step then return 0 end
  redis.call('SET', KEYS[1], now + after, 'PX', after)
  return 1`;

/** Each node has a hash of its own counts. Whole counts are written, never steps, so a lost write can't add up. */
const HOLD = `
  if ARGV[2] == '0' then return redis.call('HDEL', KEYS[1], ARGV[1]) end
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ${LEASE_MS})
  local others = 0
  for _, node in ipairs(redis.call('SMEMBERS', KEYS[2])) do
    if node ~= KEYS[1] then others = others + (tonumber(redis.call('HGET', node, ARGV[1])) or 0) end
  end
  return others`;

/** Renews the lease and forgets dead nodes. Answers 1 if Redis had lost this node's counts. */
const BEAT = `
  local lost = redis.call('HSETNX', KEYS[1], 'alive', 1)
  redis.call('PEXPIRE', KEYS[1], ${LEASE_MS})
  redis.call('SADD', KEYS[2], KEYS[1])
  redis.call('PEXPIRE', KEYS[2], ${LEASE_MS})
  for _, node in ipairs(redis.call('SMEMBERS', KEYS[2])) do
    if redis.call('EXISTS', node) == 0 then redis.call('SREM', KEYS[2], node) end
  end
  return lost`;

/** What the other nodes have counted. While Redis is away or slow, it answers as if there were none. */
export class SharedCounts {
  private readonly own = `rey-oculto:limits:node:${randomUUID()}`;
  /** Redis has every count of this node's, and has lately answered in time. */
  private inStep = false;
  private beating = false;

  constructor(
    private readonly redis: Redis,
    private readonly held: ReadonlyMap<string, number>,
  ) {
    redis.on('ready', () => this.beat());
    this.beat();
  }

  async take(key: string, { burst, perSecond }: Rate): Promise<boolean> {
    if (!this.inStep) return true;
    const step = Math.ceil(1000 / perSecond);
    return (await this.inTime(this.redis.eval(TAKE, 1, `rey-oculto:limits:rate:${key}`, step, burst))) !== 0;
  }

  /** Publishes this node's count, and answers with the sum of the others'. */
  async hold(key: string, count: number): Promise<number> {
    if (!this.inStep) return 0;
    return Number(await this.inTime(this.redis.eval(HOLD, 2, this.own, NODES, key, count)));
  }

  beat(): void {
    if (this.beating) return;
    this.beating = true;
    void this.renew().finally(() => (this.beating = false));
  }

  private async renew(): Promise<void> {
    const lost = await this.inTime(this.redis.eval(BEAT, 2, this.own, NODES));
    if (lost === null || (lost === 0 && this.inStep)) return;
    // Commands keep their order, so every change from here on lands after this copy.
    this.inStep = true;
    const counts = new Map([...this.held, ['alive', 1]]);
    await this.inTime(this.redis.multi().del(this.own).hset(this.own, counts).pexpire(this.own, LEASE_MS).exec());
  }

  /** Null for no answer. */
  private inTime(command: Promise<unknown>): Promise<unknown> {
    return new Promise((resolve) => {
      let answered = false;
      const giveUp = () => {
        if (answered) return;
        this.inStep = false;
        resolve(null);
      };
      // When it is this process that was busy, the answer is already waiting to be read.
      const timer = setTimeout(() => setImmediate(giveUp), PATIENCE_MS);
      void command
        .then(
          (answer) => {
            answered = true;
            resolve(answer);
          },
          (error: unknown) => {
            reportRefusal(this.redis, 'limits', error);
            giveUp();
          },
        )
        .finally(() => clearTimeout(timer));
    });
  }
}
