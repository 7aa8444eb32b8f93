import { SIDES, type Piece, type Side } from '../../../shared/rules/index.js';
import type { Translate } from '../../platform/translation.js';
import type gameEn from '../locales/game/en.js';
import type rulesEn from '../locales/rules/en.js';
import { marksIn, type Diagram } from './diagrams.js';

/** The catalogues that the book is written with, in one language. */
export interface Words {
  readonly rules: Translate<typeof rulesEn>;
  readonly game: Translate<typeof gameEn>;
}

/** A diagram for someone who can't see it: what stands where, and all that is marked. */
export function describe(diagram: Diagram, { rules, game }: Words): string {
  const name = ({ kind, square, crowned }: Piece) => {
    const piece = `${game(`kind.${kind}`)} ${square}`;
    return crowned ? game('piece.crowned', { piece }) : piece;
  };
  const army = (side: Side) => {
    const pieces = diagram.position.pieces().filter((piece) => piece.side === side);
    return rules('alt.pieces', { side: game(side), pieces: pieces.map(name).join(', ') });
  };
  const marks = [...marksIn(diagram)];
  const marked = (['quiet', 'capture', 'castle'] as const).flatMap((kind) => {
    const squares = marks.flatMap(([square, mark]) => (mark === kind ? square : [])).sort();
    return squares.length > 0 ? rules(`alt.${kind}`, { from: diagram.shown ?? '', squares: squares.join(', ') }) : [];
  });
  return [...SIDES.map(army), ...marked].join(' ');
}
