import './shapes.css';
import type { Shape, ShapeColor } from '../../shared/record/shapes.js';
import { parseMove, type Move, type Square } from '../../shared/rules/index.js';
import { placeOf } from '../../shared/art/squares.js';

/** A `faint` shape is a suggestion beside stronger ones. */
export type BoardShape = Shape & { readonly faint?: boolean };

/** The arrow of a move. A pass has none. */
export function arrowOf(move: Move, color: ShapeColor = 'green', faint = false): BoardShape[] {
  const parts = parseMove(move);
  return parts ? [{ from: parts.from, to: parts.to, color, faint }] : [];
}

export const circleOn = (square: Square, color: ShapeColor = 'green'): BoardShape => ({
  from: square,
  to: square,
  color,
});

/**
 * Arrows and circles, as a layer of the board, which turns with it. Only pages that draw any load this:
 *
 *     <Board {...props}>
 *       <Shapes shapes={[...arrowOf('e2e4'), circleOn('d5', 'red')]} />
 *     </Board>
 *
 * Screen readers skip the layer, so say in words what it shows.
 */
export function Shapes({ shapes }: { readonly shapes: readonly BoardShape[] }) {
  return (
    <svg class="shapes" viewBox="-0.5 -0.5 8 8" aria-hidden="true">
      {shapes.map(({ from, to, color, faint }) => {
        const [start, end] = [placeOf(from, 'white'), placeOf(to, 'white')];
        const look = { class: faint ? `${color} faint` : color, 'data-shape': from === to ? from : from + to };
        if (from === to) return <circle {...look} cx={start.x} cy={start.y} r={0.45} />;
        const [dx, dy] = [end.x - start.x, end.y - start.y];
        const transform = `translate(${start.x} ${start.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
        return <path {...look} transform={transform} d={arrowOutline(Math.hypot(dx, dy))} />;
      })}
    </svg>
  );
}

/** In squares, pointing right. It starts off the centre, so that the piece stays in sight. */
const arrowOutline = (length: number): string =>
  `M0.25 -0.09H${length - 0.45}V-0.27L${length - 0.03} 0L${length - 0.45} 0.27V0.09H0.25Z`;
