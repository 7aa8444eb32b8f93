import type { Side, Square } from '../../shared/rules/index.js';
import { placeOf, rowsOf, squareAt } from '../../shared/art/squares.js';
import { keyOf } from '../ui/keyboard.js';
import type { Selection } from './useSelection.js';

/** Does what a key means on a square. Returns where the focus goes, or null if the key is not the board's. */
export function pressKey(event: KeyboardEvent, square: Square, orientation: Side, selection: Selection): Square | null {
  const { x, y } = placeOf(square, orientation);
  const at = (column: number, row: number) => squareAt(column, row, orientation) ?? square;
  switch (keyOf(event)) {
    case 'ArrowLeft':
      return at(x - 1, y);
    case 'ArrowRight':
      return at(x + 1, y);
    case 'ArrowUp':
      return at(x, y - 1);
    case 'ArrowDown':
      return at(x, y + 1);
    case 'Home':
      return at(0, y);
    case 'End':
      return at(7, y);
    case 'Enter':
    case ' ':
      if (!event.repeat) selection.touch(square);
      return square;
    case 'n': {
      const squares = rowsOf(orientation).flat();
      const onward = [...squares.slice(y * 8 + x + 1), ...squares];
      return onward.find(selection.looking ? selection.canMove : selection.isTarget) ?? square;
    }
    default:
      return null;
  }
}
