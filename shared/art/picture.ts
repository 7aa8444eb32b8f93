/** A position with its two cards as one drawing: for links' previews, for sharing and for the GIF. */
import { bySide, opponent, Position, SIDES, SQUARES } from '../rules/index.js';
import type { BySide, Card, Move, Piece, Side } from '../rules/index.js';
import type { View } from '../protocol/index.js';
import { BADGES, fileOf, kindOf, TINCTURES } from './badges.js';
import { GOLD, GULES, IVORY, mapPoints, place, type Art, type Layer } from './drawing.js';
import { CROSS, CROWN } from './emblems.js';
import { PIECES } from './pieces.js';
import { lastMoveOf, placeOf, squaresOfMove } from './squares.js';

export interface Scene {
  readonly position: Position;
  readonly lastMove?: Move | undefined;
  /** Null lies face down. */
  readonly cards: BySide<Card | null>;
}

const COLOURS = { table: '#4a2b24', light: '#f0e5ca', dark: '#a2ab92', movedLight: '#ecd57c', movedDark: '#c5b95f' };

export function positionOf({ fen, names }: Pick<View, 'fen' | 'names'>): Position | null {
  const parsed = Position.fromFen(`${fen} ${names}`);
  return parsed.ok ? parsed.value : null;
}

/** The cards that anyone may see at a position of a game that goes on, whoever's view `cards` is from. */
export const crownedCards = (position: Position, cards: View['cards']): Scene['cards'] =>
  bySide((side) => (position.isCrowned(side) ? cards[side] : null));

/** A game's present position, as a spectator knows it. */
export function sceneOf(view: View): Scene | null {
  const position = positionOf(view);
  const cards = position && (view.result ? view.cards : crownedCards(position, view.cards));
  return position && cards && { position, cards, lastMove: lastMoveOf(view.log.turns) };
}

const box = (x: number, y: number, width: number, height: number, fill: string): Layer => ({
  d: `M${x} ${y} L${x + width} ${y} L${x + width} ${y + height} L${x} ${y + height} Z`,
  fill,
});

/** In a square of 100. */
const figure = ({ side, kind, name, crowned }: Piece): Layer[] => [
  ...place(PIECES[side][kind].layers, 2, 2, 0.92),
  ...(kind === kindOf(name) ? [] : place(PIECES[side].pawn.layers, -2, 60, 0.36)),
  ...place(BADGES[fileOf(name)].layers, 66, 60, 1.35),
  ...(crowned ? place(CROWN.layers, 1, 1, 0.36) : []),
];

/** In a square of 800. */
function board({ position, lastMove }: Scene, orientation: Side): Layer[] {
  const pieces = position.pieces();
  const moved = lastMove ? squaresOfMove(lastMove, pieces) : [];
  const squares = SQUARES.map((square) => {
    const { x, y } = placeOf(square, orientation);
    const [light, dark] = moved.includes(square)
      ? [COLOURS.movedLight, COLOURS.movedDark]
      : [COLOURS.light, COLOURS.dark];
    return box(100 * x, 100 * y, 100, 100, (x + y) % 2 === 0 ? light : dark);
  });
  const figures = pieces.flatMap((piece) => {
    const { x, y } = placeOf(piece.square, orientation);
    return place(figure(piece), 100 * x, 100 * y, 1);
  });
  return [...squares, ...figures];
}

/** In a box of 100 by 140. `open` is how much of its width shows as it turns over. */
function card(side: Side, name: Card | null, open = 1): Layer[] {
  const ground = {
    ...box(3, 3, 94, 134, name ? TINCTURES[fileOf(name)].field : GULES),
    stroke: name ? IVORY : GOLD,
    width: 5,
  };
  const face = name
    ? [
        box(12, 36, 76, 88, COLOURS.light),
        ...place(PIECES[side][kindOf(name)].layers, 12, 42, 0.76),
        ...place(BADGES[fileOf(name)].layers, 10, 7, 0.95),
      ]
    : place(CROSS.layers, 12, 32, 0.76);
  return [ground, ...face].map((layer) => ({ ...layer, d: mapPoints(layer.d, (x, y) => [50 + (x - 50) * open, y]) }));
}

/** In the shape that chat apps show beside a link: White's card, the board and Black's card. */
export function widePicture(scene: Scene): Art {
  const cards = SIDES.flatMap((side) => place(card(side, scene.cards[side]), side === 'white' ? 55 : 945, 175, 2));
  const layers = [box(0, 0, 1200, 630, COLOURS.table), ...place(board(scene, 'white'), 312, 27, 0.72), ...cards];
  return { width: 1200, height: 630, layers };
}

/** The height of the bars above and below the board of a tall picture. Their left is free for the players' names. */
export const BAR_HEIGHT = 60;

export function tallPicture(scene: Scene, orientation: Side): Art {
  const cards = [opponent(orientation), orientation].flatMap((side, row) =>
    place(card(side, scene.cards[side]), 436, 5 + row * (480 + BAR_HEIGHT), 0.36),
  );
  const height = 480 + 2 * BAR_HEIGHT;
  const layers = [
    box(0, 0, 480, height, COLOURS.table),
    ...place(board(scene, orientation), 0, BAR_HEIGHT, 0.6),
    ...cards,
  ];
  return { width: 480, height, layers };
}

/** A tall picture with both cards held up over the board. `turn` runs from -1, face down, to 1, face up. */
export function revealPicture(scene: Scene, orientation: Side, turn: number): Art {
  const cards = turn < 0 ? { white: null, black: null } : scene.cards;
  const picture = tallPicture({ ...scene, cards }, orientation);
  const held = SIDES.flatMap((side, column) =>
    place(card(side, cards[side], Math.abs(turn)), 65 + 200 * column, 195, 1.5),
  );
  return { ...picture, layers: [...picture.layers, box(0, BAR_HEIGHT, 480, 480, '#1a100c99'), ...held] };
}
