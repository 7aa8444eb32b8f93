/**
 * Gets one connected socket. Silence may mean a dead link or a slow one, and an attempt that was swallowed never
 * recovers, so no single time limit will do. Three lanes make attempts side by side, and the first to get in wins.
 */
import { io, type Socket } from 'socket.io-client';
import type { Auth, ErrorCode, TournamentAuth } from '../../shared/protocol/index.js';
import { siteUrl } from '../platform/urls.js';
import type { EarlySocket } from './early-socket.js';
import { backoff, noteRoundTrip, patience, pause } from './retry.js';
import { AbortablePolling, resuming, TimedWebSocket } from './transports.js';

/** Polling moves to a WebSocket as soon as one opens, which in Firefox can be a minute after one has failed. */
const POLLING = [AbortablePolling, TimedWebSocket];

/** `limitMs` is for the server's first word. Browsers open WebSockets one at a time, so these have only one lane. */
const LANES = [
  { transports: [TimedWebSocket], startMs: 0, limitMs: 3000 },
  { transports: POLLING, startMs: 1200, limitMs: 12_000 },
  { transports: POLLING, startMs: 3000, limitMs: 2500 },
];
type Lane = (typeof LANES)[number];

/** A server that has answered may be busy. It gets this long to let the socket in, and for a while no new attempts. */
const ADMISSION_MS = 15_000;
const HOLD_OFF_MS = 2000;

interface DialOptions {
  readonly namespace: string;
  readonly auth: Auth | TournamentAuth | undefined;
  /** Serves as the first attempt by WebSocket. */
  readonly early?: EarlySocket | undefined;
  readonly onConnect: (socket: Socket) => void;
  /** The server said no, which ends the dialling. */
  readonly onRefusal: (code: ErrorCode) => void;
  /** Polling has failed too, and the dialling goes on. */
  readonly onFailure: () => void;
}

/** Closes a socket in any state, without waiting for the network. */
export function hangUp(socket: Socket): void {
  socket.off();
  // `disconnect` alone leaves open a transport that is still opening, or that has something left to send.
  socket.io.engine.transport.close();
  socket.disconnect();
}

/** Dials until there is a socket or a refusal. Returns a function that stops it. */
export function dial({ namespace, auth, early, onConnect, onRefusal, onFailure }: DialOptions): () => void {
  const { origin, pathname: path } = new URL(siteUrl('/socket.io'));
  const attempts = new Map<Socket, number>();
  let answeredAt = -Infinity;
  let stopped = false;

  function drop(socket: Socket): void {
    clearTimeout(attempts.get(socket));
    if (attempts.delete(socket)) hangUp(socket);
  }

  function stop(): void {
    stopped = true;
    for (const socket of attempts.keys()) drop(socket);
  }

  /** Resolves if the attempt fails. */
  const attempt = ({ transports, limitMs }: Lane) =>
    new Promise<void>((failed) => {
      // Socket.IO gives up after a refusal or a disconnect by the server, so its own retrying is no use.
      const options = { path, auth, transports, forceNew: true, reconnection: false, timeout: 60_000 };
      const socket = io(origin + namespace, options);
      let openedAt = 0;
      const fail = () => {
        drop(socket);
        failed();
      };
      attempts.set(socket, setTimeout(fail, patience(limitMs)));
      socket.io.once('open', () => {
        answeredAt = openedAt = performance.now();
        clearTimeout(attempts.get(socket));
        attempts.set(socket, setTimeout(fail, ADMISSION_MS));
      });
      socket.on('disconnect', fail);
      socket.on('connect_error', ({ data }: Error & { data?: { code?: ErrorCode } }) => {
        fail();
        if (!data?.code) return;
        stop();
        onRefusal(data.code);
      });
      socket.on('connect', () => {
        noteRoundTrip(openedAt);
        clearTimeout(attempts.get(socket));
        attempts.delete(socket);
        stop();
        onConnect(socket.off());
      });
    });

  async function run(lane: Lane, failures: number, waitMs: number): Promise<void> {
    if (waitMs > 0) await pause(waitMs);
    const holdOffMs = answeredAt + HOLD_OFF_MS - performance.now();
    if (holdOffMs > 0) await pause(holdOffMs);
    if (stopped) return;
    const nextAt = performance.now() + backoff(failures);
    const resumes = early && failures === 0 && lane.transports !== POLLING;
    await attempt(resumes ? { ...lane, transports: [resuming(early)] } : lane);
    report(lane);
    void run(lane, failures + 1, nextAt - performance.now());
  }

  function report({ transports }: Lane): void {
    if (!stopped && transports === POLLING) onFailure();
  }

  for (const lane of LANES) void run(lane, 0, lane.startMs);
  return stop;
}
