import { batch, computed, signal } from '@preact/signals';
import type { CommandName, Payload, View } from '../../../shared/protocol/index.js';
import { Position, takeStep, type Move, type Side, type Step } from '../../../shared/rules/index.js';
import type { Failure, Reply, Session } from '../../session/session.js';
import { History } from '../history/history.js';
import { advance, type GameState } from './game-state.js';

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
}

/** One viewer's game: the state that a session's views add up to, and the move that the player has made since. */
export class GameController {
  /** Null until the first view. */
  readonly state = signal<GameState | null>(null);
  readonly pendingMove = signal<PendingMove | null>(null);
  readonly history = new History(
    computed(() => this.state.value?.start ?? Position.initial),
    computed(() => this.state.value?.steps ?? []),
  );

  constructor(
    readonly session: Session,
    private readonly alerts: Alerts,
  ) {
    session.onView((view) => this.receive(view));
  }

  get online(): boolean {
    return this.session.connection.state.value === 'open';
  }

  /** The viewer's side; null for a spectator. */
  get side(): Side | null {
    const you = this.state.value?.view.you ?? 'spectator';
    return you === 'spectator' ? null : you;
  }

  /** Sends a command, alerts the player if it fails, and returns whether it was accepted. */
  async send<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<boolean> {
    const reply = await this.session.send(name, payload);
    if (!reply.ok && !this.session.closed) this.alerts.failed(reply.error.code);
    return reply.ok;
  }

  async join(): Promise<boolean> {
    return this.alertOnFailure(await this.session.join());
  }

  async followRematch(id: string): Promise<boolean> {
    return this.alertOnFailure(await this.session.followRematch(id));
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
    const pending = (this.pendingMove.value = { ...this.pendingMove.value, sent: true });
    const reply = await this.session.send('move', { ply: pending.ply, move: pending.step.move });
    // An accepted move stays pending until the view that holds it arrives.
    if (reply.ok || this.pendingMove.peek() !== pending || this.session.closed) return;
    this.pendingMove.value = null;
    this.alerts.moveTakenBack(reply.error.code);
  }

  private receive(view: View): void {
    const state = advance(this.state.value, view, performance.now());
    if (!state) {
      this.session.resync();
      return;
    }
    batch(() => {
      this.state.value = state;
      const pending = this.pendingMove.value;
      if (!pending || (state.view.ply === pending.ply && state.view.phase === 'playing')) return;
      this.pendingMove.value = null;
      if (pending.sent && state.steps[pending.ply]?.move !== pending.step.move) this.alerts.moveTakenBack();
    });
  }

  private alertOnFailure(reply: Reply): boolean {
    if (!reply.ok) this.alerts.failed(reply.error.code);
    return reply.ok;
  }
}

/** What each part of the table is given. */
export interface TableProps {
  readonly controller: GameController;
  readonly state: GameState;
}
