import { circle, GOLD, GULES, INK, IVORY, type Art, type Layer } from '../../../shared/art/drawing.js';
import type { Standing } from './book.js';

const seal = (fill: string, ...layers: Layer[]): Art => ({
  width: 24,
  height: 24,
  layers: [{ d: circle(12, 12, 12), fill }, ...layers],
});

/** A book, a quill and a house: the standings differ in shape as well as in colour. */
export const SEALS: Readonly<Record<Standing, Art>> = {
  text: seal(GULES, {
    d: 'M11.3 8.4 C9.5 7 7 6.8 5 7.2 L5 16 C7 15.6 9.5 15.8 11.3 17.2 Z M12.7 8.4 C14.5 7 17 6.8 19 7.2 L19 16 C17 15.6 14.5 15.8 12.7 17.2 Z',
    fill: IVORY,
  }),
  notes: seal(
    '#1f56b0',
    { d: 'M18 5.5 C11 5.8 8 10 8.4 15.4 C14 16 17.6 12 18 5.5 Z', fill: IVORY },
    { d: 'M6.2 18.2 L10 13.8', stroke: IVORY, width: 1.5 },
    { d: 'M10.2 13.6 L14.4 9.2', stroke: '#1f56b0', width: 0.9 },
  ),
  house: seal(GOLD, {
    d: 'M12 4.8 L19.4 11.8 L17 11.8 L17 17.8 L13.6 17.8 L13.6 13.4 L10.4 13.4 L10.4 17.8 L7 17.8 L7 11.8 L4.6 11.8 Z',
    fill: INK,
  }),
};
