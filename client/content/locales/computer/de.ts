import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  level: 'Stufe des Computers',
  'level.1': '1 · Neuling',
  'level.2': '2 · Verein',
  'level.3': '3 · Stark',
  'hint.1': 'Er übersieht manches, wie ein Anfänger.',
  'hint.2': 'Er bestraft Fehler und macht selbst ein paar.',
  'hint.3': 'Er spielt, so gut er kann.',
  fair: 'Deine Karte und die kommenden Würfe sieht er nie.',
} satisfies Translation<typeof en>;
