import { EventEmitter } from 'node:events';
import type { Redis } from 'ioredis';
import { CHANNELS } from '../../shared/protocol/index.js';

/** What about a game has changed: its log, who is there, or one of its chat channels. */
const TOPICS = ['room', 'presence', ...CHANNELS] as const;
export type Topic = (typeof TOPICS)[number];

const PREFIX = 'rey-oculto:game:';

/** A lost message only delays things until the next look at the store. */
const ignore = () => undefined;

/**
 * Tells other nodes that a game has changed, and nothing more, so no secret crosses Redis. Each game has a channel of
 * its own, and a node hears only of those that it has sockets for.
 */
export class News extends EventEmitter<{ heard: [gameId: string, topic: Topic]; following: [gameIds: string[]] }> {
  private readonly followed = new Set<string>();
  private readonly subscriber: Redis;

  constructor(
    private readonly node: string,
    private readonly publisher: Redis,
  ) {
    super();
    // The publisher's connection reports Redis's absence for both.
    const subscriber = (this.subscriber = publisher.duplicate().on('error', ignore));
    subscriber.on('ready', () => this.subscribe([...this.followed]));
    subscriber.on('message', (channel: string, message: string) => {
      const [sender, word] = message.split(' ');
      const topic = TOPICS.find((known) => known === word);
      if (topic && sender !== node) this.emit('heard', channel.slice(PREFIX.length), topic);
    });
  }

  get connected(): boolean {
    return this.publisher.status === 'ready' && this.subscriber.status === 'ready';
  }

  announce(gameId: string, topic: Topic): void {
    this.publisher.publish(PREFIX + gameId, `${this.node} ${topic}`).catch(ignore);
  }

  follow(gameId: string): void {
    this.followed.add(gameId);
    this.subscribe([gameId]);
  }

  unfollow(gameId: string): void {
    this.followed.delete(gameId);
    this.subscriber.unsubscribe(PREFIX + gameId).catch(ignore);
  }

  close(): void {
    this.subscriber.disconnect();
  }

  /** `following` marks the moment from which nothing is missed; what came before must be read from the store. */
  private subscribe(gameIds: string[]): void {
    if (gameIds.length === 0) return;
    this.subscriber
      .call(
        'subscribe',
        gameIds.map((id) => PREFIX + id),
      )
      .then(() => this.emit('following', gameIds), ignore);
  }
}
