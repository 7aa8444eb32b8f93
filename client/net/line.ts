import { signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import type { Auth, ErrorCode } from '../../shared/protocol/index.js';
import { siteUrl } from '../platform/urls.js';
import { backoff } from './api.js';

const PULSE_MS = 1000;
/** A pulse this late means that the page was asleep, and what it holds may be old. */
const SLEPT_MS = 3000;
const FINAL: readonly (ErrorCode | undefined)[] = ['not-found', 'bad-token', 'bad-request'];

/** A socket that keeps itself connected, and knows when it isn't. */
export class Line<Events extends object> {
  readonly socket: Socket<Events, Record<string, (...args: unknown[]) => void>>;
  readonly state = signal<'connecting' | 'open' | 'lost'>('connecting');
  /** Why the server will never let this line in. */
  readonly refusal = signal<ErrorCode | null>(null);
  /** Its last try was past one of the server's limits. */
  readonly crowded = signal(false);

  private readonly listening = new AbortController();
  private attempts = 0;
  private retry: number | undefined;
  private readonly pulse: number;

  constructor(namespace: string, auth?: Auth) {
    const { origin, pathname } = new URL(siteUrl('/socket.io'));
    this.socket = io(origin + namespace, {
      path: pathname,
      auth,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      timeout: 10_000,
      // Socket.IO gives up after a refusal or a server's goodbye, so all retrying is done here.
      reconnection: false,
    });
    this.socket.on('connect', () => {
      this.attempts = 0;
      this.crowded.value = false;
      this.state.value = 'open';
    });
    this.socket.on('disconnect', (reason) => reason !== 'io client disconnect' && this.lose());
    this.socket.on('connect_error', ({ data }: Error & { data?: { code?: ErrorCode } }) => {
      this.crowded.value = data?.code === 'rate-limited';
      if (data?.code && FINAL.includes(data.code)) this.refusal.value = data.code;
      else this.lose();
    });

    addEventListener('offline', () => this.redial('lost'), this.listening);
    addEventListener('online', () => this.redial(), this.listening);
    document.addEventListener('resume', () => this.redial(), this.listening);
    this.pulse = this.watchForSleep();
  }

  get closed(): boolean {
    return this.listening.signal.aborted || this.refusal.peek() !== null;
  }

  /** Starts afresh, which brings the server's whole state. */
  redial(state: 'connecting' | 'lost' = this.state.peek() === 'lost' ? 'lost' : 'connecting'): void {
    if (this.closed) return;
    clearTimeout(this.retry);
    this.state.value = state;
    this.socket.disconnect().connect();
  }

  close(): void {
    this.listening.abort();
    clearTimeout(this.retry);
    clearInterval(this.pulse);
    this.socket.disconnect();
  }

  private lose(): void {
    this.state.value = 'lost';
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.redial(), backoff(this.attempts++));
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
      this.redial();
    };
    document.addEventListener('visibilitychange', check, this.listening);
    return setInterval(check, PULSE_MS);
  }
}
