import './moves.css';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DiceSetting, Step } from '../../../shared/rules/index.js';
import { CROWN, SEAL } from '../../../shared/art/emblems.js';
import { room as t } from '../../content/locales/room/index.js';
import { throwSentenceAt, turnText } from '../../content/words.js';
import { classes } from '../../ui/classes.js';
import { Drawing } from '../../ui/Drawing.js';
import { turnSentence } from './sentences.js';
import { ThrowSummary } from './ThrowSummary.js';

interface TurnButtonProps {
  readonly step: Step;
  readonly dice: DiceSetting;
  /** Goes before the move, such as its number or its piece's badge. */
  readonly lead: ComponentChildren;
  /** Whether the turn is put away in a run of passes. */
  readonly folded?: boolean;
  /** Whether the turn captured a hidden king. */
  readonly fell?: boolean;
  readonly current: boolean;
  readonly tabStop: boolean;
  readonly onClick: () => void;
}

/** A turn in a list or a tree of moves, with its throw under it. */
export function TurnButton({ step, dice, lead, folded, fell, current, tabStop, onClick }: TurnButtonProps) {
  // A long game has a thousand dice, and its moves are drawn again at every turn.
  const thrown = useMemo(
    () => step.throw && <ThrowSummary faces={step.throw} position={step.before} dice={dice} />,
    [step, dice],
  );
  return (
    <button
      type="button"
      class={classes('turn', { passed: !step.piece, folded, fell })}
      title={`${step.throw ? throwSentenceAt(step.before, step.throw, dice) : ''} ${turnSentence(step)}`.trim()}
      tabIndex={tabStop ? 0 : -1}
      aria-current={current ? 'step' : undefined}
      onClick={onClick}
    >
      <span class="turn-move">
        {lead}
        {turnText(step)}
        {step.crowned && <Drawing class="badge" art={CROWN} />}
        {fell && (
          <span class="fall" role="img" aria-label={t('history.fell')} title={t('history.fell')}>
            <Drawing art={SEAL} />
          </span>
        )}
      </span>
      {!folded && thrown}
    </button>
  );
}
