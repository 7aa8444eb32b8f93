/** What passes between a page and its worker. */
import type { Ack, View } from '../../shared/protocol/index.js';
import type { Command } from '../../shared/room/commands.js';
import type { Card, Side } from '../../shared/rules/index.js';
import type { Setup } from './setup.js';

export type Action =
  | Extract<Command, { type: 'resign' | 'abort' | 'draw' | 'tick' }>
  | { readonly type: 'choose'; readonly side: Side; readonly card: Card }
  /** It is refused unless the game is still at `revision`, where that is given. */
  | {
      readonly type: 'move';
      readonly side: Side;
      readonly ply: number;
      readonly move: string;
      readonly revision?: number;
    }
  | { readonly type: 'pause' | 'resume' | 'agree-draw' | 'take-back' };

/** A game as its page may know it. */
export interface ShownGame {
  readonly setup: Setup;
  /** With the whole log. Two people share a spectator's view. */
  readonly view: View;
  readonly paused: boolean;
  /** The computer's own view, while it has a move to make or a draw offer to answer. */
  readonly computerView: View | null;
}

export interface PastGame {
  readonly id: string;
  readonly playedAt: number;
  /** Null if it can't be read. */
  readonly view: View | null;
}

/** The latest past games, and how many there are in all. */
export interface PastPage {
  readonly games: readonly PastGame[];
  readonly total: number;
}

export interface Report {
  readonly answer: Ack;
  /** `unreadable` is a game that is damaged, or from a later release. */
  readonly game: ShownGame | 'unreadable' | null;
  readonly durable: boolean;
}
