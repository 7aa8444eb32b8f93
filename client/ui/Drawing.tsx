import { useCallback } from 'preact/hooks';
import type { Art, Layer } from '../../shared/art/drawing.js';

function pathOf({ d, fill = 'none', stroke, width }: Layer): SVGPathElement {
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  path.setAttribute('d', d);
  path.setAttribute('fill', fill);
  if (stroke) path.setAttribute('stroke', stroke);
  if (width) path.setAttribute('stroke-width', String(width));
  return path;
}

const originals = new WeakMap<Art, DocumentFragment>();

/** A table has thousands of paths, and copying them is much quicker than having Preact build and compare each. */
function pathsOf(art: Art): Node {
  let original = originals.get(art);
  if (!original) {
    originals.set(art, (original = new DocumentFragment()));
    original.append(...art.layers.map(pathOf));
  }
  return original.cloneNode(true);
}

/** Paints a drawing. It is hidden from screen readers, so its parent supplies the label. */
export function Drawing({ art, class: name }: { art: Art; class?: string }) {
  const paint = useCallback((svg: SVGSVGElement | null) => svg?.replaceChildren(pathsOf(art)), [art]);
  return (
    <svg
      ref={paint}
      class={name}
      viewBox={`0 0 ${art.width} ${art.height}`}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    />
  );
}
