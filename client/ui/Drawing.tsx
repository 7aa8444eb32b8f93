import { useMemo } from 'preact/hooks';
import type { Art } from '../content/art/drawing.js';

/** Paints a drawing. It is hidden from screen readers, so its parent supplies the label. */
export function Drawing({ art, class: name }: { art: Art; class?: string }) {
  // A dragged piece redraws the board many times a second, and its hundreds of paths need no comparing.
  const paths = useMemo(
    () =>
      art.layers.map(({ d, fill = 'none', stroke, width }, index) => (
        <path key={index} d={d} fill={fill} stroke={stroke} stroke-width={width} />
      )),
    [art],
  );
  return (
    <svg
      class={name}
      viewBox={`0 0 ${art.width} ${art.height}`}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {paths}
    </svg>
  );
}
