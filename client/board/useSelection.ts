import { useState } from 'preact/hooks';
import type { Move, Square } from '../../shared/rules/index.js';
import { marksOf } from '../../shared/art/squares.js';
import type { BoardProps } from './types.js';

interface Selected {
  readonly square: Square;
  /** The moves among which a promotion is being chosen. */
  readonly promotions: readonly Move[] | null;
  /** The piece that was selected: the selection ends when it leaves the square. */
  readonly pieceId: string;
  /** Whether it was picked up to be moved. One that was touched only to see its reach never comes into the hand. */
  readonly inHand: boolean;
}

/** The selected piece, and what touching a square does next, whether by pointer or by keyboard. */
export function useSelection({ pieces, moves = [], reach, enPassant, shown = null, onMove, onPick }: BoardProps) {
  const [state, setState] = useState<Selected | null>(null);
  const pieceIdOn = (square: Square) => {
    const piece = pieces.find((candidate) => candidate.square === square);
    return piece && piece.side + piece.name;
  };
  const movesFrom = (square: Square) => moves.filter((move) => move.startsWith(square));
  const canMove = (square: Square) => movesFrom(square).length > 0;

  const holds = state && pieceIdOn(state.square) === state.pieceId && canMove(state.square) === state.inHand;
  const current = holds ? state : null;
  if (state && !current) setState(null);
  const selected = current?.square ?? shown;
  const playable = selected ? movesFrom(selected) : [];
  const marked = selected && playable.length === 0 ? (reach?.(selected) ?? []) : playable;
  const movesTo = (square: Square) => playable.filter((move) => move.startsWith(square, 2));

  const select = (square: Square | null) => {
    const pieceId = square && pieceIdOn(square);
    setState(square && pieceId ? { square, pieceId, inHand: canMove(square), promotions: null } : null);
  };

  const play = (move: Move) => {
    setState(null);
    onMove?.(move);
  };

  const moveTo = (square: Square): boolean => {
    const [move, ...others] = movesTo(square);
    if (!move || !selected) return false;
    if (others.length === 0) play(move);
    else
      setState({ square: selected, pieceId: pieceIdOn(selected) ?? '', inHand: true, promotions: [move, ...others] });
    return true;
  };

  return {
    selected,
    /** Whether the player selected the piece, rather than its being `shown`. */
    touched: current !== null,
    /** Whether the marks only show a reach, and lead to no move. */
    looking: playable.length === 0,
    marks: marksOf(marked, pieces, enPassant),
    promotions: current?.promotions?.every((move) => moves.includes(move)) ? current.promotions : null,
    canMove,
    isTarget: (square: Square) => movesTo(square).length > 0,
    select,
    play,
    moveTo,
    touch: (square: Square) => {
      if (onPick) onPick(square);
      else if (!moveTo(square)) select(square === current?.square ? null : square);
    },
  };
}

export type Selection = ReturnType<typeof useSelection>;
