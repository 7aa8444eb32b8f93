import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  how: 'Tippe die Figur an, die du verdächtigst. Du kannst es dir anders überlegen, und die Markierung bleibt auf diesem Gerät.',
  'how.shared':
    'Tippe die Figur an, die du verdächtigst, während dein Gegner wegsieht. Bis zum Ende ist die Markierung nur hier zu sehen.',
  captured: 'Schon geschlagen:',
  clear: 'Markierung entfernen',
  marked: 'Dein Verdacht: {card}.',
  cleared: 'Die Markierung ist entfernt.',
} satisfies Translation<typeof en>;
