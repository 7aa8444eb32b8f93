/** The limits below Socket.IO, where there is no way to answer but to hang up. */
import type { IncomingMessage } from 'node:http';
import type { Server as Engine, Socket as EngineSocket } from 'engine.io';
import type { Limits } from '../limits/limits.js';
import { spend } from '../limits/token-bucket.js';
import { MAX_UNSENT_BYTES, SOCKET_RATES } from '../limits/values.js';

/** An Engine.IO connection, with what the limits keep on it. */
export type Link = EngineSocket & {
  address: string;
  packetsFullAt: number;
  /** Queued behind the write that the client has yet to take. */
  unsent: number;
};

/** What is used here of the `ws` socket under a link. */
interface WebSocket {
  readonly bufferedAmount: number;
  terminate(): void;
  on(event: 'ping', listener: (this: WebSocket) => void): unknown;
}

interface Packet {
  readonly type: string;
  readonly data?: unknown;
}

/** Asking to enter a namespace builds a socket and reads the store, so it counts as many packets. */
const ENTRY_COST = 200;

/** Holding a packet takes memory even if it is empty. */
const PACKET_OVERHEAD = 64;

const isEntry = ({ type, data }: Packet): boolean => type === 'message' && typeof data === 'string' && data[0] === '0';

/** Returns the function that puts a new link under guard. */
export function floodGuard(engine: Engine, limits: Limits): (link: Link) => void {
  function hangUp(link: Link, limit: 'packets' | 'unsent'): void {
    if (link.readyState === 'closed') return;
    limits.hit(limit);
    // A polite close would wait for the client to read.
    (link.transport as { socket?: WebSocket }).socket?.terminate();
    link.close(true);
  }

  function onReceived(this: Link, packet: Packet): void {
    const fullAt = spend(SOCKET_RATES.packets, this.packetsFullAt, limits.now(), isEntry(packet) ? ENTRY_COST : 1);
    if (fullAt === null) hangUp(this, 'packets');
    else this.packetsFullAt = fullAt;
  }

  function onProbe(this: Link): void {
    onReceived.call(this, { type: 'ping' });
  }

  function onQueued(this: Link, { data }: Packet): void {
    const before = this.unsent;
    this.unsent += PACKET_OVERHEAD + (typeof data === 'string' ? data.length : 0);
    // Later, because this runs in the midst of telling a room, which must not lose a socket under its hands.
    if (this.unsent > MAX_UNSENT_BYTES && before <= MAX_UNSENT_BYTES) queueMicrotask(() => hangUp(this, 'unsent'));
  }

  engine.on('flush', (link: Link) => (link.unsent = 0));

  return (link) => {
    link.packetsFullAt = 0;
    link.unsent = 0;
    link.on('packetCreate', onQueued);
    if (limits.on) link.on('packet', onReceived).on('upgrading', onProbe);
  };
}

/** Pongs are a few bytes each, so this many is thousands of them. */
const MAX_UNREAD_AT_PING = 16 * 1024;

function onPing(this: WebSocket): void {
  if (this.bufferedAmount > MAX_UNREAD_AT_PING) this.terminate();
}

/** WebSocket's own pings are answered below Engine.IO, where the answers could pile up unseen. */
export function guardPings(request: IncomingMessage & { websocket?: WebSocket }): void {
  request.websocket?.on('ping', onPing);
}
