import { useRef } from 'preact/hooks';
import { parseMove, type Move, type Piece } from '../../shared/rules/index.js';
import type { BoardLabels } from './labels.js';
import { Figure } from './Figure.js';
import { IconButton } from '../ui/Icon.js';
import { useKeys, useTemporaryFocus } from '../ui/keyboard.js';
import { useDoubleTapGuard } from '../ui/presses.js';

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
  const guard = useDoubleTapGuard();

  /** Moves the focus to the button whose index `place` gives, going round at both ends. */
  const focus = (place: (current: number) => number) => () => {
    const buttons = [...(backdrop.current?.querySelectorAll('button') ?? [])];
    buttons.at(place(buttons.findIndex((button) => button === document.activeElement)) % buttons.length)?.focus();
  };
  const [back, forward] = [focus((index) => index - 1), focus((index) => index + 1)];
  useKeys(
    {
      ArrowLeft: back,
      ArrowUp: back,
      ArrowRight: forward,
      ArrowDown: forward,
      Home: focus(() => 0),
      End: focus(() => -1),
      Escape: () => onChoose(null),
    },
    { capture: true },
  );

  return (
    <div
      ref={backdrop}
      class="promotion"
      {...guard}
      onClick={(event) => event.target === backdrop.current && onChoose(null)}
    >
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
