import { catalogue } from '../../../platform/language.js';

export const people = catalogue({
  en: () => import('./en.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  de: () => import('./de.js'),
});
