/** A diagram gives only a position and what to look at. Its marks come from the rules package. */
import { parseMove, Position, takeStep, unwrap } from '../../../shared/rules/index.js';
import type { Card, Move, Square, Throw } from '../../../shared/rules/index.js';
import { marksOf, showPosition, type Mark } from '../../../shared/art/squares.js';

export interface Diagram {
  readonly position: Position;
  readonly lastMove?: Move;
  /** The piece whose moves are marked. */
  readonly shown?: Square;
  readonly throw?: Throw;
}

const at = (placement: string, state = 'w -') => unwrap(Position.fromFen(`${placement} ${state} - 0 1`));

function after(before: Position, move: Move, black: Card | null = null): Diagram {
  return { position: takeStep(before, { move, throw: null }, { white: null, black }).after, lastMove: move };
}

const SMOTHERED = at('6rk/p5pp/8/6N1/8/8/5PPP/6K1');

export const DIAGRAMS = {
  pawn: { position: at('1k6/8/8/2p5/3P4/4n3/8/7K'), shown: 'd4' },
  knight: { position: at('1k6/8/3p4/5b2/3N4/8/8/4K3'), shown: 'd4' },
  bishop: { position: at('1k6/8/5n2/3p4/3B4/8/8/7K'), shown: 'd4' },
  rook: { position: at('1k6/3n4/8/4p3/3R4/8/8/7K'), shown: 'd4' },
  queen: { position: at('1k6/3n4/5p2/8/3Q4/8/8/7K'), shown: 'd4' },
  king: { position: at('6rk/6pp/1n6/8/3K4/8/8/8'), shown: 'd4' },
  check: { position: at('4r3/1k6/8/8/7n/8/8/4K3'), shown: 'e1' },
  passant: { ...after(at('1k6/3p4/8/4P3/8/8/8/7K', 'b -'), 'd7d5'), shown: 'e5' },
  castling: { position: at('6k1/5ppp/8/8/8/8/3PPPPP/3QK2R', 'w K'), shown: 'e1' },
  throw: { position: Position.initial, throw: ['Nb', 'Pe', 'Rh'] },
  pass: { position: Position.initial, throw: ['Ra', 'Bc', 'Rh'] },
  mate: after(SMOTHERED, 'g5f7'),
  heir: { ...after(SMOTHERED, 'g5f7', 'Pa'), shown: 'a7' },
  setup: { position: Position.initial },
} satisfies Record<string, Diagram>;

export function marksIn({ position, shown }: Diagram): Map<Square, Mark> {
  const { pieces, enPassant } = showPosition(position);
  return marksOf(shown ? position.reach(shown) : [], pieces, enPassant);
}

/** The pieces that the diagram's throw lets move. */
export const litIn = ({ position, throw: faces }: Diagram): Square[] =>
  faces ? [...new Set(position.moves(faces).flatMap((move) => parseMove(move)?.from ?? []))] : [];
