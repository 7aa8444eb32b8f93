import { CHANNELS } from '../../shared/protocol/index.js';
import type { Audiences } from './audiences.js';
import type { ChatRelay } from './chat.js';
import type { Drain } from '../platform/drain.js';
import type { PeriodicTask } from '../platform/sweeper.js';
import type { Side } from '../../shared/rules/index.js';
import type { Failover } from './failover.js';
import type { ChangeFeed, Topic } from './change-feed.js';
import { Worklist } from '../platform/worklist.js';
import type { Games } from '../games/games.js';
import type { GameIndex } from '../store/game-index.js';
import { NOBODY, type Roster } from '../store/roster.js';

/** How often the store is asked for what was missed: Redis delivers at most once, and not at all while it is away. */
const RESYNC_MS = { withFeed: 3000, without: 0 };

const REPORT_MS = 1000;

/** The sockets of a node that has been silent this long don't count. */
const DEAD_MS = 10_000;
const FORGET_MS = 10 * 60_000;

interface Parts {
  readonly node: string;
  readonly index: GameIndex;
  readonly roster: Roster;
  readonly feed: ChangeFeed | null;
  readonly games: Games;
  readonly audiences: Audiences;
  readonly chat: ChatRelay;
  readonly failover: Failover;
  readonly drain: Drain;
  readonly now: () => number;
}

/** The store may be away too. The tasks do the same work again, and report that. */
const leaveToSweep = () => undefined;

/** Keeps this node's sockets in step with what other nodes store. There is no leader: the store is the only truth. */
export class Cluster {
  private readonly headcounts = new Worklist((ids) => this.writeHeadcounts(ids));
  private readonly lookups = new Worklist((ids) => this.catchUp(ids));
  private reportedAt = -Infinity;
  private resyncedAt = -Infinity;

  readonly tasks: readonly PeriodicTask[] = [
    () => this.report(),
    () => this.resync(),
    () => this.parts.failover.check(),
  ];

  constructor(private readonly parts: Parts) {}

  /** Stores this node's count of a game's sockets. The players that a closing node sends away stay on it, to get their time back. */
  reportHeadcount(id: string): void {
    if (this.parts.drain.phase !== 'closing') this.headcounts.add([id]).catch(leaveToSweep);
  }

  /** Reads from the store whatever these games have gained. */
  refresh(ids: string[]): void {
    this.lookups.add(ids).catch(leaveToSweep);
  }

  /** Reads what another node has announced. */
  receive(id: string, topic: Topic): void {
    this.fetch(id, topic)?.catch(leaveToSweep);
  }

  /** Listed games with a player on another node, in the lobby's order. */
  listedElsewhere(limit: number): Promise<string[]> {
    return this.parts.roster.listedElsewhere(this.parts.node, this.parts.now() - DEAD_MS, limit);
  }

  async isPresent(id: string, side: Side): Promise<boolean> {
    return ((await this.elsewhere([id])).get(id)?.[side] ?? 0) > 0;
  }

  async close(): Promise<void> {
    const { roster, node, feed, audiences, now } = this.parts;
    // If the store is away, this node's silence will say the same.
    await this.headcounts
      .add([])
      .then(() => roster.leave(node, now() - 2 * DEAD_MS))
      .catch(() => undefined);
    for (const id of audiences.ids) feed?.announce(id, 'presence');
    feed?.close();
  }

  private fetch(id: string, topic: Topic): Promise<unknown> | undefined {
    const audience = this.parts.audiences.get(id);
    if (!audience) return undefined;
    if (topic === 'room') return this.parts.games.read(id);
    return topic === 'presence' ? this.lookups.add([id]) : this.parts.chat.deliver(audience, topic);
  }

  async report(): Promise<void> {
    const { roster, node, audiences, failover, drain, now } = this.parts;
    if (drain.phase === 'closing' || Math.abs(now() - this.reportedAt) < REPORT_MS) return;
    // The read comes first, since a store that takes no writes can still say whether it takes the other nodes'.
    const report = async () => {
      failover.hadPeers = await roster.hasOthers(node, now() - Math.min(DEAD_MS, failover.failingFor ?? DEAD_MS));
      return roster.report(node, now());
    };
    const known = await failover.watch(report());
    await this.headcounts.add(known ? [] : audiences.ids);
    await roster.forgetSilentSince(now() - FORGET_MS);
    this.reportedAt = now();
  }

  private async resync(): Promise<void> {
    const { audiences, now } = this.parts;
    if (Math.abs(now() - this.resyncedAt) < RESYNC_MS[this.parts.feed?.connected ? 'withFeed' : 'without']) return;
    await this.lookups.add(audiences.ids);
    this.resyncedAt = now();
  }

  private async writeHeadcounts(ids: string[]): Promise<void> {
    const { roster, audiences } = this.parts;
    await roster.write(this.parts.node, new Map(ids.map((id) => [id, audiences.get(id)?.here ?? NOBODY])));
    for (const id of ids) this.parts.feed?.announce(id, 'presence');
  }

  private async catchUp(ids: string[]): Promise<void> {
    const { index, games, audiences, chat } = this.parts;
    const [progress, elsewhere] = await Promise.all([index.progress(ids), this.elsewhere(ids)]);
    const fetches: Promise<unknown>[] = [];
    for (const id of ids) {
      const audience = audiences.get(id);
      if (!audience) continue;
      audience.countElsewhere(elsewhere.get(id) ?? NOBODY);
      const stored = progress.get(id);
      if (!stored || stored.version > audience.room.version) fetches.push(games.read(id));
      for (const channel of CHANNELS) {
        if (stored && chat.isBehind(audience, channel, stored[channel])) fetches.push(chat.deliver(audience, channel));
      }
    }
    await Promise.all(fetches);
  }

  private elsewhere(ids: readonly string[]) {
    return this.parts.roster.elsewhere(this.parts.node, ids, this.parts.now() - DEAD_MS);
  }
}
