import { signal, type ReadonlySignal } from '@preact/signals';
import { storedChoice } from './storage.js';
import {
  format,
  LANGUAGES,
  negotiate,
  type Language,
  type Messages,
  type Translate,
  type Translation,
} from './translation.js';

type Loaders<English> = { en: () => Promise<{ default: English }> } & Record<
  Exclude<Language, 'en'>,
  () => Promise<{ default: Translation<NoInfer<English>> }>
>;

const chosen = storedChoice<Language | null>('language', LANGUAGES, null);
const current = signal(chosen.value ?? negotiate(navigator.languages));
const areas: ((language: Language) => Promise<void>)[] = [];

/** It changes only once every catalogue in use has arrived in the new language. */
export const language: ReadonlySignal<Language> = current;

/**
 * Declares one area's catalogue, a file for each language. The router fetches them with the page that imports them;
 * a module imported later than its page awaits `loadCatalogues` itself.
 */
export function catalogue<English extends Messages>(loaders: Loaders<English>): Translate<English> {
  const loaded: Partial<Record<Language, Messages>> = {};
  areas.push(async (wanted) => {
    loaded[wanted] ??= (await loaders[wanted]()).default;
  });
  return (key, ...[values]) => format(current.value, loaded[current.value]?.[key] ?? key, values);
}

export async function loadCatalogues(wanted = current.peek()): Promise<void> {
  await Promise.all(areas.map((load) => load(wanted)));
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  chosen.value = wanted;
  await switchTo(wanted);
}

async function switchTo(wanted: Language): Promise<void> {
  await loadCatalogues(wanted);
  if (chosen.value === wanted) current.value = wanted;
}

// Follows a choice made in another tab. If the words can't be fetched, this tab keeps those it has.
chosen.subscribe((wanted) => {
  if (wanted && wanted !== current.peek()) switchTo(wanted).catch(() => undefined);
});
