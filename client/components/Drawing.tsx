import type { Art } from '../art/drawing.js';

/** Paints a drawing. It is decoration: whatever holds it says what it means. */
export function Drawing({ art, class: name }: { art: Art; class?: string }) {
  return (
    <svg
      class={name}
      viewBox={`0 0 ${art.width} ${art.height}`}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {art.layers.map(({ d, fill = 'none', stroke, width }, index) => (
        <path key={index} d={d} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </svg>
  );
}
