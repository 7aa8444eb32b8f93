/** Runs in the painter's thread. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Art } from '../../shared/art/drawing.js';
import { positionOf, widePicture, type Scene } from '../../shared/art/picture.js';
import { required } from '../../shared/common/required.js';

/** A scene as plain data. */
export type Job = Omit<Scene, 'position'> & { readonly fen: string; readonly names: string };

await initWasm(readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));

/** A drawing has no user's text, so nothing here needs escaping. */
function svgOf({ width, height, layers }: Art): string {
  const paths = layers.map(
    ({ d, fill = 'none', stroke = 'none', width: line = 1 }) =>
      `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${line}"/>`,
  );
  const style = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${style}>${paths.join('')}</svg>`;
}

export default function paint(job: Job): Uint8Array {
  const drawing = new Resvg(svgOf(widePicture({ ...job, position: required(positionOf(job)) })));
  const image = drawing.render();
  const png = image.asPng();
  image.free();
  drawing.free();
  return png;
}
