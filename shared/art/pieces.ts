import { bySide, KINDS, type Kind, type Side } from '../rules/types.js';
import { circle, GOLD, INK, IVORY, mirror, type Art, type Layer } from './drawing.js';

interface Palette {
  readonly light: string;
  readonly shade: string;
  readonly outline: string;
  readonly detail: string;
}

const PALETTES: Record<Side, Palette> = {
  white: { light: IVORY, shade: '#ebdcb9', outline: INK, detail: INK },
  black: { light: '#474552', shade: '#2b2932', outline: '#121014', detail: '#eadfc6' },
};
const GILT = { light: GOLD, shade: '#c9932a' };
const OUTLINE = 3;

type Part = (palette: Palette) => Layer[];

/** A symmetric part, given as its right half from the axis and back to it. It is lit from the left, so its right half is shaded. */
const turned =
  (right: string): Part =>
  ({ light, shade, outline }) => [
    { d: `${mirror(right)} Z`, fill: light, stroke: light, width: 1 },
    { d: right, fill: shade },
    { d: `${right} ${mirror(right)}`, stroke: outline, width: OUTLINE },
  ];

const carved =
  (d: string, shaded = ''): Part =>
  ({ light, shade, outline }) => [
    { d, fill: light },
    ...(shaded ? [{ d: shaded, fill: shade }] : []),
    { d, stroke: outline, width: OUTLINE },
  ];

const gilt =
  (part: Part): Part =>
  (palette) =>
    part({ ...palette, ...GILT });

const line =
  (d: string, width = 2.6): Part =>
  ({ detail }) => [{ d, stroke: detail, width }];

const inlay =
  (d: string): Part =>
  ({ detail }) => [{ d, fill: detail }];

const foot = (reach: number) => turned(`M50 79 L${reach - 6} 79 Q${reach} 79 ${reach} 85 L${reach} 89 L50 89`);

const band = (top: number, reach: number) =>
  gilt(
    turned(
      `M50 ${top} L${reach - 3} ${top} C${reach + 1.5} ${top} ${reach + 1.5} ${top + 7.5} ${reach - 3} ${top + 7.5} L50 ${top + 7.5}`,
    ),
  );

const pearls = (...points: [number, number][]) => gilt(carved(points.map(([x, y]) => circle(x, y, 4.8)).join(' ')));

const PARTS: Record<Kind, readonly Part[]> = {
  pawn: [
    turned('M50 50 L59 50 C59 63 62 72 68 79 L50 79'),
    turned('M50 18 C58 18 64.5 24.5 64.5 32.5 C64.5 40.5 58 47 50 47'),
    band(45, 65.5),
    foot(73),
  ],
  knight: [
    gilt(
      carved(
        'M46 16 C56 10 64 14 66 19 C74 20 78 27 77 33 C83 38 83 46 80 50 C84 56 82 64 78 67 C80 72 77 78 71 79 L55 60 Z',
      ),
    ),
    carved(
      'M31 79 C30 66 42 61 47 48 C43 52 38 52 35 54 C32 56 31 61 26 61 C21 61 14 57 15 51 C16 46 23 38 26 31 C28 26 31 23 35 21 L35 9 L46 18 C66 20 74 44 70 79 Z',
      'M46 18 C66 20 74 44 70 79 L51 79 C53 66 64 44 46 18 Z',
    ),
    line('M47 48 C49 45 50 42 49.5 38'),
    inlay(`M31.5 36 Q34 30 40 31 Q38 37 31.5 36 Z ${circle(21.5, 51, 1.9)}`),
    foot(76),
  ],
  bishop: [
    turned('M50 68 L58 68 Q59 75 66 79 L50 79'),
    turned('M50 17 C61 25 71 36 71 48 C71 55 67 60 63 64 L50 64'),
    pearls([50, 13]),
    line('M50 34 L50 54 M42 42.5 L58 42.5', 4),
    band(62.5, 66),
    foot(76),
  ],
  rook: [
    turned('M50 38 L65 38 L69 79 L50 79'),
    turned('M50 14 L56 14 L56 23 L63.5 23 L63.5 14 L74 14 L74 31 L67 38 L50 38'),
    band(36, 69),
    inlay('M43 79 L43 66 Q43 59 50 55.5 Q57 59 57 66 L57 79 Z'),
    foot(77),
  ],
  queen: [
    turned('M50 16 L57.5 47 L69 21 L69 51 L86 33 C80 48 73 61 69 73 L50 73'),
    pearls([50, 13], [69.5, 18], [30.5, 18], [87, 30], [13, 30]),
    inlay('M50 54 L54.5 60.5 L50 67 L45.5 60.5 Z'),
    band(71.5, 71),
    foot(77),
  ],
  king: [
    gilt(turned('M50 5 L55 5 L53 13 L61 11 L61 21 L53 19 L55 30 L50 30')),
    turned('M50 40 C58 31 72 29 79 36 C88 46 77 60 69 73 L50 73'),
    turned('M50 28 C57 28 61 32 61 39 C61 49 57 61 56 73 L50 73'),
    inlay(`${circle(50, 41, 2.8)} ${circle(50, 51, 2.4)} ${circle(50, 60.5, 2)}`),
    band(71.5, 71),
    foot(77),
  ],
};

function draw(side: Side, kind: Kind): Art {
  return { width: 100, height: 100, layers: PARTS[kind].flatMap((part) => part(PALETTES[side])) };
}

/** The piece set, as `PIECES.white.knight`. */
export const PIECES = bySide(
  (side) => Object.fromEntries(KINDS.map((kind) => [kind, draw(side, kind)])) as Record<Kind, Art>,
);
