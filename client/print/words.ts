import { format, type Language, type Messages, type Translate } from '../platform/translation.js';
import gameDe from '../content/locales/game/de.js';
import gameEn from '../content/locales/game/en.js';
import gameEs from '../content/locales/game/es.js';
import gameFr from '../content/locales/game/fr.js';
import rulesDe from '../content/locales/rules/de.js';
import rulesEn from '../content/locales/rules/en.js';
import rulesEs from '../content/locales/rules/es.js';
import rulesFr from '../content/locales/rules/fr.js';
import type { Words } from '../content/rulebook/describe.js';

const GAME = { de: gameDe, en: gameEn, es: gameEs, fr: gameFr };
const RULES = { de: rulesDe, en: rulesEn, es: rulesEs, fr: rulesFr };

const translator =
  <English>(language: Language, messages: Messages): Translate<English> =>
  (key, ...[values]) =>
    format(language, messages[key] ?? key, values);

/** The pages' catalogues, without the browser that usually loads them. */
export const wordsIn = (language: Language): Words => ({
  rules: translator<typeof rulesEn>(language, RULES[language]),
  game: translator<typeof gameEn>(language, GAME[language]),
});
