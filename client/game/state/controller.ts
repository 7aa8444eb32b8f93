import { batch, computed, signal } from '@preact/signals';
import type { CommandName, Payload, View } from '../../../shared/protocol/index.js';
import { Position, takeStep, type Move, type Side, type Step } from '../../../shared/rules/index.js';
import {
  isOnline,
  type Failure,
  type OnlineSession,
  type Reply,
  type Session,
  type Unanswered,
} from '../../session/session.js';
import { History } from '../history/history.js';
import { advance, continues, restart, timeRefunded, type GameState } from './game-state.js';

/** A smaller refund could be the network's delay. */
const NOTED_REFUND_MS = 3000;

/** A move that is on the board but in no view yet. */
interface PendingMove {
  readonly ply: number;
  readonly step: Step;
  /** False while it waits for the player's confirmation. */
  readonly sent: boolean;
}

/** What the player must be told has gone wrong. */
export interface Alerts {
  failed(code: Failure): void;
  /** With no code, the game went on without the move before any answer came. */
  moveTakenBack(code?: Failure): void;
  /** The message is back in the chat's field. */
  messageReturned(code?: Failure): void;
  /** The server no longer has turns that were on the board. */
  rewound(): void;
  /** A command was on its way when the page was closed, and the game shows no sign of it. */
  unconfirmed(): void;
}

/** One viewer's game: the state that a session's views add up to, and the move that the player has made since. */
export class GameController<S extends Session = Session> {
  /** Null until the first view. */
  readonly state = signal<GameState | null>(null);
  readonly pendingMove = signal<PendingMove | null>(null);
  readonly history = new History(
    computed(() => this.state.value?.start ?? Position.initial),
    computed(() => this.state.value?.steps ?? []),
  );
  /** The ply at which the server last gave back the time of an outage. */
  readonly refundedAtPly = signal<number | null>(null);
  private refundedMs = 0;
  /** The pending move, once the server has accepted it. */
  private accepted: PendingMove | null = null;

  constructor(
    readonly session: S,
    private readonly alerts: Alerts,
  ) {
    session.onView((view, first) => this.receive(view, first));
  }

  /** The session, if the game is on the server. */
  get server(): OnlineSession | null {
    return isOnline(this.session) ? this.session : null;
  }

  get connected(): boolean {
    return !this.server || this.server.connection.state.value === 'open';
  }

  /** The viewer's side; null for a spectator. */
  get side(): Side | null {
    const you = this.state.value?.view.you ?? 'spectator';
    return you === 'spectator' ? null : you;
  }

  /** Whether this side's moves are made at this screen. */
  plays(side: Side): boolean {
    return this.session.bothSides === true || side === this.side;
  }

  /** Sends a command, alerts the player if it fails, and returns whether it was accepted. */
  async send<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<boolean> {
    const reply = await this.session.send(name, payload);
    if (!reply.ok && !this.session.closed) this.alerts.failed(reply.error.code);
    return reply.ok;
  }

  /** Sends a chat message. One that is refused goes back into the field. */
  async say(message: Payload<'chat'>): Promise<void> {
    const reply = await this.session.send('chat', message);
    if (!reply.ok && !this.session.closed) this.returnMessage(message.text, reply.error.code);
  }

  async join(): Promise<boolean> {
    return this.server !== null && this.alertOnFailure(await this.server.join());
  }

  async followRematch(id: string): Promise<boolean> {
    return this.server !== null && this.alertOnFailure(await this.server.followRematch(id));
  }

  /** Puts a move on the board without sending it. */
  stageMove(move: Move): void {
    if (!this.state.value) return;
    const { view, position } = this.state.value;
    const step = takeStep(position, { move, throw: view.throw }, view.cards);
    this.pendingMove.value = { ply: view.ply, step, sent: false };
  }

  cancelMove(): void {
    if (this.pendingMove.value?.sent === false) this.pendingMove.value = null;
  }

  /** Sends the staged move. */
  async confirmMove(): Promise<void> {
    if (this.pendingMove.value?.sent !== false) return;
    await this.sendMove((this.pendingMove.value = { ...this.pendingMove.value, sent: true }));
  }

  private async sendMove(pending: PendingMove): Promise<void> {
    this.accepted = null;
    const reply = await this.session.send('move', { ply: pending.ply, move: pending.step.move });
    // An accepted move stays pending until the view that holds it arrives.
    if (reply.ok) this.accepted = pending;
    if (reply.ok || this.pendingMove.peek() !== pending || this.session.closed) return;
    this.pendingMove.value = null;
    this.alerts.moveTakenBack(reply.error.code);
  }

  private receive(view: View, first: boolean): void {
    const before = this.state.value;
    const state = (first ? restart : advance)(before, view, performance.now());
    if (!state) {
      this.server?.resync();
      return;
    }
    batch(() => {
      this.state.value = state;
      this.settlePendingMove(state, first);
      if (before && this.server) this.noteRefund(before, state, first);
      if (!before) {
        for (const command of this.server?.takeInherited() ?? []) this.resume(command, state);
      } else if (first && !continues(before, view)) {
        this.history.goTo(state.steps.length);
        // On this device it is a takeback.
        if (this.server) this.alerts.rewound();
      }
    });
  }

  /** Time may come back in small parts, which are added up over a turn. */
  private noteRefund(before: GameState, now: GameState, first: boolean): void {
    if (now.view.ply !== before.view.ply) this.refundedMs = 0;
    this.refundedMs += Math.max(0, timeRefunded(before, now, first));
    if (this.refundedMs > NOTED_REFUND_MS) this.refundedAtPly.value = now.view.ply;
  }

  private settlePendingMove({ view, position, steps }: GameState, first: boolean): void {
    const pending = this.pendingMove.value;
    if (!pending) return;
    const { ply, step, sent } = pending;
    if (view.phase === 'playing' && view.ply === ply && position.fen === step.before.fen) {
      // The server has accepted the move, and lost it since.
      if (first && pending === this.accepted) void this.sendMove(pending);
      return;
    }
    this.pendingMove.value = null;
    if (sent && steps[ply]?.move !== step.move) this.alerts.moveTakenBack();
  }

  /** Sends again, or reports, a command that was on its way when the page was last closed. */
  private resume(command: Unanswered, { view, steps }: GameState): void {
    const sameSeat = command.you === view.you;
    if (command.name === 'chat') {
      if (sameSeat) void this.say(command.payload);
      else this.returnMessage(command.payload.text);
    } else if (command.name === 'move') {
      const { ply, move } = command.payload;
      const open = sameSeat && view.ply === ply && view.fen === command.fen;
      const legal = open && view.moves.find((allowed) => allowed === move);
      if (legal) {
        this.stageMove(legal);
        void this.confirmMove();
      } else if (steps[ply]?.move !== move) {
        this.alerts.moveTakenBack();
      }
    } else if (['resign', 'abort', 'claim'].includes(command.name) && !view.result) {
      // The player may have reloaded to think better of it, so it is not sent again.
      this.alerts.unconfirmed();
    }
  }

  private returnMessage(text: string, code?: Failure): void {
    const draft = this.server?.draft;
    if (draft) draft.value = `${draft.value} ${text}`.trim();
    this.alerts.messageReturned(code);
  }

  private alertOnFailure(reply: Reply): boolean {
    if (!reply.ok) this.alerts.failed(reply.error.code);
    return reply.ok;
  }
}

/** What each part of the table is given. */
export interface TableProps<S extends Session = Session> {
  readonly controller: GameController<S>;
  readonly state: GameState;
}

export type OnlineProps = TableProps<OnlineSession>;
