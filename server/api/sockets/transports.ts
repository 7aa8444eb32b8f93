import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server as Engine } from 'engine.io';
import { Server } from 'socket.io';
import type { Refused } from '../../../shared/common/outcome.js';
import type { ErrorCode } from '../../../shared/protocol/index.js';
import { CUT_OFF, settle, STOPPING } from '../../platform/drain.js';
import { keysInCookies } from '../guards/cookie.js';
import type { Guards } from '../guards/guards.js';
import { HANDSHAKE_MS, MAX_MESSAGE_BYTES } from '../limits/values.js';
import { floodGuard, guardPings, type Connection } from './flood.js';
import { afterHandshake, hasSession } from '../internals/adapter.js';
import type { GameServer } from '../../live/sockets.js';

/** Engine.IO's connections, by WebSocket or by polling. Each counts from its first request, before it says who it is. */
export class Transports {
  readonly io: GameServer = new Server({ serveClient: false, connectTimeout: HANDSHAKE_MS });
  private readonly engine = new Engine({
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    httpRequestBodyTimeout: HANDSHAKE_MS,
    // A dead connection shows within 20 s rather than Socket.IO's 45.
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  /** Who sent the requests that have been counted and are not a transport yet. */
  private readonly opening = new Map<IncomingMessage, Pick<Connection, 'address' | 'playerKeys'>>();
  private readonly connections = new Set<Connection>();
  /** Node's server neither tracks nor closes these, but it waits for them. */
  private readonly upgraded = new Set<Duplex>();

  constructor(private readonly guards: Guards) {
    const { connections, opening, engine } = this;
    const guard = floodGuard(engine, guards.limits);

    engine.on('connection', (connection: Connection) => {
      const sender = opening.get(connection.request);
      connection.address = sender?.address ?? '';
      connection.playerKeys = sender?.playerKeys;
      opening.delete(connection.request);
      connections.add(connection);
      connection.on('close', () => {
        connections.delete(connection);
        guards.limits.release('transports', connection.address);
      });
      guard(connection);
    });
    engine.on('connection_error', () => guards.metrics.refusals.inc({ code: 'bad-request' }));
    this.io.bind(engine);
    guards.metrics.gauge('transports', 'Open transports, those in their handshake included', () => connections.size);
  }

  /** Calls `proceed`, unless the request would open a transport that can't be had. */
  async admit(request: IncomingMessage, address: string, proceed: () => void): Promise<Refused<ErrorCode> | null> {
    const { limits, drain } = this.guards;
    if (!hasSession(request)) {
      if (drain.cutOff) return CUT_OFF;
      const refusal = drain.phase === 'serving' ? await limits.claim('transports', address) : STOPPING;
      if (refusal) return refusal;
      this.opening.set(request, { address, playerKeys: keysInCookies(request, this.guards.site) });
      afterHandshake(() => {
        if (this.opening.delete(request)) limits.release('transports', address);
      });
    }
    if (!request.socket.destroyed) proceed();
    return null;
  }

  poll(request: IncomingMessage, response: ServerResponse): void {
    this.engine.handleRequest(request, response);
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.upgraded.add(socket);
    socket.on('close', () => this.upgraded.delete(socket));
    this.engine.handleUpgrade(request, socket, head);
    guardPings(request);
  }

  /** Closing the transport, unlike disconnecting the socket, makes clients reconnect by themselves. */
  closeAll(): void {
    // Each first sends what it still holds.
    for (const connection of this.connections) connection.close();
  }

  async close(patienceMs: number): Promise<void> {
    this.closeAll();
    await settle(() => this.connections.size + this.upgraded.size === 0, patienceMs);
    this.engine.close();
    for (const socket of this.upgraded) socket.destroy();
  }
}
