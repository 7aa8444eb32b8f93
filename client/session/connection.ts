import { signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import type { Auth, ErrorCode } from '../../shared/protocol/index.js';
import { siteUrl } from '../platform/urls.js';
import { backoff } from './retry.js';
import type { ConnectionStatus } from './session.js';

const SLEEP_CHECK_MS = 1000;
/** A check this late means that the page was asleep, and its state may be stale. */
const SLEPT_MS = 3000;
const PERMANENT: readonly (ErrorCode | undefined)[] = ['not-found', 'bad-token', 'bad-request'];

/** A socket that reconnects by itself, and reports its state. */
export class Connection<Events extends object> implements ConnectionStatus {
  readonly socket: Socket<Events, Record<string, (...args: unknown[]) => void>>;
  readonly state = signal<'connecting' | 'open' | 'lost'>('connecting');
  readonly refusal = signal<ErrorCode | null>(null);
  readonly crowded = signal(false);

  private readonly listening = new AbortController();
  private attempts = 0;
  private retry: number | undefined;
  private readonly sleepCheck: number;

  constructor(namespace: string, auth?: Auth) {
    const { origin, pathname } = new URL(siteUrl('/socket.io'));
    this.socket = io(origin + namespace, {
      path: pathname,
      auth,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      timeout: 10_000,
      // Socket.IO gives up after a refusal or a disconnect by the server, so all retrying is done here.
      reconnection: false,
    });
    this.socket.on('connect', () => {
      this.attempts = 0;
      this.crowded.value = false;
      this.state.value = 'open';
    });
    this.socket.on('disconnect', (reason) => reason !== 'io client disconnect' && this.retryLater());
    this.socket.on('connect_error', ({ data }: Error & { data?: { code?: ErrorCode } }) => {
      this.crowded.value = data?.code === 'rate-limited';
      if (data?.code && PERMANENT.includes(data.code)) this.refusal.value = data.code;
      else this.retryLater();
    });

    addEventListener('offline', () => this.reconnect('lost'), this.listening);
    addEventListener('online', () => this.reconnect(), this.listening);
    document.addEventListener('resume', () => this.reconnect(), this.listening);
    this.sleepCheck = this.watchForSleep();
  }

  get closed(): boolean {
    return this.listening.signal.aborted || this.refusal.peek() !== null;
  }

  /** Opens a new connection, on which the server sends its whole state. */
  reconnect(state: 'connecting' | 'lost' = this.state.peek() === 'lost' ? 'lost' : 'connecting'): void {
    if (this.closed) return;
    clearTimeout(this.retry);
    this.state.value = state;
    this.socket.disconnect().connect();
  }

  close(): void {
    this.listening.abort();
    clearTimeout(this.retry);
    clearInterval(this.sleepCheck);
    this.socket.disconnect();
  }

  private retryLater(): void {
    this.state.value = 'lost';
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.reconnect(), backoff(this.attempts++));
  }

  private watchForSleep(): number {
    let last = Date.now();
    let slept = false;
    const check = () => {
      slept ||= Date.now() - last > SLEPT_MS;
      last = Date.now();
      // A hidden tab's timers are always slow, so it is refreshed when it is looked at again.
      if (!slept || document.hidden) return;
      slept = false;
      this.reconnect();
    };
    document.addEventListener('visibilitychange', check, this.listening);
    return setInterval(check, SLEEP_CHECK_MS);
  }
}
