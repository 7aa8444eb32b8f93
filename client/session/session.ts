/**
 * A game as the table sees it: views come in and commands go out. The table knows nothing else of where the game runs.
 *
 *     const session: Session = new SocketSession(id, token);
 *     session.onView((view) => console.log(view.fen));
 *     const answer = await session.send('move', { ply: 0, move: 'e2e4' });
 */
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Outcome, Refused } from '../../shared/common/outcome.js';
import type {
  ChatMessage,
  CommandName,
  ErrorCode,
  Payload,
  Presence,
  View,
  Viewer,
} from '../../shared/protocol/index.js';

/** A refusal's code, or `network` when no answer came. */
export type Failure = ErrorCode | 'network';
export type Answer<T> = Outcome<T, Failure>;
export type Reply = { readonly ok: true } | Refused<Failure>;

/** A command that has had no answer, with the viewer who gave it and the position at the time. */
export type Unanswered = { readonly you: Viewer; readonly fen: string } & (
  | { readonly name: 'move'; readonly payload: Payload<'move'> }
  | { readonly name: 'chat'; readonly payload: Payload<'chat'> }
  | { readonly name: Exclude<CommandName, 'move' | 'chat'>; readonly payload: object }
);

export type ViewListener = (view: View, first: boolean) => void;

export interface ConnectionStatus {
  readonly state: ReadonlySignal<'connecting' | 'open' | 'lost'>;
  /** Whether the last attempt was refused because too many are connected. It will be retried. */
  readonly crowded: ReadonlySignal<boolean>;
  /** Set once the connection has been refused for good. */
  readonly refusal: ReadonlySignal<ErrorCode | null>;
}

export interface GameLinks {
  /** Opens the game for anyone, to join or to watch. */
  readonly share: string;
  /** Downloads the game's record. */
  readonly record: string;
}

export interface Session {
  readonly id: string;
  /** Whether both sides are played at this screen. Its views are then a spectator's, so they hold no secret. */
  readonly bothSides?: boolean;
  /** True once `close` has taken effect, or after a refusal for good. */
  readonly closed: boolean;

  /**
   * Call it as soon as the session is made. Each connection's `first` view holds every turn, and overrules all before
   * it. Later ones may hold only new turns.
   */
  onView(listener: ViewListener): void;
  /**
   * Never rejects, and retries until the outcome is known. While the connection is down, only a move, a choice of card
   * or a chat message waits for it; any other command fails unsent.
   */
  send<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<Reply>;
  /** Takes effect once the commands on their way have been answered, or a new session has inherited them. */
  close(): void;
}

/** A game on the server, which has an address, company and a connection that can fail. */
export interface OnlineSession extends Session {
  readonly links: GameLinks;
  readonly connection: ConnectionStatus;
  readonly presence: ReadonlySignal<Presence | null>;
  /** The viewer's channel, oldest first. Null until its history has arrived. */
  readonly chat: ReadonlySignal<readonly ChatMessage[] | null>;
  /** The chat message being written. It outlasts a reload. */
  readonly draft: Signal<string>;
  /** The commands that are on their way, oldest first. */
  readonly unanswered: ReadonlySignal<readonly Unanswered[]>;
  /** Whether `join` was called, perhaps before a reload, and has had no answer. */
  readonly joinPending: boolean;

  /** Hands over, once, the commands that this tab's previous session of the game left unanswered. */
  takeInherited(): readonly Unanswered[];
  /** Asks for a view that holds every turn. */
  resync(): void;
  /** Takes the free seat. On success the route replaces this session with the player's. */
  join(): Promise<Reply>;
  /** Opens the agreed rematch, taking the viewer's seat in it if they have one. */
  followRematch(id: string): Promise<Reply>;
}

export const isOnline = (session: Session): session is OnlineSession => 'connection' in session;
