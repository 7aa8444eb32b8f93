import { catalogue } from '../../../platform/language.js';

export const events = catalogue({
  en: () => import('./en.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  de: () => import('./de.js'),
});
