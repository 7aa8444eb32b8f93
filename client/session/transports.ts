/** Engine.IO's transports, made to let go of what hangs. A browser has few connections to a host, and queues the rest. */
import { Fetch, WebSocket } from 'socket.io-client';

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
