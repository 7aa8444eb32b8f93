/** The fields that both a new tournament and a running one have. */
import type { Signal } from '@preact/signals';
import { DAY_MS, TOURNAMENT_LIMITS } from '../../../shared/protocol/constants.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { Choice } from '../../ui/fields.js';
import { spanText } from './words.js';

interface SelectProps {
  readonly label: string;
  readonly options: readonly number[];
  readonly state: Signal<number>;
  readonly text?: (option: number) => string;
}

/** The present value is always among the options, also if a program chose one that the page doesn't offer. */
export function NumberSelect({ label, options, state, text = String }: SelectProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={state.value} onChange={({ currentTarget }) => (state.value = Number(currentTarget.value))}>
        {[...new Set([...options, state.value])]
          .sort((a, b) => a - b)
          .map((option) => (
            <option key={option} value={option}>
              {text(option)}
            </option>
          ))}
      </select>
    </label>
  );
}

/** The numbers of rounds that a Swiss can have, from `least` on. */
export const roundCounts = (least: number): number[] =>
  Array.from({ length: TOURNAMENT_LIMITS.maxRounds - least + 1 }, (_, index) => least + index);

const DAY = DAY_MS / 1000;
const PAUSES = [15, 30, 60, 120, 300, 600, 1800, 3600, DAY, 3 * DAY, TOURNAMENT_LIMITS.maxPause];

export function FlowFields({ auto, pause }: { auto: Signal<boolean>; pause: Signal<number> }) {
  return (
    <>
      <Choice
        legend={t('flow')}
        options={(['manual', 'auto'] as const).map((value) => ({ value, label: t(`flow.${value}`) }))}
        value={auto.value ? 'auto' : 'manual'}
        onChange={(value) => (auto.value = value === 'auto')}
      />
      {auto.value && <NumberSelect label={t('flow.pause')} options={PAUSES} state={pause} text={spanText} />}
    </>
  );
}
