/**
 * A Socket.IO socket that reconnects within seconds. Socket.IO's own reconnection is off: it takes 20 s to notice a link
 * that has fallen silent, and gives up after a refusal.
 *
 *     const connection = new Connection<LobbyEvents>('/lobby');
 *     connection.socket.on('lobby', ({ games }) => console.log(games));
 */
import { signal } from '@preact/signals';
import { Manager, type Socket } from 'socket.io-client';
import type { CommandName, ErrorCode } from '../../shared/protocol/index.js';
import { siteUrl } from '../platform/urls.js';
import { probeServer } from './http.js';
import { backoff, NO_ANSWER, noteRoundTrip, withLag } from './retry.js';
import type { ConnectionStatus, Reply } from './session.js';
import { onWake } from './wake.js';

/** Time limits on a fast link. A command waits for the store, and a retried admission for a server that may be busy. */
const TIMEOUT_MS = { ping: 2000, command: 6000, open: 2500, admission: 4000, retriedAdmission: 15_000 };
/** How much longer a WebSocket gets to open once the server has answered over HTTP. */
const FALLBACK_MS = 300;
/** Frees a polling request that hangs. A sound one is answered by the server's next ping, within 10 s. */
const POLL_TIMEOUT_MS = 15_000;
const PERMANENT: readonly ErrorCode[] = ['not-found', 'bad-token', 'bad-key', 'bad-request'];

/** After how long a silence the server is pinged, and whether also while the tab is hidden. */
export interface Heartbeat {
  readonly silenceMs: number;
  readonly whenHidden: boolean;
}

export const WHILE_VISIBLE: Heartbeat = { silenceMs: 2000, whenHidden: false };

function newManager(): Manager {
  const { origin, pathname: path } = new URL(siteUrl('/socket.io'));
  return new Manager(origin, {
    path,
    transports: ['websocket', 'polling'],
    autoConnect: false,
    reconnection: false,
    tryAllTransports: true,
    requestTimeout: POLL_TIMEOUT_MS,
  });
}

let ahead: Manager | null = null;

/** Opens the next connection's transport while a game's page loads. Without this, a first visit takes 11% longer. */
export function connectAhead(): void {
  ahead = newManager().open();
}

export class Connection<Events extends object> implements ConnectionStatus {
  readonly state = signal<'connecting' | 'open' | 'lost'>('connecting');
  readonly refusal = signal<ErrorCode | null>(null);
  readonly crowded = signal(false);
  /** Null leaves it to Engine.IO, which notices a dead link within 20 s. */
  heartbeat: Heartbeat | null = WHILE_VISIBLE;

  private readonly client: Socket;
  private readonly listening = new AbortController();
  /** Since the server last sent an event. */
  private failures = 0;
  /** The one thing that is waited for: the next attempt, an attempt's time limit, or the next ping. */
  private timer: number | undefined;

  constructor(namespace: string, auth?: object) {
    this.client = (ahead ?? newManager()).socket(namespace, { auth });
    ahead = null;
    this.client.io.on('open', () => {
      this.after(withLag(TIMEOUT_MS[this.failures > 0 ? 'retriedAdmission' : 'admission']), () => this.retryNow());
    });
    this.client
      .on('connect', () => {
        this.awaitSilence();
        this.crowded.value = false;
        this.state.value = 'open';
      })
      .on('connect_error', ({ data }: Error & { data?: { code?: ErrorCode } }) => this.retryLater(data?.code))
      .on('disconnect', (reason) => reason !== 'io client disconnect' && this.retryLater())
      .onAny(() => {
        this.failures = 0;
        this.awaitSilence();
      });
    addEventListener('offline', () => this.retryLater(), this.listening);
    addEventListener('online', () => this.reconnect(), this.listening);
    onWake(() => this.reconnect(), this.listening.signal);
    this.open();
  }

  /** For listening to the server's events. Commands go through `ask`. */
  get socket(): Pick<Socket<Events>, 'on'> {
    return this.client;
  }

  get closed(): boolean {
    return this.listening.signal.aborted;
  }

  /** Sends a command once. With no answer, it may or may not have been carried out. */
  ask(name: CommandName, payload: object): Promise<Reply> {
    if (!this.client.connected) return Promise.resolve(NO_ANSWER);
    return new Promise((resolve) => {
      const askedAt = performance.now();
      const overdue = setTimeout(() => this.retryNow(), withLag(TIMEOUT_MS[name === 'ping' ? 'ping' : 'command']));
      const settle = (reply: Reply) => {
        clearTimeout(overdue);
        this.client.off('disconnect', giveUp);
        resolve(reply);
      };
      const giveUp = () => settle(NO_ANSWER);
      this.client.on('disconnect', giveUp).emit(name, payload, (reply: Reply) => {
        noteRoundTrip(askedAt);
        this.awaitSilence();
        settle(reply);
      });
    });
  }

  /** Connects anew, so that the server sends its whole state. */
  reconnect(): void {
    if (!this.closed) this.connect();
  }

  close(): void {
    this.listening.abort();
    this.disconnect();
  }

  private connect(transports = ['websocket', 'polling']): void {
    this.disconnect();
    this.client.io.opts.transports = transports;
    this.open();
  }

  private open(): void {
    this.client.connect();
    this.after(withLag(TIMEOUT_MS.open), () => this.retryNow());
    if (this.state.peek() === 'open') this.state.value = 'connecting';
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // Socket.IO would send these on reconnecting, when they may no longer be right.
    this.client.sendBuffer = [];
    const transport = (this.client.disconnect().io.engine as Socket['io']['engine'] | undefined)?.transport;
    // `disconnect` alone leaves a WebSocket that is still opening, and the browser queues the next one behind it. Polling
    // must close in its own time: the server cuts off two requests at once, which a proxy takes for a failed node.
    if (transport?.name === 'websocket') transport.close();
  }

  /** After silence. If the server answers over HTTP and the new WebSocket stays silent too, polling takes over. */
  private retryNow(): void {
    this.connect();
    const { timer } = this;
    void probeServer().then((answered) => {
      if (answered && timer === this.timer) this.after(FALLBACK_MS, () => this.connect(['polling', 'websocket']));
    });
    if (this.failures++ > 0) this.state.value = 'lost';
  }

  /** After an error, or the server's refusal. */
  private retryLater(refusal?: ErrorCode): void {
    if (refusal && PERMANENT.includes(refusal)) {
      this.close();
      this.refusal.value = refusal;
      return;
    }
    this.disconnect();
    this.after(backoff(this.failures++), () => this.connect());
    this.crowded.value = refusal === 'rate-limited';
    this.state.value = 'lost';
  }

  private awaitSilence(): void {
    this.after((this.heartbeat ?? WHILE_VISIBLE).silenceMs, () => {
      if (this.heartbeat && (this.heartbeat.whenHidden || !document.hidden)) void this.ask('ping', {});
      else this.awaitSilence();
    });
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
