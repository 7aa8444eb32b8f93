/** Arrows and circles, and the commands that hold them in a PGN comment: `[%csl Ge4] [%cal Rb1c3,Ge2e4]`. */
import type { Square } from '../rules/index.js';

export const SHAPE_COLORS = ['green', 'red', 'blue', 'yellow'] as const;
export type ShapeColor = (typeof SHAPE_COLORS)[number];

/** An arrow, or a circle if both squares are the same. */
export interface Shape {
  readonly from: Square;
  readonly to: Square;
  readonly color: ShapeColor;
}

const isCircle = ({ from, to }: Shape): boolean => from === to;

/** The order of a PGN. */
const circlesFirst = (a: Shape, b: Shape): number => Number(isCircle(b)) - Number(isCircle(a));

/** Drawing a shape again removes it, or gives it the new colour. */
export function toggleShape(shapes: readonly Shape[], drawn: Shape): Shape[] {
  const same = shapes.find(({ from, to }) => from === drawn.from && to === drawn.to);
  const all = [...shapes.filter((shape) => shape !== same), ...(same?.color === drawn.color ? [] : [drawn])];
  return all.sort(circlesFirst);
}

const letterOf = (color: ShapeColor): string => color.charAt(0).toUpperCase();

export function writeShapes(shapes: readonly Shape[]): string[] {
  const circles = shapes.filter(isCircle).map(({ from, color }) => letterOf(color) + from);
  const arrows = shapes.filter((shape) => !isCircle(shape)).map(({ from, to, color }) => letterOf(color) + from + to);
  return Object.entries({ csl: circles, cal: arrows }).flatMap(([command, list]) =>
    list.length > 0 ? `[%${command} ${list.join(',')}]` : [],
  );
}

/** `earlier` and the shapes of a comment, one for each pair of squares. A colour that only other programs have becomes green. */
export function readShapes(comment: string, earlier: readonly Shape[]): Shape[] {
  const shapes = new Map(earlier.map((shape) => [shape.from + shape.to, shape]));
  for (const [, list = ''] of comment.replace(/\s/g, '').matchAll(/\[%c[as]l([^[\]]*)\]/gi)) {
    for (const [, letter, from = '', to = from] of list.toLowerCase().matchAll(/([a-z])([a-h][1-8])([a-h][1-8])?/g)) {
      const color = SHAPE_COLORS.find((name) => name[0] === letter) ?? 'green';
      shapes.set(from + to, { from: from as Square, to: to as Square, color });
    }
  }
  return [...shapes.values()].sort(circlesFirst);
}
