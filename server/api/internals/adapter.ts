/**
 * Everything that relies on more than Engine.IO, Socket.IO or Node promise in their documentation. Each entry says what
 * it buys, and tests/server/internals.test.ts fails when a new version of the library stops behaving so.
 */
import { IncomingMessage } from 'node:http';
import type { Socket as EngineSocket } from 'engine.io';

/** What is used here of the `ws` socket under an Engine.IO connection. */
export interface RawWebSocket {
  readonly bufferedAmount: number;
  terminate(): void;
  on(event: 'ping', listener: (this: RawWebSocket) => void): unknown;
}

/** Undefined for a connection that polls. Engine.IO's own `close` waits for the client to read, which it may never do. */
export const webSocketOf = (connection: EngineSocket): RawWebSocket | undefined =>
  (connection.transport as { socket?: RawWebSocket }).socket;

/** Set once `handleUpgrade` has returned. WebSocket's own pings are answered below Engine.IO, out of its sight. */
export const webSocketOpenedBy = (request: IncomingMessage): RawWebSocket | undefined =>
  (request as { websocket?: RawWebSocket }).websocket;

/** Engine.IO reports each probe of a pending upgrade by this event, and not as a packet. */
export function onUpgradeProbe(connection: EngineSocket, listener: () => void): void {
  connection.on('upgrading', listener);
}

/** Whether a request belongs to an open connection. Of two `sid` parameters, Engine.IO reads the last. */
export const hasSession = ({ url = '' }: IncomingMessage): boolean =>
  Boolean(new URL(url, 'http://localhost').searchParams.getAll('sid').at(-1));

/** Calls back once Engine.IO has either opened a connection for a request that it was just given, or refused it. */
export function afterHandshake(callback: () => void): void {
  setImmediate(callback);
}

/** Calls back once a socket that a middleware has just let in is connected, or was dropped since its transport closed. */
export function afterAdmission<Socket>(callback: (socket: Socket) => void, socket: Socket): void {
  process.nextTick(callback, socket);
}

/**
 * Some clients offer HTTP/2 with every request. Node 20 hands every request with an `Upgrade` header to the `upgrade`
 * event, going by this property, and has no option to answer such a request in the ordinary way.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return (
      this.offersUpgrade === true && (this.method === 'CONNECT' || /^websocket$/i.test(this.headers.upgrade ?? ''))
    );
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}
