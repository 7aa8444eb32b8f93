/**
 * The WebSocket server under Engine.IO: `ws`, with all that one turn of the event loop sends to a client in one write.
 * A mover's view and acknowledgement would otherwise take a system call each, as Engine.IO sends a packet only once the
 * one before it is reported as sent.
 */
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer, type ServerOptions } from 'ws';

type Sent = (error?: Error) => void;

/** How much may be reported as sent while it is still in this process. */
const MAX_HELD_BYTES = 8192;

let corked: Duplex[] = [];

function uncorkAll(): void {
  const streams = corked;
  corked = [];
  for (const stream of streams) stream.uncork();
}

/** Holds a stream's writes back until the end of this turn of the event loop. */
function corkForNow(stream: Duplex): void {
  if (stream.writableCorked > 0) return;
  stream.cork();
  if (corked.push(stream) === 1) setImmediate(uncorkAll);
}

class CorkingWebSocket extends WebSocket {
  stream: Duplex | null = null;

  override send(data: string, options?: Sent | object, sent?: Sent): void {
    const { stream } = this;
    if (typeof options !== 'function') {
      super.send(data, options ?? {}, sent);
    } else if (stream && this.readyState === this.OPEN && stream.writableLength + data.length <= MAX_HELD_BYTES) {
      corkForNow(stream);
      super.send(data);
      process.nextTick(options);
    } else {
      // Behind a write that the client has yet to take, the report waits too, so that the limit on unsent data holds.
      super.send(data, options as Sent);
    }
  }
}

export class CorkingWebSocketServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, WebSocket: CorkingWebSocket });
  }

  override handleUpgrade(
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
    opened: (socket: WebSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, stream, head, (socket) => {
      if (socket instanceof CorkingWebSocket) socket.stream = stream;
      opened(socket, request);
    });
  }
}
