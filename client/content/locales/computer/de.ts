import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  level: 'Stufe des Computers',
  'hint.1': 'Er übersieht manches, wie ein Anfänger.',
  'hint.1.25': 'Er übersieht oft eine Drohung.',
  'hint.1.5': 'Er übersieht ab und zu eine Drohung.',
  'hint.1.75': 'Er passt auf, plant aber nicht weit.',
  'hint.2': 'Er bestraft Fehler und macht selbst ein paar.',
  'hint.2.5': 'Er denkt voraus und patzt selten.',
  'hint.2.75': 'Er rechnet weiter und bestraft kleine Fehler.',
  'hint.3': 'Er spielt, so gut er kann.',
  fair: 'Deine Karte und die kommenden Würfe sieht er nie.',
  'next.up': 'Weiter mit Stufe {level}',
  'next.down': 'Stufe {level} versuchen',
  'next.same': 'Bei Stufe {level} bleiben',
} satisfies Translation<typeof en>;
