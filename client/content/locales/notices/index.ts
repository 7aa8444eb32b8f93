import { catalogue } from '../../../platform/language.js';

export const notices = catalogue({
  en: () => import('./en.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  de: () => import('./de.js'),
});
