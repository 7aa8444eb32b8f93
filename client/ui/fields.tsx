import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../shared/protocol/constants.js';
import { settings, submittedName } from '../platform/settings.js';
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
  /** Without these two, the field edits the browser's nickname, which changes only when its form is submitted. */
  readonly value?: string;
  readonly onInput?: (text: string) => void;
}

export function NicknameField({
  label = common('nickname'),
  class: className = 'field',
  dir,
  value,
  onInput,
}: NicknameProps) {
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string | null>(null);
  useLayoutEffect(() => {
    const form = input.current?.form;
    if (draft === null || !form) return undefined;
    const save = () => {
      submittedName.value = settings.nickname.value = draft;
      // The form may turn it down.
      setTimeout(() => (submittedName.value = null));
    };
    // In the capture phase, so that the form's own handler finds the new name.
    form.addEventListener('submit', save, true);
    return () => form.removeEventListener('submit', save, true);
  }, [draft]);
  return (
    <label class={className}>
      <span>{label}</span>
      <input
        ref={input}
        name="nickname"
        dir={dir}
        autocomplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        value={value ?? draft ?? settings.nickname.value}
        onInput={(event) => (onInput ?? setDraft)(event.currentTarget.value)}
      />
    </label>
  );
}
