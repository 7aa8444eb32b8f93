import { format, type Language, type Messages, type Translate } from '../client/i18n/messages.js';
import gameDe from '../client/locales/game/de.js';
import gameEn from '../client/locales/game/en.js';
import gameEs from '../client/locales/game/es.js';
import gameFr from '../client/locales/game/fr.js';
import rulesDe from '../client/locales/rules/de.js';
import rulesEn from '../client/locales/rules/en.js';
import rulesEs from '../client/locales/rules/es.js';
import rulesFr from '../client/locales/rules/fr.js';
import type { Words } from '../client/rulebook/describe.js';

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
