import { signal, type Signal } from '@preact/signals';

const PREFIX = 'rey-oculto:';

/**
 * A signal kept in local storage and shared between tabs. Where the browser denies storage it lasts for the visit.
 * What is found there is checked by `valid`, as another release may have written it.
 */
export function stored<T>(name: string, fallback: T, valid: (value: unknown) => boolean): Signal<T> {
  const key = PREFIX + name;
  const read = (): T => {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
      return value !== null && valid(value) ? (value as T) : fallback;
    } catch {
      return fallback;
    }
  };

  let saved = read();
  const state = signal(saved);
  state.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The signal still holds it.
    }
  });
  const refresh = () => (state.value = saved = read());
  addEventListener('storage', (event) => event.key === key && refresh());
  // A page kept in the back-forward cache gets no storage events, and would write its old value over a newer one.
  addEventListener('pageshow', (event) => event.persisted && refresh());
  return state;
}

export const storedFlag = (name: string, fallback: boolean): Signal<boolean> =>
  stored(name, fallback, (value) => typeof value === 'boolean');

export const storedChoice = <T>(name: string, choices: readonly T[], fallback: T): Signal<T> =>
  stored(name, fallback, (value) => choices.includes(value as T));
