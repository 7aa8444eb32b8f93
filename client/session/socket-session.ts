import { signal } from '@preact/signals';
import type {
  Ack,
  ChatMessage,
  CommandName,
  Payload,
  Presence,
  ServerEvents,
  View,
} from '../../shared/protocol/index.js';
import { navigate } from '../platform/router.js';
import { publicUrl, roomPath, siteUrl } from '../platform/urls.js';
import { Connection } from './connection.js';
import { backoff, isTransient, NO_ANSWER, pause } from './retry.js';
import { isJoining, joinGame, joinRematch, recoveryLink, seatIn } from './seats.js';
import type { GameLinks, Reply, Session } from './session.js';

const ACK_MS = 6000;
/** These mean the same however late they arrive, so they are resent until they are answered. */
const RETRIED: readonly CommandName[] = ['move', 'choose', 'chat'];

/** A game on the server. Without a token, the viewer is a spectator. */
export class SocketSession implements Session {
  readonly links: GameLinks;
  readonly connection: Connection<ServerEvents>;
  readonly presence = signal<Presence | null>(null);
  readonly chat = signal<readonly ChatMessage[] | null>(null);

  constructor(
    readonly id: string,
    token?: string,
  ) {
    this.links = {
      share: publicUrl(roomPath(id)),
      record: siteUrl(`/api/games/${id}/pgn`),
      recovery: token ? recoveryLink(id, token) : null,
    };
    this.connection = new Connection('/', { gameId: id, token });
    this.connection.socket
      .on('presence', (presence) => (this.presence.value = presence))
      .on('lag', (answer) => answer())
      .on('chat', ({ messages }) => {
        const all = new Map([...(this.chat.value ?? []), ...messages].map((message) => [message.seq, message]));
        this.chat.value = [...all.values()].sort((a, b) => a.seq - b.seq);
      });
  }

  get joinPending(): boolean {
    return isJoining(this.id);
  }

  get closed(): boolean {
    return this.connection.closed;
  }

  onView(listener: (view: View) => void): void {
    this.connection.socket.on('view', listener);
  }

  resync(): void {
    this.connection.reconnect();
  }

  async send<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<Reply> {
    for (let attempt = 0; !this.closed; attempt++) {
      const reply = await this.sendOnce(name, payload);
      if (reply.ok || !isTransient(reply.error.code) || !RETRIED.includes(name)) return reply;
      await (this.online ? pause(backoff(attempt)) : this.nextConnect());
    }
    return NO_ANSWER;
  }

  async join(): Promise<Reply> {
    const answer = await joinGame(this.id);
    return answer.ok ? { ok: true } : answer;
  }

  async followRematch(id: string): Promise<Reply> {
    const seat = seatIn(this.id);
    const answer = seat && !seatIn(id) ? await joinRematch(seat) : null;
    if (answer?.ok === false) return answer;
    navigate(roomPath(id));
    return { ok: true };
  }

  close(): void {
    this.connection.close();
  }

  private get online(): boolean {
    return this.connection.state.value === 'open';
  }

  private sendOnce(name: CommandName, payload: object): Promise<Reply> {
    const { socket } = this.connection;
    if (!socket.connected) return Promise.resolve(NO_ANSWER);
    return new Promise((resolve) => {
      socket.timeout(ACK_MS).emit(name, payload, (error: unknown, ack: Ack) => {
        // No acknowledgement on a connection that looks open means that it is dead.
        if (error && this.online) this.connection.reconnect('lost');
        resolve(error ? NO_ANSWER : ack);
      });
    });
  }

  private nextConnect(): Promise<void> {
    return new Promise((resolve) => this.connection.socket.once('connect', resolve));
  }
}
