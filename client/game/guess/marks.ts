/** The pieces that the viewer suspects of being hidden kings. Marks stay in this browser, and are never sent anywhere. */
import { SIDES, type Card, type Position, type Side, type Square } from '../../../shared/rules/index.js';
import { randomHex } from '../../platform/random.js';
import { settings } from '../../platform/settings.js';
import { stored } from '../../platform/storage.js';
import type { TableProps } from '../state/controller.js';

export interface Mark {
  /** Names the guess in the player's progress, where nothing ties it to its game. */
  readonly id: string;
  readonly game: string;
  /** Whose card is guessed. */
  readonly side: Side;
  readonly card: Card;
  /** The number of the move at which this card was marked. */
  readonly since: number;
}

const KEPT = 200;

/** The newest first. */
const marks = stored<readonly Mark[]>('marks', [], (value) => Array.isArray(value) && value.every(Boolean));

export const markOf = (game: string, side: Side): Mark | undefined =>
  marks.value.find((mark) => mark.game === game && mark.side === side);

export function setMark(game: string, side: Side, card: Card | null, since: number): void {
  const old = markOf(game, side);
  if (old?.card === card) return;
  const mark = card ? [{ id: old?.id ?? randomHex().slice(0, 16), game, side, card, since }] : [];
  marks.value = [...mark, ...marks.value.filter((other) => other !== old)].slice(0, KEPT);
}

/** A guess can be made and changed for as long as the card lies face down. */
export const mayGuess = ({ state: { view } }: TableProps, side: Side): boolean =>
  view.phase === 'playing' && view.cards[side] === null;

/** Where the opponent may see the screen, a mark shows only in the dialog that sets it. */
export const showsMarks = ({ controller }: TableProps): boolean =>
  !controller.session.bothSides && (controller.side === null || settings.showSecret.value);

export function suspectsIn(table: TableProps, position: Position): Square[] {
  return SIDES.flatMap((side) => {
    const mark = showsMarks(table) && mayGuess(table, side) ? markOf(table.state.view.id, side) : undefined;
    return (mark && position.piece(side, mark.card)?.square) ?? [];
  });
}
