/** A game as a picture or a GIF. Both show what a spectator knows, also when a player makes them. */
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { IVORY, type Art } from '../../../shared/art/drawing.js';
import { BAR_HEIGHT, crownedCards, revealPicture, tallPicture, type Scene } from '../../../shared/art/picture.js';
import { lastMoveOf } from '../../../shared/art/squares.js';
import { required } from '../../../shared/common/required.js';
import { opponent, type Side } from '../../../shared/rules/index.js';
import { game } from '../../content/locales/game/index.js';
import { playerName } from '../../content/words.js';
import type { GameState } from '../state/game-state.js';

const DELAY_MS = { move: 700, turning: 70, last: 4000 };
/** A longer game's GIF has its last turns only. */
const MAX_TURNS = 400;
const TURNS_OF_CARD = [-1, -0.7, -0.3, 0.3, 0.7, 1];
/** The last index of the palette stands for a pixel that stays as it was. */
const UNCHANGED = 255;

function sceneAt({ view, start, steps }: GameState, ply: number): Scene {
  const position = steps[ply - 1]?.after ?? start;
  return { position, lastMove: lastMoveOf(steps.slice(0, ply)), cards: crownedCards(position, view.cards) };
}

const finalScene = (state: GameState): Scene => ({ ...sceneAt(state, state.steps.length), cards: state.view.cards });

function paint(
  { width, height, layers }: Art,
  { view }: GameState,
  orientation: Side,
  scale = 1,
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  const context = required(canvas.getContext('2d', { willReadFrequently: true }));
  context.scale(scale, scale);
  context.lineCap = context.lineJoin = 'round';
  for (const { d, fill, stroke, width: line = 1 } of layers) {
    const path = new Path2D(d);
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: line });
    if (fill) context.fill(path);
    if (stroke) context.stroke(path);
  }
  Object.assign(context, { fillStyle: IVORY, font: '700 26px Alegreya, serif', textBaseline: 'middle' });
  [opponent(orientation), orientation].forEach((side, row) => {
    const y = row === 0 ? BAR_HEIGHT / 2 : height - BAR_HEIGHT / 2;
    context.fillText(playerName(view.players[side]) ?? game(side), 12, y, width - 70);
  });
  return context;
}

/** The position after `ply` turns. */
export function pngOf(state: GameState, ply: number, orientation: Side): Promise<Blob | null> {
  const scene = state.view.result && ply === state.steps.length ? finalScene(state) : sceneAt(state, ply);
  return new Promise((resolve) => paint(tallPicture(scene, orientation), state, orientation, 2).canvas.toBlob(resolve));
}

export async function gifOf(state: GameState, orientation: Side): Promise<Blob> {
  const { steps, view } = state;
  const plies = [0, ...steps.flatMap(({ piece }, ply) => (piece ? ply + 1 : []))].slice(-MAX_TURNS);
  const frames = [
    ...plies.map((ply) => ({ art: () => tallPicture(sceneAt(state, ply), orientation), delay: DELAY_MS.move })),
    ...(view.result ? TURNS_OF_CARD : []).map((turn) => ({
      art: () =>
        turn < 0
          ? revealPicture(sceneAt(state, steps.length), orientation, turn)
          : revealPicture(finalScene(state), orientation, turn),
      delay: turn === -1 ? DELAY_MS.move : DELAY_MS.turning,
    })),
  ];
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const [index, { art, delay }] of frames.entries()) {
    const context = paint(art(), state, orientation);
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const palette = quantize(data, UNCHANGED);
    const pixels = new Uint32Array(data.buffer);
    const indices = applyPalette(data, palette).map((colour, at) => (pixels[at] === before?.[at] ? UNCHANGED : colour));
    while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
    const shownFor = index === frames.length - 1 ? DELAY_MS.last : delay;
    gif.writeFrame(indices, width, height, {
      palette,
      delay: shownFor,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
    // The game may be going on beside it.
    await new Promise((resolve) => setTimeout(resolve));
  }
  gif.finish();
  return new Blob([gif.bytes()]);
}
