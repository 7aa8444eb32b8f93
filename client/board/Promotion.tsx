import { useLayoutEffect, useRef } from 'preact/hooks';
import { parseMove, type Move, type Piece } from '../../shared/rules/index.js';
import type { BoardLabels } from './labels.js';
import { Figure } from './Figure.js';
import { IconButton } from '../ui/Icon.js';
import { useTemporaryFocus } from '../ui/keyboard.js';

interface PromotionProps {
  readonly labels: BoardLabels;
  readonly pawn: Piece;
  readonly moves: readonly Move[];
  /** Null cancels. */
  readonly onChoose: (move: Move | null) => void;
}

const KINDS = ['queen', 'rook', 'bishop', 'knight'] as const;

export function Promotion({ labels, pawn, moves, onChoose }: PromotionProps) {
  const backdrop = useRef<HTMLDivElement>(null);
  const first = useTemporaryFocus();
  const choose = useRef(onChoose);
  choose.current = onChoose;

  useLayoutEffect(() => {
    const escape = ({ key }: KeyboardEvent) => key === 'Escape' && choose.current(null);
    addEventListener('keydown', escape);
    return () => removeEventListener('keydown', escape);
  }, []);

  return (
    <div ref={backdrop} class="promotion" onClick={(event) => event.target === backdrop.current && onChoose(null)}>
      <div role="dialog" aria-label={labels.promote()}>
        {KINDS.map((kind) => {
          const move = moves.find((candidate) => parseMove(candidate)?.promotion === kind);
          return (
            move && (
              <button
                key={kind}
                ref={kind === 'queen' ? first : undefined}
                type="button"
                aria-label={labels.kind(kind)}
                onClick={() => onChoose(move)}
              >
                <Figure side={pawn.side} name={pawn.name} kind={kind} />
              </button>
            )
          );
        })}
        <IconButton icon="close" label={labels.cancel()} onClick={() => onChoose(null)} />
      </div>
    </div>
  );
}
