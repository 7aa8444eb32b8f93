import type { ComponentChildren } from 'preact';
import type { Side } from '../../../shared/rules/index.js';

/** What a game on this device or in a tournament adds to the table, or puts in place of its parts. */
export interface TableSlots {
  /** The side at the bottom until the board is flipped. By default, the viewer's. */
  readonly bottom?: Side;
  /** In place of the card in a player's bar, which it is given. */
  readonly card?: (side: Side, card: ComponentChildren) => ComponentChildren;
  /** Lies over the board. */
  readonly cover?: ComponentChildren;
  /** Drawn over the pieces, such as an arrow. */
  readonly layer?: ComponentChildren;
  /** Comes before the tray's notes. */
  readonly note?: ComponentChildren;
  /** In place of offering a draw and resigning. It stays when the game is over. */
  readonly actions?: ComponentChildren;
  /** In place of the rematch and the way to a new game. */
  readonly next?: ComponentChildren;
  /** The game's record, by which a game with no address is opened for review. */
  readonly record?: () => string;
  /** Before play: above the choice of a card, and in place of the row with the button that aborts. */
  readonly heading?: ComponentChildren;
  readonly footer?: ComponentChildren;
  /** In place of the reveal's sentence on why the game ended. */
  readonly why?: string;
  /** The first of the panels around the table. */
  readonly context?: ComponentChildren;
  /** In place of the links and the chat. */
  readonly about?: ComponentChildren;
}
