import { signal } from '@preact/signals';
import type { Socket } from 'socket.io-client';
import type { Ack, Auth, CommandName, ErrorCode, TournamentAuth } from '../../shared/protocol/index.js';
import { dial, hangUp } from './dial.js';
import type { EarlySocket } from './early-socket.js';
import { flushDeadConnections } from './pool.js';
import { backoff, NO_ANSWER, noteRoundTrip, patience } from './retry.js';
import type { ConnectionStatus, Reply } from './session.js';
import { onWake } from './wake.js';

/** When an answer is overdue. A command's waits for the store, and a ping's doesn't. */
const PING_MS = 1200;
const COMMAND_MS = 3000;
/** How much longer the socket is kept while another is dialled, in case it is only slow. */
const GRACE_MS = 2500;
const REFUSED_MAX_MS = 4000;
const PERMANENT: readonly ErrorCode[] = ['not-found', 'bad-token', 'bad-request'];

/** After how long a silence the server is pinged, and whether also while the tab is hidden. */
export interface Heartbeat {
  readonly silenceMs: number;
  readonly whenHidden: boolean;
}

export const WHILE_VISIBLE: Heartbeat = { silenceMs: 2000, whenHidden: false };

type Listener = (...args: unknown[]) => void;

/** A line to the server that replaces its socket whenever that closes or falls silent, and reports its state. */
export class Connection<Events extends object> implements ConnectionStatus {
  readonly state = signal<'connecting' | 'open' | 'lost'>('connecting');
  readonly refusal = signal<ErrorCode | null>(null);
  readonly crowded = signal(false);
  /** Null leaves it to Engine.IO, which notices a dead link within 20 s. */
  heartbeat: Heartbeat | null = WHILE_VISIBLE;

  /** Listeners added here hear the present socket and every later one. `connect` comes before each one's events. */
  readonly socket = {
    on: <Name extends keyof Events | 'connect'>(name: Name, listener: (Events & { connect: () => void })[Name]) => {
      this.listeners.push([name, listener as Listener]);
      return this.socket;
    },
  };

  private readonly listeners: [PropertyKey, Listener][] = [];
  private readonly listening = new AbortController();
  /** The present socket's unanswered commands, each as the function that ends the wait for it. */
  private readonly waiting = new Set<(reply: Reply) => void>();
  private current: Socket | null = null;
  private stopDialling: (() => void) | null = null;
  private overdue = 0;
  private setbacks = 0;
  /** For the next ping or, with no socket, the next dialling. */
  private timer: number | undefined;

  constructor(
    private readonly namespace: string,
    private readonly auth?: Auth | TournamentAuth,
    early?: EarlySocket,
  ) {
    addEventListener('offline', () => this.reconnect('lost'), this.listening);
    addEventListener('online', () => this.reconnect(), this.listening);
    onWake(() => this.reconnect(), this.listening.signal);
    this.dial(early);
  }

  get closed(): boolean {
    return this.listening.signal.aborted || this.refusal.peek() !== null;
  }

  /** Sends a command once. With no answer, it may or may not have been carried out. */
  ask(name: CommandName, payload: object): Promise<Reply> {
    const socket = this.current;
    if (!socket) return Promise.resolve(NO_ANSWER);
    return new Promise((resolve) => {
      const askedAt = performance.now();
      let late = false;
      const doubt = () => {
        late = true;
        this.overdue++;
        flushDeadConnections();
        this.dial();
        timer = setTimeout(() => this.lose(), patience(GRACE_MS));
      };
      let timer = setTimeout(doubt, patience(name === 'ping' ? PING_MS : COMMAND_MS));
      const settle = (reply: Reply) => {
        clearTimeout(timer);
        this.waiting.delete(settle);
        resolve(reply);
      };
      this.waiting.add(settle);
      socket.emit(name, payload, (ack: Ack) => {
        if (socket !== this.current) return;
        noteRoundTrip(askedAt);
        if (late && --this.overdue === 0) this.endDialling();
        this.awaitSilence();
        settle(ack);
      });
    });
  }

  /** Opens a new socket, on which the server sends its whole state. */
  reconnect(state: 'connecting' | 'lost' = this.state.peek() === 'lost' ? 'lost' : 'connecting'): void {
    if (this.closed) return;
    this.release();
    this.endDialling();
    this.state.value = state;
    this.dial();
  }

  close(): void {
    this.listening.abort();
    this.release();
    this.endDialling();
  }

  private dial(early?: EarlySocket): void {
    this.stopDialling ??= dial({
      namespace: this.namespace,
      auth: this.auth,
      early,
      onConnect: (socket) => this.adopt(socket),
      onFailure: () => {
        if (this.current) return;
        this.crowded.value = false;
        this.state.value = 'lost';
      },
      onRefusal: (code) => {
        this.stopDialling = null;
        this.crowded.value = code === 'rate-limited';
        if (PERMANENT.includes(code)) {
          this.close();
          this.refusal.value = code;
        } else if (!this.current) {
          this.lose();
        }
      },
    });
  }

  private endDialling(): void {
    this.stopDialling?.();
    this.stopDialling = null;
  }

  private adopt(socket: Socket): void {
    this.stopDialling = null;
    this.release();
    this.current = socket;
    socket.on('disconnect', () => this.lose());
    socket.onAny((name: string, ...args: unknown[]) => {
      if (socket !== this.current) return;
      this.setbacks = 0;
      this.awaitSilence();
      this.tell(name, args);
    });
    this.awaitSilence();
    this.tell('connect', []);
    this.crowded.value = false;
    this.state.value = 'open';
  }

  private tell(event: string, args: unknown[]): void {
    for (const [name, listener] of this.listeners) if (name === event) listener(...args);
  }

  /** Lets go of the socket, and ends the wait for its answers. */
  private release(): void {
    clearTimeout(this.timer);
    if (this.current) hangUp(this.current);
    this.current = null;
    this.overdue = 0;
    for (const settle of this.waiting) settle(NO_ANSWER);
  }

  private lose(): void {
    this.release();
    this.state.value = 'lost';
    this.timer = setTimeout(() => this.dial(), backoff(this.setbacks++, REFUSED_MAX_MS));
  }

  private awaitSilence(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => {
        const matters = this.heartbeat && (this.heartbeat.whenHidden || !document.hidden);
        // An overdue command is having the socket replaced already.
        if (matters && this.overdue === 0) void this.ask('ping', {});
        else this.awaitSilence();
      },
      (this.heartbeat ?? WHILE_VISIBLE).silenceMs,
    );
  }
}
