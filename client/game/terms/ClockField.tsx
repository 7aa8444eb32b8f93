import './terms.css';
import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { CLOCK_LIMITS, MAX_DAYS } from '../../../shared/protocol/constants.js';
import type { TimeControl } from '../../../shared/protocol/index.js';
import { Choice } from '../../ui/fields.js';
import { slow } from '../../content/locales/slow/index.js';
import { terms as t } from '../../content/locales/terms/index.js';
import { clockName } from '../../content/words.js';
import { isClock } from './stored-terms.js';

const PRESETS: Readonly<Record<string, TimeControl>> = {
  '3+2': { initial: 180, increment: 2 },
  '5+3': { initial: 300, increment: 3 },
  '10+5': { initial: 600, increment: 5 },
  '30+20': { initial: 1800, increment: 20 },
};

const DEFAULT_DAYS = 3;

const presetOf = ({ initial, increment }: TimeControl) =>
  Object.entries(PRESETS).find(([, preset]) => preset.initial === initial && preset.increment === increment)?.[0];

interface ClockFieldProps {
  /** It keeps its last value while a typed clock is out of range. The form is then invalid. */
  readonly clock: Signal<TimeControl | null>;
  /** Given where the game may be a slow one. It is null unless that is chosen. */
  readonly days?: Signal<number | null>;
}

export function ClockField({ clock, days }: ClockFieldProps) {
  const initial = clock.peek();
  const [choice, setChoice] = useState(days?.value ? 'days' : initial ? (presetOf(initial) ?? 'custom') : 'none');
  const [typed, setTyped] = useState(
    initial && choice === 'custom'
      ? { minutes: String(Number((initial.initial / 60).toFixed(2))), increment: String(initial.increment) }
      : { minutes: '15', increment: '10' },
  );

  const change = (nextChoice: string, nextTyped: typeof typed) => {
    setChoice(nextChoice);
    setTyped(nextTyped);
    if (days) days.value = nextChoice === 'days' ? DEFAULT_DAYS : null;
    const custom = { initial: Math.round(Number(nextTyped.minutes) * 60), increment: Number(nextTyped.increment) };
    if (nextChoice !== 'custom') clock.value = PRESETS[nextChoice] ?? null;
    else if (isClock(custom)) clock.value = custom;
  };

  const field = (name: keyof typeof typed, min: number, max: number, step: number | 'any') => (
    <label class="field">
      <span>{t(`clock.${name}`)}</span>
      <input
        type="number"
        name={name}
        required
        min={min}
        max={max}
        step={step}
        value={typed[name]}
        // The browser's own message would be in its language, which may not be the page's.
        onInvalid={({ currentTarget }) => currentTarget.setCustomValidity(t(`clock.${name}.range`))}
        onInput={({ currentTarget }) => {
          currentTarget.setCustomValidity('');
          change(choice, { ...typed, [name]: currentTarget.value });
        }}
      />
    </label>
  );

  return (
    <>
      <Choice
        legend={t('clock')}
        options={[
          { value: 'none', label: t('clock.none') },
          ...Object.entries(PRESETS).map(([value, preset]) => ({ value, label: clockName(preset) })),
          { value: 'custom', label: t('clock.custom') },
          ...(days ? [{ value: 'days', label: t('clock.days') }] : []),
        ]}
        hint={choice === 'custom' ? undefined : t(choice === 'days' ? 'clock.days.hint' : 'clock.hint')}
        value={choice}
        onChange={(value) => change(value, typed)}
      />
      {days && choice === 'days' && <DaysField days={days} />}
      {choice === 'custom' && (
        <div class="custom-clock">
          {field('minutes', CLOCK_LIMITS.minInitial / 60, CLOCK_LIMITS.maxInitial / 60, 'any')}
          {field('increment', 0, CLOCK_LIMITS.maxIncrement, 1)}
        </div>
      )}
    </>
  );
}

function DaysField({ days }: { days: Signal<number | null> }) {
  return (
    <select
      aria-label={t('clock.days.label')}
      value={days.value ?? DEFAULT_DAYS}
      onChange={({ currentTarget }) => (days.value = Number(currentTarget.value))}
    >
      {Array.from({ length: MAX_DAYS }, (_, index) => (
        <option key={index} value={index + 1}>
          {slow('days', { count: index + 1 })}
        </option>
      ))}
    </select>
  );
}
