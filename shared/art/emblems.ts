import { SHIELD } from './badges.js';
import { circle, GOLD, GULES, INK, IVORY, mapPoints, place, type Art, type Layer } from './drawing.js';

const square = (layers: Layer[]): Art => ({ width: 100, height: 100, layers });

/** A shape repeated around the middle of the box. */
const around = (d: string, times: number): string =>
  Array.from({ length: times }, (_, turn) => {
    const [sin, cos] = [Math.sin((2 * Math.PI * turn) / times), Math.cos((2 * Math.PI * turn) / times)];
    return mapPoints(d, (x, y) => [50 + (x - 50) * cos - (y - 50) * sin, 50 + (x - 50) * sin + (y - 50) * cos]);
  }).join(' ');

const CROWN_SHAPE = 'M20 80 L9 32 L33 50 L50 18 L67 50 L91 32 L80 80 Z';

export const CROWN = square([
  { d: CROWN_SHAPE, fill: GOLD, stroke: INK, width: 6 },
  { d: `${circle(10, 30, 7)} ${circle(50, 16, 8)} ${circle(90, 30, 7)}`, fill: IVORY, stroke: INK, width: 4.5 },
  { d: 'M50 52 L58 62 L50 72 L42 62 Z', fill: GULES },
]);

/** The mark of a king that is still hidden. */
export const SEAL = square([
  { d: circle(50, 50, 45), fill: GULES, stroke: IVORY, width: 7 },
  ...place([{ d: CROWN_SHAPE, fill: GOLD, stroke: GOLD, width: 6 }], 19, 17, 0.62),
]);

/** The cross of Toulouse, whose count fought at Muret. */
export const CROSS = square([
  { d: around('M50 50 L45.5 45.5 Q45 30 35 21 Q45 19 50 9 Q55 19 65 21 Q55 30 54.5 45.5 Z', 4), fill: GOLD },
  { d: around('M48.6 51 Q49 31 43.5 24 Q47.5 22 50 18 Q52.5 22 56.5 24 Q51 31 51.4 51 Z', 4), fill: GULES },
  { d: around(`${circle(50, 7, 4)} ${circle(33.5, 20, 4)} ${circle(66.5, 20, 4)}`, 4), fill: GOLD },
]);

/** The joker's face: a star with a ray for each file. */
export const JOKER = square([
  { d: around('M50 50 L42 31 L50 7 Z', 8), fill: GOLD, stroke: INK, width: 2 },
  { d: around('M50 50 L50 7 L58 31 Z', 8), fill: GULES, stroke: INK, width: 2 },
]);

export const CREST: Art = {
  width: 24,
  height: 28,
  layers: [{ d: SHIELD, fill: GULES, stroke: '#c9932a', width: 1.2 }, ...place(CROSS.layers, 3, 3.6, 0.18)],
};
