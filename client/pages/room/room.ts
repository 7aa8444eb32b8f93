import { batch, computed, signal } from '@preact/signals';
import type { Ack, ChatMessage, CommandName, Payload, Presence } from '../../../shared/protocol/index.js';
import type { ServerEvents, View } from '../../../shared/protocol/index.js';
import { takeStep, type Move, type Side, type Step } from '../../../shared/rules/index.js';
import { notify } from '../../app/messages.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { backoff, isPassing, NO_ANSWER, pause } from '../../net/api.js';
import { Line } from '../../net/line.js';
import { History } from '../../table/history.js';
import { advance, type Known } from './known.js';

const ACK_MS = 6000;
/** These mean the same however late they arrive, so they are sent until they are answered. */
const PATIENT: readonly CommandName[] = ['move', 'choose', 'chat'];

/** A move that is on the board but not yet in the server's log. */
interface Wish {
  readonly ply: number;
  readonly step: Step;
  /** False while it waits for the player's confirmation. */
  readonly sent: boolean;
}

/** One viewer's side of a game: what the server has said, and what the player has asked for since. */
export class Room {
  readonly line: Line<ServerEvents>;
  readonly known = signal<Known | null>(null);
  readonly presence = signal<Presence | null>(null);
  /** Null until its history has come. */
  readonly chat = signal<readonly ChatMessage[] | null>(null);
  readonly wish = signal<Wish | null>(null);
  readonly history = new History(computed(() => this.known.value?.steps ?? []));

  constructor(
    readonly id: string,
    token?: string,
  ) {
    this.line = new Line('/', { gameId: id, token });
    this.line.socket
      .on('view', (view) => this.receive(view))
      .on('presence', (presence) => (this.presence.value = presence))
      .on('lag', (answer) => answer())
      .on('chat', ({ messages }) => {
        const all = new Map([...(this.chat.value ?? []), ...messages].map((message) => [message.seq, message]));
        this.chat.value = [...all.values()].sort((a, b) => a.seq - b.seq);
      });
  }

  get online(): boolean {
    return this.line.state.value === 'open';
  }

  /** The viewer's side; null for a spectator. */
  get side(): Side | null {
    const you = this.known.value?.view.you ?? 'spectator';
    return you === 'spectator' ? null : you;
  }

  /** Sends a command, tells the player if it is refused, and says whether it was accepted. */
  async ask<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<boolean> {
    const answer = await this.send(name, payload);
    if (!answer.ok && !this.line.closed) notify(common(`error.${answer.error.code}`));
    return answer.ok;
  }

  /** Puts a move on the board, unsent. */
  stage(move: Move): void {
    if (!this.known.value) return;
    const { view, position } = this.known.value;
    const step = takeStep(position, { move, throw: view.throw }, view.cards);
    this.wish.value = { ply: view.ply, step, sent: false };
  }

  unstage(): void {
    if (this.wish.value?.sent === false) this.wish.value = null;
  }

  async commit(): Promise<void> {
    if (this.wish.value?.sent !== false) return;
    const wish = (this.wish.value = { ...this.wish.value, sent: true });
    const answer = await this.send('move', { ply: wish.ply, move: wish.step.move });
    // An accepted move stays on the board until the view that holds it arrives.
    if (answer.ok || this.wish.peek() !== wish || this.line.closed) return;
    this.wish.value = null;
    notify(`${t('move.takenBack')} ${common(`error.${answer.error.code}`)}`);
  }

  private receive(view: View): void {
    const known = advance(this.known.value, view, performance.now());
    if (!known) {
      this.line.redial();
      return;
    }
    batch(() => {
      this.known.value = known;
      const wish = this.wish.value;
      if (!wish || (known.view.ply === wish.ply && known.view.phase === 'playing')) return;
      this.wish.value = null;
      if (wish.sent && known.steps[wish.ply]?.move !== wish.step.move) notify(t('move.takenBack'));
    });
  }

  private async send(name: CommandName, payload: object): Promise<Ack | typeof NO_ANSWER> {
    for (let attempt = 0; !this.line.closed; attempt++) {
      const answer = await this.sendOnce(name, payload);
      if (answer.ok || !isPassing(answer.error.code) || !PATIENT.includes(name)) return answer;
      await (this.online ? pause(backoff(attempt)) : this.reconnection());
    }
    return NO_ANSWER;
  }

  private sendOnce(name: CommandName, payload: object): Promise<Ack | typeof NO_ANSWER> {
    const { socket } = this.line;
    if (!socket.connected) return Promise.resolve(NO_ANSWER);
    return new Promise((resolve) => {
      socket.timeout(ACK_MS).emit(name, payload, (error: unknown, answer: Ack) => {
        // Silence on a line that looks open means that it is dead.
        if (error && this.online) this.line.redial('lost');
        resolve(error ? NO_ANSWER : answer);
      });
    });
  }

  private reconnection(): Promise<void> {
    return new Promise((resolve) => this.line.socket.once('connect', resolve));
  }
}

/** What each part of the room's page is given. */
export interface RoomProps {
  readonly room: Room;
  readonly known: Known;
}
