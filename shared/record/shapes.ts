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
