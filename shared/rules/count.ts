/** The count, which ends a tournament's unfinished games when its time is up. */
import type { Position } from './position.js';
import type { Step } from './step.js';
import { bySide, draw, win, type BySide, type Card, type Kind, type Result } from './types.js';

const WORTH: Readonly<Record<Kind, number>> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

export interface Tally {
  /** The king figure and the hidden king, crowned or not, as far as they are on the board. */
  readonly kings: number;
  readonly material: number;
}

export const tallyOf = (position: Position, cards: BySide<Card>): BySide<Tally> =>
  bySide((side) => {
    const pieces = position.pieces().filter((piece) => piece.side === side);
    return {
      kings: pieces.filter(({ kind, name }) => kind === 'king' || name === cards[side]).length,
      material: pieces.reduce((sum, { kind }) => sum + WORTH[kind], 0),
    };
  });

/** More kings win, and then more material. */
export function resultOfCount(position: Position, cards: BySide<Card>): Result {
  const { white, black } = tallyOf(position, cards);
  const lead = white.kings - black.kings || white.material - black.material;
  return lead === 0 ? draw('count') : win(lead > 0 ? 'white' : 'black', 'count');
}

/** The count waits after a capture or a check, so that nobody gains by snatching a guarded piece. */
export const delaysCount = ({ captured, check }: Pick<Step, 'captured' | 'check'>): boolean =>
  captured !== null || check;
