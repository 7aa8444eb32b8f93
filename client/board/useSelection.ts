import { useState } from 'preact/hooks';
import type { Move, Square } from '../../shared/rules/index.js';
import { marksOf } from './marks.js';
import type { BoardProps } from './types.js';

interface Held {
  readonly square: Square;
  /** The moves among which a promotion is being chosen. */
  readonly promotions: readonly Move[] | null;
  /** Who stood there: the hold ends by itself when that piece leaves. */
  readonly holder: string;
}

/** The piece in hand, and what touching a square does next, by whatever means it is touched. */
export function useSelection({ pieces, moves = [], reach, enPassant, shown = null, onMove, onPick }: BoardProps) {
  const [state, setState] = useState<Held | null>(null);
  const holderOf = (square: Square) => {
    const piece = pieces.find((candidate) => candidate.square === square);
    return piece && piece.side + piece.name;
  };
  const movesFrom = (square: Square) => moves.filter((move) => move.startsWith(square));

  const held = state && holderOf(state.square) === state.holder ? state : null;
  if (state && !held) setState(null);
  const selected = held?.square ?? shown;
  const playable = selected ? movesFrom(selected) : [];
  const marked = selected && playable.length === 0 ? (reach?.(selected) ?? []) : playable;
  const movesTo = (square: Square) => playable.filter((move) => move.startsWith(square, 2));

  const select = (square: Square | null) => {
    const holder = square && holderOf(square);
    setState(square && holder ? { square, holder, promotions: null } : null);
  };

  const play = (move: Move) => {
    setState(null);
    onMove?.(move);
  };

  const moveTo = (square: Square): boolean => {
    const [move, ...others] = movesTo(square);
    if (!move || !selected) return false;
    if (others.length === 0) play(move);
    else setState({ square: selected, holder: holderOf(selected) ?? '', promotions: [move, ...others] });
    return true;
  };

  return {
    selected,
    /** Whether the marks only show a reach, and lead to no move. */
    looking: playable.length === 0,
    marks: marksOf(marked, pieces, enPassant),
    promotions: held?.promotions?.every((move) => moves.includes(move)) ? held.promotions : null,
    canMove: (square: Square) => movesFrom(square).length > 0,
    isTarget: (square: Square) => movesTo(square).length > 0,
    select,
    play,
    moveTo,
    touch: (square: Square) => {
      if (onPick) onPick(square);
      else if (!moveTo(square)) select(square === held?.square ? null : square);
    },
  };
}

export type Selection = ReturnType<typeof useSelection>;
