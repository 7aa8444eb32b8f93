import { signal } from '@preact/signals';
import { SIDES, type BySide, type Card, type Position, type Square } from '../../shared/rules/index.js';

/** The replay's switch. It begins off, so that a game can be watched as its players saw it. */
export const markKings = signal(false);

export const hiddenKings = (position: Position, cards: BySide<Card | null>): Square[] =>
  SIDES.flatMap((side) => (cards[side] && position.piece(side, cards[side])?.square) ?? []);
