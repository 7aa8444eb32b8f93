import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { PREFIX, readSaved } from './saved.js';

type Check = (value: unknown) => boolean;

export interface StoredSignal<T> extends Signal<T> {
  /** False while the browser has refused to store the latest value, which then lasts only as long as the page. */
  readonly durable: ReadonlySignal<boolean>;
}

function persisted<T>(area: () => Storage, name: string, fallback: T, valid: Check) {
  const read = (): T => {
    const value = readSaved(name, area);
    return value !== null && valid(value) ? (value as T) : fallback;
  };

  let saved = read();
  const durable = signal(true);
  const state: StoredSignal<T> = Object.assign(signal(saved), { durable });
  state.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    try {
      area().setItem(PREFIX + name, JSON.stringify(value));
      durable.value = true;
    } catch {
      durable.value = false;
    }
  });
  const refresh = () => (state.value = saved = read());
  // A page kept in the back-forward cache misses what later pages store, and would write its old value over theirs.
  addEventListener('pageshow', (event) => event.persisted && durable.peek() && refresh());
  return { state, refresh };
}

/**
 * A signal kept in local storage and shared between tabs. Where the browser denies storage it lasts for the visit.
 * What is found there is checked by `valid`, as another release may have written it.
 */
export function stored<T>(name: string, fallback: T, valid: Check): StoredSignal<T> {
  const key = PREFIX + name;
  const { state, refresh } = persisted(() => localStorage, name, fallback, valid);
  addEventListener('storage', (event) => event.key === key && refresh());
  return state;
}

/** Puts stored signals back to their fallbacks, whether or not their modules are loaded. */
export function dropStored(names: readonly string[]): void {
  for (const key of names.map((name) => PREFIX + name)) {
    try {
      localStorage.removeItem(key);
    } catch {
      // Then nothing was stored.
    }
    // The browser tells only the other tabs.
    dispatchEvent(new StorageEvent('storage', { key }));
  }
}

/** A signal that outlasts a reload, and that no other tab sees. */
export const storedInTab = <T>(name: string, fallback: T, valid: Check): StoredSignal<T> =>
  persisted(() => sessionStorage, name, fallback, valid).state;

export const storedFlag = (name: string, fallback: boolean): Signal<boolean> =>
  stored(name, fallback, (value) => typeof value === 'boolean');

export const storedChoice = <T>(name: string, choices: readonly T[], fallback: T): Signal<T> =>
  stored(name, fallback, (value) => choices.includes(value as T));
