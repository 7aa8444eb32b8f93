import { parseMove, type Move, type Piece, type Square } from '../../shared/rules/index.js';

export type Mark = 'quiet' | 'capture' | 'castle';

/** How each square that a piece's moves lead to is marked. */
export function marksOf(moves: readonly Move[], pieces: readonly Piece[], enPassant?: Square | null) {
  const marks = new Map<Square, Mark>();
  for (const { from, to } of moves.flatMap((move) => parseMove(move) ?? [])) {
    const mover = pieces.find(({ square }) => square === from);
    const there = pieces.find(({ square }) => square === to);
    const diagonal = from[0] !== to[0] && from[1] !== to[1];
    const skipper = to[1] === '3' ? 'white' : 'black';
    const passing = to === enPassant && diagonal && mover?.kind === 'pawn' && mover.side !== skipper;
    if (there) marks.set(to, there.side === mover?.side ? 'castle' : 'capture');
    else marks.set(to, passing ? 'capture' : 'quiet');
  }
  return marks;
}
