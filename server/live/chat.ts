import { EventEmitter } from 'node:events';
import type { Channel, Payload, Viewer } from '../../shared/protocol/index.js';
import { Queue } from '../platform/queue.js';
import type { ChatLog } from '../store/chat-log.js';
import type { Audience } from './audience.js';
import type { GameSocket, SocketData } from './sockets.js';

/** The last message of each channel that an audience has been sent. The queue keeps reads in order. */
type Cursor = Partial<Record<Channel, number>> & { readonly queue: Queue };

const channelOf = (viewer: Viewer): Channel => (viewer === 'spectator' ? 'spectators' : 'players');

/** Players and spectators each talk among themselves. Messages reach sockets only by way of the store. */
export class ChatRelay extends EventEmitter<{ posted: [gameId: string, channel: Channel] }> {
  private readonly cursors = new WeakMap<Audience, Cursor>();

  constructor(private readonly chatLog: ChatLog) {
    super();
  }

  sendHistory(audience: Audience, socket: GameSocket): Promise<void> {
    const channel = channelOf(socket.data.viewer);
    const cursor = this.cursorOf(audience);
    return cursor.queue.run(async () => {
      const history = audience.room.chat ? await this.chatLog.read(audience.room.id, channel) : [];
      cursor[channel] ??= history.at(-1)?.seq ?? 0;
      socket.emit('chat', { channel, messages: history });
    });
  }

  /** False if the sender's player has been forgotten or merged. */
  async post(
    audience: Audience,
    { viewer, player }: SocketData,
    { text, key, name }: Payload<'chat'>,
  ): Promise<boolean> {
    const channel = channelOf(viewer);
    // A player's name is their seat's.
    const remark =
      viewer === 'spectator'
        ? { from: null, name, playerId: player?.id, text, key }
        : { from: viewer, playerId: (player ?? audience.room.playerAt(viewer))?.id, text, key };
    const added = await this.cursorOf(audience).queue.run(() => this.chatLog.add(audience.room.id, channel, remark));
    if (!added) return false;
    this.emit('posted', audience.room.id, channel);
    await this.deliver(audience, channel);
    return true;
  }

  /** Whether the store's last message of a channel that someone here listens to is still to be sent. */
  isBehind(audience: Audience, channel: Channel, lastSeq: number): boolean {
    return audience.room.chat && audience.listensTo(channel) && lastSeq > (this.cursorOf(audience)[channel] ?? 0);
  }

  /** Sends whatever the channel has gained. */
  deliver(audience: Audience, channel: Channel): Promise<void> {
    const cursor = this.cursorOf(audience);
    return cursor.queue.run(async () => {
      if (!audience.room.chat) return;
      const messages = await this.chatLog.read(audience.room.id, channel, cursor[channel]);
      const last = messages.at(-1);
      if (!last) return;
      cursor[channel] = last.seq;
      audience.say(channel, messages);
    });
  }

  private cursorOf(audience: Audience): Cursor {
    let cursor = this.cursors.get(audience);
    if (!cursor) this.cursors.set(audience, (cursor = { queue: new Queue() }));
    return cursor;
  }
}
