import { EventEmitter } from 'node:events';
import type { Redis } from 'ioredis';
import { CHANNELS } from '../../shared/protocol/index.js';
import { reportRefusal } from '../platform/redis.js';

/** What about a game has changed: its log, who is there, or one of its chat channels. */
const TOPICS = ['room', 'presence', ...CHANNELS] as const;
export type Topic = (typeof TOPICS)[number];

const PREFIX = 'rey-oculto:game:';

/** No game has this id. */
const PROBE = `${PREFIX}probe`;

const RETRY_MS = 2000;

const ignore = () => undefined;

/**
 * Tells other nodes that a game has changed, and nothing more, so no secret crosses Redis. Each game has a channel of
 * its own, and a node hears only of those that it has sockets for.
 */
export class ChangeFeed extends EventEmitter<{
  announced: [gameId: string, topic: Topic];
  following: [gameIds: string[]];
}> {
  private readonly followed = new Set<string>();
  private readonly subscriber: Redis;
  /** Every followed game is subscribed to, and nothing has failed since. */
  private working = false;
  private closed = false;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly node: string,
    private readonly publisher: Redis,
  ) {
    super();
    // The publisher's connection reports Redis's absence for both.
    const subscriber = (this.subscriber = publisher.duplicate().on('error', ignore));
    for (const connection of [publisher, subscriber]) connection.on('ready', () => void this.resume());
    subscriber.on('message', (channel: string, message: string) => {
      const [sender, word] = message.split(' ');
      const topic = TOPICS.find((known) => known === word);
      if (topic && sender !== node) this.emit('announced', channel.slice(PREFIX.length), topic);
    });
  }

  /** Whether the feed can be relied on. While it can't, the store must be asked often. */
  get connected(): boolean {
    return this.working && this.publisher.status === 'ready' && this.subscriber.status === 'ready';
  }

  announce(gameId: string, topic: Topic): void {
    this.publisher.publish(PREFIX + gameId, `${this.node} ${topic}`).catch(this.fail);
  }

  follow(gameId: string): void {
    this.followed.add(gameId);
    this.subscribe([gameId]).catch(this.fail);
  }

  unfollow(gameId: string): void {
    this.followed.delete(gameId);
    this.subscriber.unsubscribe(PREFIX + gameId).catch(ignore);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.subscriber.disconnect();
  }

  /** Tries both directions, since an open connection doesn't show that its user has the right to use channels. */
  private async resume(): Promise<void> {
    try {
      await Promise.all([this.subscriber.subscribe(PROBE), this.publisher.publish(PROBE, this.node)]);
      await this.subscribe([...this.followed]);
      this.working = true;
    } catch (error) {
      this.fail(error);
    }
  }

  private readonly fail = (error: unknown): void => {
    if (this.closed) return;
    this.working = false;
    reportRefusal(this.publisher, 'feed', error);
    this.retry ??= setTimeout(() => {
      this.retry = undefined;
      void this.resume();
    }, RETRY_MS);
  };

  /** `following` marks the moment from which nothing is missed; what came before must be read from the store. */
  private async subscribe(gameIds: string[]): Promise<void> {
    if (gameIds.length === 0) return;
    await this.subscriber.call(
      'subscribe',
      gameIds.map((id) => PREFIX + id),
    );
    this.emit('following', gameIds);
  }
}
