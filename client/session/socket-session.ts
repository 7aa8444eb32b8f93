import { signal, type Signal } from '@preact/signals';
import type { ChatMessage, CommandName, Payload, Presence, ServerEvents, View } from '../../shared/protocol/index.js';
import { navigate } from '../platform/router.js';
import { storedInTab } from '../platform/storage.js';
import { roomPath, siteUrl } from '../platform/urls.js';
import { publicUrl } from '../platform/public-url.js';
import { Connection, WHILE_VISIBLE, type Heartbeat } from './connection.js';
import { dropKeys } from './request-keys.js';
import { outcomeOf } from './resend.js';
import { backoff, isTransient, NO_ANSWER, pause } from './retry.js';
import { awaitRematch, isJoining, joinGame, joinRematch, seatIn } from './seats.js';
import type { GameLinks, OnlineSession, Reply, Unanswered, ViewListener } from './session.js';

/** These may be given while the connection is down. Any other then fails at once, and has certainly not happened. */
const QUEUED: readonly CommandName[] = ['move', 'choose', 'chat'];

/** Sessions whose page has been left, and that stay open until their commands are answered. */
const lingering = new Map<string, SocketSession>();

const isUnanswered = (value: unknown) =>
  Array.isArray(value) && value.every((item: Partial<Unanswered> | null) => item?.name && item.payload);

function heartbeatFor({ you, result, rematch }: View): Heartbeat | null {
  if (you === 'spectator') return result ? null : { silenceMs: 5000, whenHidden: false };
  if (!result) return { ...WHILE_VISIBLE, whenHidden: true };
  return rematch.id ? null : WHILE_VISIBLE;
}

/** A game on the server. Without a token or a seat of the player's, the viewer is a spectator. */
export class SocketSession implements OnlineSession {
  readonly links: GameLinks;
  readonly connection: Connection<ServerEvents>;
  readonly presence = signal<Presence | null>(null);
  readonly chat = signal<readonly ChatMessage[] | null>(null);
  readonly draft: Signal<string>;
  readonly unanswered: Signal<readonly Unanswered[]>;

  private readonly viewListeners: ViewListener[] = [];
  private readonly listening = new AbortController();
  private inherited: readonly Unanswered[];
  /** Called at the next view, or when the session closes. */
  private readonly sleepers: (() => void)[] = [];
  private view: View | null = null;
  /** What the present socket has yet to send for the first time. */
  private awaited = { view: true, chat: true };
  private sending = 0;
  private left = false;

  constructor(
    readonly id: string,
    token?: string,
  ) {
    lingering.get(id)?.dispose();
    this.links = {
      share: publicUrl(roomPath(id)),
      record: siteUrl(`/api/games/${id}/pgn`),
    };
    this.draft = storedInTab(`draft:${id}`, '', (value) => typeof value === 'string');
    this.unanswered = storedInTab<readonly Unanswered[]>(`unanswered:${id}`, [], isUnanswered);
    this.inherited = this.unanswered.peek();
    this.connection = new Connection('/', { gameId: id, token });
    this.connection.socket
      .on('disconnect', () => (this.awaited = { view: true, chat: true }))
      .on('view', (view) => {
        // This may be a game whose creation went unanswered. Asking for another must then not lead here again.
        if (!this.view && !token && view.you !== 'spectator') dropKeys(({ path }) => path === '/api/games');
        this.receiveView(view);
      })
      .on('presence', (presence) => (this.presence.value = presence))
      .on('lag', (answer) => answer())
      .on('chat', ({ messages }) => this.receiveChat(messages));
    // Closing the tab would lose them.
    const warn = (event: Event) => this.sending > 0 && !this.ready && !this.closed && event.preventDefault();
    addEventListener('beforeunload', warn, this.listening);
  }

  get joinPending(): boolean {
    return isJoining(this.id);
  }

  get closed(): boolean {
    return this.connection.closed;
  }

