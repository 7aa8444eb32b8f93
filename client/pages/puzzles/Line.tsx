import type { Step } from '../../../shared/rules/index.js';
import { puzzles as t } from '../../content/locales/puzzles/index.js';
import { turnText } from '../../content/words.js';

export interface LineTurn {
  readonly step: Step;
  /** How many throws lead to it, if it is only likely. */
  readonly throws?: number | null;
}

/** A few turns in a row. A press on one shows it on the board. */
export function Line({
  turns,
  shown,
  onShow,
}: {
  turns: readonly LineTurn[];
  shown: number;
  onShow: (at: number) => void;
}) {
  return (
    <ol class="puzzle-line" aria-label={t('line')}>
      {turns.map(({ step, throws }, at) => (
        <li key={at}>
          <button type="button" class={step.before.turn} aria-current={at === shown} onClick={() => onShow(at)}>
            {turnText(step)} {throws && <small>{throws}/216</small>}
          </button>
        </li>
      ))}
    </ol>
  );
}
