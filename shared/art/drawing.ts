/** Drawings are plain data, so that a page and a PDF can paint the same ones. */

/** An SVG path. Strokes have round caps and joins, and fills follow the non-zero rule. */
export interface Layer {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

/** Layers, from the bottom up, in a box whose corner is at 0,0. */
export interface Art {
  readonly width: number;
  readonly height: number;
  readonly layers: readonly Layer[];
}

export const INK = '#231b17';
export const IVORY = '#fffaec';
export const GOLD = '#e8b740';
export const GULES = '#a3242c';

/** Moves every point of a path made only of absolute `M`, `L`, `Q`, `C` and `Z`. */
export function mapPoints(d: string, move: (x: number, y: number) => readonly [number, number]): string {
  return d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) =>
    move(Number(x), Number(y))
      .map((value) => Math.round(value * 100) / 100)
      .join(' '),
  );
}

/** The other half of a shape that is symmetric in a box 100 wide. */
export const mirror = (d: string): string => mapPoints(d, (x, y) => [100 - x, y]);

export function circle(x: number, y: number, r: number): string {
  const unit = 'M0 -1 C.552 -1 1 -.552 1 0 C1 .552 .552 1 0 1 C-.552 1 -1 .552 -1 0 C-1 -.552 -.552 -1 0 -1 Z';
  return mapPoints(unit, (dx, dy) => [x + dx * r, y + dy * r]);
}

/** Layers scaled about the corner, then moved. */
export const place = (layers: readonly Layer[], left: number, top: number, scale: number): Layer[] =>
  layers.map((layer) => ({
    ...layer,
    d: mapPoints(layer.d, (x, y) => [left + x * scale, top + y * scale]),
    width: layer.width && layer.width * scale,
  }));
