/**
 * A game as the table sees it: views come in and commands go out. The table knows nothing else of where the game runs.
 *
 *     const session: Session = new SocketSession(id, token);
 *     session.onView((view) => console.log(view.fen));
 *     const answer = await session.send('move', { ply: 0, move: 'e2e4' });
 */
import type { ReadonlySignal } from '@preact/signals';
import type { Outcome, Refused } from '../../shared/common/outcome.js';
import type { ChatMessage, CommandName, ErrorCode, Payload, Presence, View } from '../../shared/protocol/index.js';

/** A refusal's code, or `network` when no answer came. */
export type Failure = ErrorCode | 'network';
export type Answer<T> = Outcome<T, Failure>;
export type Reply = { readonly ok: true } | Refused<Failure>;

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
  /** Private: it gives the viewer's seat to whoever opens it. Null for a spectator. */
  readonly recovery: string | null;
}

export interface Session {
  readonly id: string;
  readonly links: GameLinks;
  readonly connection: ConnectionStatus;
  readonly presence: ReadonlySignal<Presence | null>;
  /** The viewer's channel, oldest first. Null until its history has arrived. */
  readonly chat: ReadonlySignal<readonly ChatMessage[] | null>;
  /** Whether `join` was called, perhaps before a reload, and has had no answer. */
  readonly joinPending: boolean;
  /** True after `close`, or a refusal for good. */
  readonly closed: boolean;

  /** Call it as soon as the session is made. The first view holds every turn, and later ones may hold only new turns. */
  onView(listener: (view: View) => void): void;
  /** Asks for a view that holds every turn. */
  resync(): void;
  /** Never rejects. A move, a choice of card or a chat message is retried until it is answered. */
  send<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<Reply>;
  /** Takes the free seat. On success the route replaces this session with the player's. */
  join(): Promise<Reply>;
  /** Opens the agreed rematch, taking the viewer's seat in it if they have one. */
  followRematch(id: string): Promise<Reply>;
  close(): void;
}
