import { Position, unwrap } from '../../shared/rules/index.js';

/** A position from a drawing with White at the bottom. `rest` is the FEN after the board. */
export function diagram(drawing, rest = 'w - - 0 1') {
  const ranks = drawing.trim().split('\n');
  const placement = ranks.map((rank) => rank.replaceAll(' ', '').replace(/\.+/g, (dots) => dots.length)).join('/');
  return unwrap(Position.fromFen(`${placement} ${rest}`));
}
