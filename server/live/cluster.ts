import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { CHANNELS } from '../../shared/protocol/index.js';
import type { Rooms } from '../games/rooms.js';
import type { Audiences } from './audiences.js';
import type { ChatRelay } from './chat.js';
import { NOBODY } from '../store/roster.js';
import type { Store } from '../store/store.js';
import type { Chore } from '../platform/sweeper.js';
import type { Failover } from './failover.js';
import { News, type Topic } from './change-feed.js';
import { Worklist } from '../platform/worklist.js';

/** How often the store is asked for what was missed: Redis delivers at most once, and not at all while it is away. */
const RESYNC_MS = { withNews: 3000, without: 0 };

const REPORT_MS = 1000;

/** The sockets of a node that has been silent this long don't count. */
const DEAD_MS = 10_000;
const FORGET_MS = 10 * 60_000;

interface Parts {
  readonly store: Store;
  readonly rooms: Rooms;
  readonly audiences: Audiences;
  readonly chat: ChatRelay;
  readonly failover: Failover;
  readonly now: () => number;
}

/** The store may be away too. The chores do the same work again, and report that. */
const leaveToChores = () => undefined;

/** Keeps this node's sockets in step with what other nodes store. There is no leader: the store is the only truth. */
export class Cluster {
  private readonly node = randomUUID();
  private readonly news: News | null;
  private readonly headcounts = new Worklist((ids) => this.writeHeadcounts(ids));
  private readonly lookups = new Worklist((ids) => this.catchUp(ids));
  private reportedAt = -Infinity;
  private resyncedAt = -Infinity;

  readonly chores: readonly Chore[] = [() => this.report(), () => this.resync(), () => this.parts.failover.check()];

  constructor(
    private readonly parts: Parts,
    redis: Redis | null,
  ) {
    const { rooms, audiences, chat } = parts;
    const news = (this.news = redis && new News(this.node, redis));
    const lookUp = (ids: string[]) => void this.lookups.add(ids).catch(leaveToChores);
    audiences.on('headcount', (id) => void this.headcounts.add([id]).catch(leaveToChores));
    audiences.on('opened', (id) => lookUp([id]));
    if (!news) return;

    audiences.on('opened', (id) => news.follow(id)).on('closed', (id) => news.unfollow(id));
    rooms.on('change', (room, origin) => {
      if (origin === 'here') news.announce(room.id, 'room');
    });
    chat.on('posted', (id, channel) => news.announce(id, channel));
    news.on('following', lookUp).on('heard', (id, topic) => void this.fetch(id, topic)?.catch(leaveToChores));
  }

  /** Listed games with a player on another node, in the lobby's order. */
  listedElsewhere(limit: number): Promise<string[]> {
    return this.parts.store.roster.listedElsewhere(this.node, this.parts.now() - DEAD_MS, limit);
  }

  async close(): Promise<void> {
    // If the store is away, this node's silence will say the same.
    await this.headcounts
      .add([])
      .then(() => this.parts.store.roster.forget(this.node))
      .catch(() => undefined);
    this.news?.close();
  }

  private fetch(id: string, topic: Topic): Promise<unknown> | undefined {
    const audience = this.parts.audiences.get(id);
    if (!audience) return undefined;
    if (topic === 'room') return this.parts.rooms.read(id);
    return topic === 'presence' ? this.lookups.add([id]) : this.parts.chat.deliver(audience, topic);
  }

  async report(): Promise<void> {
    const { store, audiences, failover, now } = this.parts;
    if (Math.abs(now() - this.reportedAt) < REPORT_MS) return;
    const known = await failover.watch(store.roster.report(this.node, now()));
    await this.headcounts.add(known ? [] : audiences.ids);
    failover.hadPeers = await store.roster.hasOthers(this.node, now() - DEAD_MS);
    await store.roster.forgetSilentSince(now() - FORGET_MS);
    this.reportedAt = now();
  }

  private async resync(): Promise<void> {
    const { audiences, now } = this.parts;
    if (Math.abs(now() - this.resyncedAt) < RESYNC_MS[this.news?.connected ? 'withNews' : 'without']) return;
    await this.lookups.add(audiences.ids);
    this.resyncedAt = now();
  }

  private async writeHeadcounts(ids: string[]): Promise<void> {
    const { store, audiences } = this.parts;
    await store.roster.write(this.node, new Map(ids.map((id) => [id, audiences.get(id)?.here ?? NOBODY])));
    for (const id of ids) this.news?.announce(id, 'presence');
  }

  private async catchUp(ids: string[]): Promise<void> {
    const { store, rooms, audiences, chat } = this.parts;
    const [progress, elsewhere] = await Promise.all([store.games.progress(ids), this.elsewhere(ids)]);
    const fetches: Promise<unknown>[] = [];
    for (const id of ids) {
      const audience = audiences.get(id);
      if (!audience) continue;
      audience.countElsewhere(elsewhere.get(id) ?? NOBODY);
      const stored = progress.get(id);
      if (!stored || stored.version > audience.room.version) fetches.push(rooms.read(id));
      for (const channel of CHANNELS) {
        if (stored && chat.isBehind(audience, channel, stored[channel])) fetches.push(chat.deliver(audience, channel));
      }
    }
    await Promise.all(fetches);
  }

  private elsewhere(ids: readonly string[]) {
    return this.parts.store.roster.elsewhere(this.node, ids, this.parts.now() - DEAD_MS);
  }
}
