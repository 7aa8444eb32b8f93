import { useLayoutEffect, useRef } from 'preact/hooks';
import { parseMove, type Move, type Piece } from '../../shared/rules/index.js';
import { common } from '../content/locales/common/index.js';
import { game } from '../content/locales/game/index.js';
import { Figure } from '../components/Badge.js';
import { IconButton } from '../components/Icon.js';
import { useBorrowedFocus } from '../components/useBorrowedFocus.js';

interface PromotionProps {
  readonly pawn: Piece;
  readonly moves: readonly Move[];
  /** Null cancels. */
  readonly onChoose: (move: Move | null) => void;
}

const KINDS = ['queen', 'rook', 'bishop', 'knight'] as const;

export function Promotion({ pawn, moves, onChoose }: PromotionProps) {
  const veil = useRef<HTMLDivElement>(null);
  const first = useBorrowedFocus();
  const choose = useRef(onChoose);
  choose.current = onChoose;

  useLayoutEffect(() => {
    const escape = ({ key }: KeyboardEvent) => key === 'Escape' && choose.current(null);
    addEventListener('keydown', escape);
    return () => removeEventListener('keydown', escape);
  }, []);

  return (
    <div ref={veil} class="promotion" onClick={(event) => event.target === veil.current && onChoose(null)}>
      <div role="dialog" aria-label={game('board.promote')}>
        {KINDS.map((kind) => {
          const move = moves.find((candidate) => parseMove(candidate)?.promotion === kind);
          return (
            move && (
              <button
                key={kind}
                ref={kind === 'queen' ? first : undefined}
                type="button"
                aria-label={game(`kind.${kind}`)}
                onClick={() => onChoose(move)}
              >
                <Figure side={pawn.side} name={pawn.name} kind={kind} />
              </button>
            )
          );
        })}
        <IconButton icon="close" label={common('cancel')} onClick={() => onChoose(null)} />
      </div>
    </div>
  );
}
