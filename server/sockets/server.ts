import type { FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import { MAX_MESSAGE_BYTES } from '../limits/sizes.js';
import type { GameServer } from './types.js';

export function createSocketServer(http: FastifyInstance): GameServer {
  const io: GameServer = new Server(http.server, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // A dead link shows within 20 s rather than Socket.IO's 45.
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  // Closing the transport, unlike disconnecting the socket, makes clients reconnect by themselves.
  http.addHook('preClose', (done) => {
    io.engine.close();
    done();
  });
  return io;
}
