import { language } from '../platform/language.js';

/** A chance from 0 to 1, as "42%" or "42 %". */
export const percent = (chance: number): string => chance.toLocaleString(language.value, { style: 'percent' });
