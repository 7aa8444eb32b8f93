import { FILES, type Kind, type Name } from '../rules/types.js';
import { INK, IVORY, type Art } from './drawing.js';

export type File = (typeof FILES)[number];

/** Each starting file's heraldic colour, and the colour that is legible on it. */
export const TINCTURES: Readonly<Record<File, { name: string; field: string; letter: string }>> = {
  a: { name: 'gules', field: '#bd2630', letter: '#ffffff' },
  b: { name: 'azure', field: '#1f56b0', letter: '#ffffff' },
  c: { name: 'vert', field: '#1d7540', letter: '#ffffff' },
  d: { name: 'purpure', field: '#7b3596', letter: '#ffffff' },
  e: { name: 'or', field: '#f5cb42', letter: INK },
  f: { name: 'celeste', field: '#93d3f0', letter: INK },
  g: { name: 'tenné', field: '#f08a3c', letter: INK },
  h: { name: 'sable', field: '#26222a', letter: '#ffffff' },
};

/** Drawn as strokes, so that they look the same with any fonts. */
const LETTERS: Record<File, string> = {
  a: 'M8.4 8.6 C10.5 6.4 15.8 6.4 15.8 10.8 L15.8 18.2 M15.8 12 C12 11.8 7.8 12.4 7.8 15.4 C7.8 19.2 13.6 18.8 15.8 15.2',
  b: 'M8.4 5.2 L8.4 18.8 M8.4 12.4 C10.4 8.2 16.4 9 16.4 14.2 C16.4 19.6 10.4 20 8.4 16.2',
  c: 'M15.8 8.8 C13 5.8 7.6 7.4 7.6 12.8 C7.6 18.2 13 19.8 15.8 16.8',
  d: 'M15.6 5.2 L15.6 18.8 M15.6 12.4 C13.6 8.2 7.6 9 7.6 14.2 C7.6 19.6 13.6 20 15.6 16.2',
  e: 'M7.6 12.6 L16.4 12.6 C16.6 5.4 7.4 5.4 7.4 12.8 C7.4 18.4 12.8 19.4 15.8 17.2',
  f: 'M16 5.8 C13 4.8 11.2 6 11.2 9 L11.2 19.6 M8 11 L15.4 11',
  g: 'M15.8 6.2 L15.8 15.8 C15.8 20.6 11 20.8 8.8 19 M15.8 8.6 C13.8 4.8 7.8 5.4 7.8 10.4 C7.8 15.4 13.8 15.8 15.8 12',
  h: 'M8.4 5.2 L8.4 18.6 M8.4 12.8 C10 8.6 15.6 8.6 15.6 13 L15.6 18.6',
};

export const SHIELD = 'M1.6 1.6 L22.4 1.6 L22.4 13.5 C22.4 20.4 17.4 24.4 12 26.6 C6.6 24.4 1.6 20.4 1.6 13.5 Z';

const draw = (file: File): Art => ({
  width: 24,
  height: 28,
  layers: [
    { d: SHIELD, stroke: '#3b2f27', width: 2.8 },
    { d: SHIELD, fill: TINCTURES[file].field, stroke: IVORY, width: 1.2 },
    { d: LETTERS[file], stroke: TINCTURES[file].letter, width: 2.6 },
  ],
});

export const BADGES = Object.fromEntries(FILES.map((file) => [file, draw(file)])) as Record<File, Art>;

const STARTING_KINDS = { P: 'pawn', N: 'knight', B: 'bishop', R: 'rook', Q: 'queen', K: 'king' } as const;

export const fileOf = (name: Name): File => name.charAt(1) as File;

/** What the piece was at the start, which is what its card and its face show. */
export const kindOf = (name: Name): Kind => STARTING_KINDS[name.charAt(0) as keyof typeof STARTING_KINDS];
