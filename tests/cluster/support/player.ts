import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { Client } from '../../support/client.js';
import { picker } from '../../support/random.js';

/**
 * A tab that plays by itself, as a careful client would: it connects again wherever `chooseUrl` says, and resends a
 * command until it is answered. With no token it only watches.
 */
export class Tab {
  acknowledged = [];
  /** Answers that a correct server never gives to this client. */
  surprises = [];
  #closed = false;

  constructor(seat, { chooseUrl, seed, resignAt, resend = () => false }) {
    Object.assign(this, { seat, chooseUrl, seed, resignAt, resend });
    onTestFinished(() => {
      this.#closed = true;
      this.client.socket.close();
    });
    this.#connect();
  }

  get over() {
    return this.client.view?.phase === 'over';
  }

  /** Cuts the transport under the socket, as a bad network would. */
  drop() {
    this.client.socket.io.engine?.close();
  }

  #connect() {
    if (this.#closed) return;
    const auth = { gameId: this.seat.id, token: this.seat.token };
    const socket = io(this.chooseUrl(), { auth, transports: ['websocket'], forceNew: true, reconnection: false });
    this.client = new Client(socket);
    const again = () => {
      socket.off().close();
      void sleep(50).then(() => this.#connect());
    };
    socket.on('disconnect', again).on('connect_error', again);
    socket.on('view', (view) => void this.#answer(view));
  }

  async #answer(view) {
    const command = this.#commandFor(view);
    if (!command) return;
    const { client } = this;
    const send = () => client.codeFor(...command).catch(() => 'cut');
    let codes;
    do {
      if (codes) await sleep(50);
      codes = await Promise.all(this.resend() ? [send(), send()] : [send()]);
    } while (codes.includes('unavailable') && client.socket.connected);
    if (codes.includes('ok') && command[0] === 'move') this.acknowledged.push(command[1]);
    this.surprises.push(...codes.filter((code) => !['ok', 'cut', 'unavailable'].includes(code)));
  }

  /** Every tab of a seat wants the same thing in the same position, so each answer must be `ok`. */
  #commandFor({ you, phase, cards, ply, moves }) {
    if (you === 'spectator' || phase === 'over') return null;
    if (!cards[you]) return ['choose', { card: 'Ng' }];
    if (moves.length === 0 || (ply % 2 === 0) !== (you === 'white')) return null;
    return ply >= this.resignAt() ? ['resign', {}] : ['move', { ply, move: picker(this.seed * 10_000 + ply)(moves) }];
  }
}
