import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

export { request } from './http.js';

/** A real socket that keeps all that it is sent. */
export class Client {
  /** Every event, as `[name, payload]`. */
  messages = [];
  /** The log, put together from the views. */
  turns = [];
  chat = [];
  view;
  presence;
  #greeted = false;
  #waiting = new Set();

  constructor(socket) {
    this.socket = socket;
    socket.onAny((name, payload) => {
      this.messages.push([name, payload]);
      if (name === 'view') {
        if (payload.log.from > this.turns.length) throw new Error(`the log skips to ply ${payload.log.from}`);
        this.turns = [...this.turns.slice(0, payload.log.from), ...payload.log.turns];
        this.view = payload;
      } else if (name === 'presence') {
        this.presence = payload;
      } else if (name === 'chat') {
        this.chat.push(...payload.messages.filter(({ seq }) => seq > (this.chat.at(-1)?.seq ?? 0)));
        this.#greeted = true;
      }
      for (const check of this.#waiting) check();
    });
  }

  send(name, payload = {}) {
    return this.socket.emitWithAck(name, payload);
  }

  /** Sends a command, and returns `ok` or the refusal's code. */
  async codeFor(name, payload) {
    return (await this.send(name, payload)).error?.code ?? 'ok';
  }

  /** Sends a command that must be accepted. */
  async must(name, payload) {
    const ack = await this.send(name, payload);
    if (!ack.ok) throw new Error(`${name} ${JSON.stringify(payload)} was refused: ${JSON.stringify(ack.error)}`);
  }

  /** Resolves with the view once `condition(view, client)` holds. */
  until(condition) {
    return new Promise((resolve) => {
      const check = () => {
        if (!this.view || !condition(this.view, this)) return;
        this.#waiting.delete(check);
        resolve(this.view);
      };
      this.#waiting.add(check);
      check();
    });
  }

  greeted() {
    return this.until(() => this.#greeted && this.presence);
  }

  /** Resolves once all that the server had sent before the call has arrived. */
  async drain() {
    await this.send('no-such-event');
  }
}

/** Connects, and waits for all that a newcomer is sent. Rejects with the `connect_error`. */
export async function connect(url, gameId, token, options = {}) {
  const auth = { gameId, token };
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false, ...options });
  onTestFinished(() => void socket.close());
  const client = new Client(socket);
  await Promise.race([client.greeted(), new Promise((_, reject) => socket.once('connect_error', reject))]);
  return client;
}