  onView(listener: ViewListener): void {
    this.viewListeners.push(listener);
  }

  resync(): void {
    this.connection.reconnect();
  }

  takeInherited(): readonly Unanswered[] {
    const { inherited } = this;
    this.inherited = [];
    this.forget(inherited);
    return inherited;
  }

  async send<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<Reply> {
    const { view } = this;
    if (!view || this.closed || (!this.ready && !QUEUED.includes(name))) return NO_ANSWER;
    if (name === 'rematch') awaitRematch(this.id);
    // A card and its salt are not stored here: after a reload the choice is simply offered again.
    const entry = { name, payload: name === 'choose' ? {} : payload, you: view.you, fen: view.fen } as Unanswered;
    this.unanswered.value = [...this.unanswered.peek(), entry];
    this.sending++;
    const reply = await this.deliver(name, payload, view);
    this.sending--;
    if (!reply) return NO_ANSWER;
    this.forget([entry]);
    // Not at once, so that the caller can still report a refusal.
    if (this.left && this.sending === 0) setTimeout(() => this.dispose());
    return reply;
  }

  async join(): Promise<Reply> {
    const answer = await joinGame(this.id);
    return answer.ok ? { ok: true } : answer;
  }

  async followRematch(id: string): Promise<Reply> {
    const seat = seatIn(this.id);
    const answer = seat && !seatIn(id) ? await joinRematch(seat) : null;
    // If it was agreed from another device, only the player's cookie opens the new seat.
    if (answer?.ok === false && answer.error.code !== 'bad-token') return answer;
    if (!this.left) navigate(roomPath(id));
    return { ok: true };
  }

  close(): void {
    this.left = true;
    if (this.sending > 0 && !this.closed) lingering.set(this.id, this);
    else this.dispose();
  }

  /** Whether there is a socket, and the view is from it. */
  private get ready(): boolean {
    return this.connection.state.peek() === 'open' && !this.awaited.view;
  }

  /** Sends a command until it is answered. Null if the session closes first. */
  private async deliver(name: CommandName, payload: object, givenAt: View): Promise<Reply | null> {
    let delayed = false;
    for (let failures = 0; !this.closed; delayed = true) {
      if (!this.ready) {
        await new Promise<void>((wake) => this.sleepers.push(wake));
        continue;
      }
      const known = delayed && this.view ? outcomeOf(name, payload, givenAt, this.view) : null;
      const reply = known ?? (await this.connection.ask(name, payload));
      if (reply.ok || !isTransient(reply.error.code)) return reply;
      if (reply.error.code === 'unavailable') await pause(backoff(failures++));
    }
    return null;
  }

  private receiveView(view: View): void {
    const first = this.awaited.view;
    this.awaited.view = false;
    this.view = view;
    this.connection.heartbeat = heartbeatFor(view);
    const { offer, id } = view.rematch;
    if (view.you !== 'spectator' && (offer === view.you || (id && !seatIn(id)))) awaitRematch(this.id, id !== null);
    for (const listener of this.viewListeners) listener(view, first);
    this.wakeSleepers();
  }

  private receiveChat(messages: readonly ChatMessage[]): void {
    const kept = this.awaited.chat ? [] : (this.chat.value ?? []);
    this.awaited.chat = false;
    const all = new Map([...kept, ...messages].map((message) => [message.seq, message]));
    this.chat.value = [...all.values()].sort((a, b) => a.seq - b.seq);
  }

  private forget(entries: readonly Unanswered[]): void {
    if (entries.length > 0) this.unanswered.value = this.unanswered.peek().filter((entry) => !entries.includes(entry));
  }

  private wakeSleepers(): void {
    for (const wake of this.sleepers.splice(0)) wake();
  }

  private dispose(): void {
    if (lingering.get(this.id) === this) lingering.delete(this.id);
    this.listening.abort();
    this.connection.close();
    this.wakeSleepers();
  }
}
