import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../shared/protocol/constants.js';
import { settings } from '../platform/settings.js';
import { common } from '../content/locales/common/index.js';

interface ChoiceProps<T> {
  readonly legend: string;
  readonly options: readonly { value: T; label: ComponentChildren }[];
  readonly value: T;
  readonly hint?: string;
  readonly onChange: (value: T) => void;
}

/** A group of radio buttons. */
export function Choice<T extends string | number>({ legend, options, value, hint, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choices">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              class="cover"
              name={name}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

export function Toggle({ label, hint, state }: { label: string; hint?: string; state: Signal<boolean> }) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={state.value} onChange={(event) => (state.value = event.currentTarget.checked)} />
      <span>{label}</span>
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}

interface NicknameProps {
  readonly label?: string;
  readonly class?: string;
  readonly dir?: 'auto';
  /** Without these two, the field edits the browser's nickname. */
  readonly value?: string;
  readonly onInput?: (text: string) => void;
}

export function NicknameField({
  label = common('nickname'),
  class: className = 'field',
  dir,
  value = settings.nickname.value,
  onInput = (text) => (settings.nickname.value = text),
}: NicknameProps) {
  return (
    <label class={className}>
      <span>{label}</span>
      <input
        name="nickname"
        dir={dir}
        autocomplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
