import { PASS, type Kind, type Move, type Piece, type Square } from './types.js';

export type Promotion = Exclude<Kind, 'pawn' | 'king'>;

export interface MoveParts {
  readonly from: Square;
  readonly to: Square;
  readonly promotion: Promotion | null;
}

/** Any move in the notation, legal or not, and `pass`. */
export const MOVE_PATTERN = /^(?:[a-h][1-8][a-h][1-8][qrbn]?|pass)$/;

const PROMOTIONS: Partial<Record<string, Promotion>> = { q: 'queen', r: 'rook', b: 'bishop', n: 'knight' };

/** The letters of written moves, as PGN has them. */
export const PIECE_LETTERS: Readonly<Record<Kind, string>> = {
  pawn: '',
  knight: 'N',
  bishop: 'B',
  rook: 'R',
  queen: 'Q',
  king: 'K',
};

/** The parts of `e2e4` or `a7b8n`; null for a pass, and for text that is not a move. */
export function parseMove(move: Move): MoveParts | null {
  if (move === PASS || !MOVE_PATTERN.test(move)) return null;
  return {
    from: move.slice(0, 2) as Square,
    to: move.slice(2, 4) as Square,
    promotion: PROMOTIONS[move.charAt(4)] ?? null,
  };
}

/** What a move did, as far as its written form says. */
export interface MoveEffects {
  readonly move: Move;
  /** The piece that moved, as it stood before; null for a pass. */
  readonly piece: Piece | null;
  readonly captured: Piece | null;
  readonly castling: 'short' | 'long' | null;
  /** Whether the move gave check, or checkmate, to the piece that was royal when it was made. */
  readonly check: boolean;
  readonly mate: boolean;
}

/** Long algebraic: `e2-e4`, `Nb1xc3+`, `a7-b8=N`, `O-O`, or `--` for a pass. */
export function writeMove(step: MoveEffects, letters = PIECE_LETTERS): string {
  const parts = parseMove(step.move);
  if (!parts || !step.piece) return '--';
  const mark = step.mate ? '#' : step.check ? '+' : '';
  if (step.castling) return (step.castling === 'short' ? 'O-O' : 'O-O-O') + mark;
  const promotion = parts.promotion ? `=${letters[parts.promotion]}` : '';
  return `${letters[step.piece.kind]}${parts.from}${step.captured ? 'x' : '-'}${parts.to}${promotion}${mark}`;
}
