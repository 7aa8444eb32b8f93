/** Engine.IO's transports, made to let go of what hangs. A browser has few connections to a host, and queues the rest. */
import { Fetch, WebSocket } from 'socket.io-client';
import { CONNECT_PACKET, type EarlySocket } from './early-socket.js';

const UPGRADE_MS = 15_000;

/** The library's own leaves its requests open when it is closed. */
export class AbortablePolling extends Fetch {
  private readonly requests = new AbortController();

  override doPoll(): void {
    this.exchange({}, (data) => this.onData(data));
  }

  override doWrite(body: string, written: () => void): void {
    this.exchange({ method: 'POST', body }, written);
  }

  /** Sends no goodbye: the server takes the end of the waiting request for one. */
  override doClose(): void {
    this.requests.abort();
  }

  override close(): this {
    // The library skips `doClose` in the middle of an upgrade.
    this.doClose();
    return super.close();
  }

  private exchange(init: RequestInit, onAnswer: (data: string) => void): void {
    fetch(this.uri(), { ...init, cache: 'no-store', signal: this.requests.signal })
      .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))))
      .then(onAnswer)
      .catch((error: unknown) => this.onError('polling error', error));
  }
}

/** The library's own waits for ever for an upgrade from polling, and holds up every later WebSocket meanwhile. */
export class TimedWebSocket extends WebSocket {
  override open(): this {
    const timer = setTimeout(() => this.close(), UPGRADE_MS);
    this.once('packet', () => clearTimeout(timer));
    return super.open();
  }
}

/** A transport over the socket that the page opened early. The library hears what came before as if it came now. */
export const resuming = ({ socket, received }: EarlySocket): typeof TimedWebSocket =>
  class extends TimedWebSocket {
    override createSocket(): globalThis.WebSocket {
      // By then the library is listening.
      queueMicrotask(() => {
        if (socket.readyState === socket.OPEN) socket.dispatchEvent(new Event('open'));
        for (const { data } of received) socket.dispatchEvent(new MessageEvent('message', { data }));
      });
      return socket;
    }

    override doWrite(_: unknown, data: string): void {
      const sentAlready = received.length > 0 && data.startsWith(CONNECT_PACKET);
      if (!sentAlready) socket.send(data);
    }
  };
