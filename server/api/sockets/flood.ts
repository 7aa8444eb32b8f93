/** The limits below Socket.IO, where there is no way to answer but to hang up. */
import type { IncomingMessage } from 'node:http';
import type { Server as Engine, Socket as EngineSocket } from 'engine.io';
import { onUpgradeProbe, webSocketOf, webSocketOpenedBy, type RawWebSocket } from '../internals/adapter.js';
import type { Limits } from '../limits/limits.js';
import { spend } from '../limits/token-bucket.js';
import { MAX_UNSENT_BYTES, SOCKET_RATES } from '../limits/values.js';

/** An Engine.IO connection, with what the limits keep on it. */
export type Connection = EngineSocket & {
  address: string;
  /** From the cookie of its first request. */
  playerKeys: readonly string[] | undefined;
  packetsFullAt: number;
  /** Queued behind the write that the client has yet to take. */
  unsent: number;
};

interface Packet {
  readonly type: string;
  readonly data?: unknown;
}

/** Asking to enter a namespace builds a socket and reads the store, so it counts as many packets. */
const ENTRY_COST = 200;

/** Holding a packet takes memory even if it is empty. */
const PACKET_OVERHEAD = 64;

const isEntry = ({ type, data }: Packet): boolean => type === 'message' && typeof data === 'string' && data[0] === '0';

/** Returns the function that puts a new connection under guard. */
export function floodGuard(engine: Engine, limits: Limits): (connection: Connection) => void {
  function hangUp(connection: Connection, limit: 'packets' | 'unsent'): void {
    if (connection.readyState === 'closed') return;
    limits.hit(limit);
    webSocketOf(connection)?.terminate();
    connection.close(true);
  }

  function onReceived(this: Connection, packet: Packet): void {
    const fullAt = spend(SOCKET_RATES.packets, this.packetsFullAt, limits.now(), isEntry(packet) ? ENTRY_COST : 1);
    if (fullAt === null) hangUp(this, 'packets');
    else this.packetsFullAt = fullAt;
  }

  function onProbe(this: Connection): void {
    onReceived.call(this, { type: 'ping' });
  }

  function onQueued(this: Connection, { data }: Packet): void {
    const before = this.unsent;
    this.unsent += PACKET_OVERHEAD + (typeof data === 'string' ? data.length : 0);
    // Deferred, because this runs inside a loop over the game's sockets, which closing one would change.
    if (this.unsent > MAX_UNSENT_BYTES && before <= MAX_UNSENT_BYTES) queueMicrotask(() => hangUp(this, 'unsent'));
  }

  engine.on('flush', (connection: Connection) => (connection.unsent = 0));

  return (connection) => {
    connection.packetsFullAt = 0;
    connection.unsent = 0;
    connection.on('packetCreate', onQueued);
    if (!limits.on) return;
    connection.on('packet', onReceived);
    onUpgradeProbe(connection, onProbe);
  };
}

/** Pongs are a few bytes each, so this many is thousands of them. */
const MAX_UNREAD_AT_PING = 16 * 1024;

function onPing(this: RawWebSocket): void {
  if (this.bufferedAmount > MAX_UNREAD_AT_PING) this.terminate();
}

/** Closes a client that sends WebSocket pings and doesn't read the pongs. */
export function guardPings(request: IncomingMessage): void {
  webSocketOpenedBy(request)?.on('ping', onPing);
}
