import { EventEmitter } from 'node:events';
import { refuse } from '../../shared/common/outcome.js';
import type { Ack, Channel, ChatMessage, Payload, Viewer } from '../../shared/protocol/index.js';
import { opponent } from '../../shared/rules/index.js';
import type { Doors } from '../conduct/doors.js';
import { isUnfit } from '../conduct/names.js';
import { Queue } from '../platform/queue.js';
import type { ChatLog } from '../store/chat-log.js';
import type { Audience } from './audience.js';
import type { GameSocket, SocketData } from './sockets.js';

/** The last message of each channel that an audience has been sent. The queue keeps reads in order. */
type Cursor = Partial<Record<Channel, number>> & { readonly queue: Queue };

const RETIRED = refuse('bad-key', "this socket's player has been forgotten or merged");

const channelOf = (viewer: Viewer): Channel => (viewer === 'spectator' ? 'spectators' : 'players');

/** Players and spectators each talk among themselves. Messages reach sockets only by way of the store. */
export class ChatRelay extends EventEmitter<{ posted: [gameId: string, channel: Channel] }> {
  private readonly cursors = new WeakMap<Audience, Cursor>();

  constructor(
    private readonly chatLog: ChatLog,
    private readonly doors: Doors,
  ) {
    super();
  }

  sendHistory(audience: Audience, socket: GameSocket): Promise<void> {
    const channel = channelOf(socket.data.viewer);
    const cursor = this.cursorOf(audience);
    return cursor.queue.run(async () => {
      const history = audience.room.chat ? await this.read(audience, channel) : [];
      cursor[channel] ??= history.at(-1)?.seq ?? 0;
      socket.emit('chat', { channel, messages: history });
    });
  }

  async post(audience: Audience, { viewer, player }: SocketData, { text, key, name }: Payload<'chat'>): Promise<Ack> {
    const { room } = audience;
    const channel = channelOf(viewer);
    // A player's name is their seat's.
    const remark =
      viewer === 'spectator'
        ? { from: null, name, playerId: player?.id, text, key }
        : { from: viewer, playerId: (player ?? room.playerAt(viewer))?.id, text, key };
    const addressee = viewer === 'spectator' ? undefined : room.playerAt(opponent(viewer))?.id;
    // In the queue, so that messages keep their order.
    const refusal = await this.cursorOf(audience).queue.run(async () => {
      const refused = await this.doors.refusal('chat', remark.playerId, addressee);
      return refused ?? ((await this.chatLog.add(room.id, channel, remark)) ? null : RETIRED);
    });
    if (refusal) return refusal;
    this.emit('posted', room.id, channel);
    await this.deliver(audience, channel);
    return { ok: true };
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
      const messages = await this.read(audience, channel, cursor[channel]);
      const last = messages.at(-1);
      if (!last) return;
      cursor[channel] = last.seq;
      audience.say(channel, messages);
    });
  }

  /** Strangers get no unfit name. They do get a spectator's player, to block or report, which friends have no need of. */
  private async read({ room }: Audience, channel: Channel, afterSeq?: number): Promise<ChatMessage[]> {
    return (await this.chatLog.read(room.id, channel, afterSeq)).map(({ name, player, ...message }) => ({
      ...message,
      ...(name && !(room.listed && isUnfit(name)) && { name }),
      ...(player && room.listed && { player }),
    }));
  }

  private cursorOf(audience: Audience): Cursor {
    let cursor = this.cursors.get(audience);
    if (!cursor) this.cursors.set(audience, (cursor = { queue: new Queue() }));
    return cursor;
  }
}
