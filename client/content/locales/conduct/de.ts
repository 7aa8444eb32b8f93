import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  anonymous: 'Anonym',
  'report.title': 'Den Moderatoren melden, wegen:',
  'reason.name': 'Name',
  'reason.chat': 'Chat',
  'reason.cheating': 'Betrug',
  'reason.other': 'Etwas anderem',
  'report.name': 'Die Moderatoren erhalten den Namen, wie er jetzt ist. Der Spieler erfährt nichts davon.',
  'report.withChat':
    'Die Moderatoren erhalten den Namen und was du vom Chat dieser Partie lesen kannst. Der Spieler erfährt nichts davon.',
  'report.done': 'Gemeldet. Danke.',
  block: 'Blockieren',
  unblock: 'Freigeben',
  'block.means':
    'Kein Chat zwischen euch, und keiner kann den Partien des anderen beitreten. Eine laufende Partie geht weiter.',
  'block.done': 'Blockiert. Du kannst das hier oder auf deiner Seite zurücknehmen.',
  'blocked.title': 'Blockierte Spieler',
  moderate: 'In der Moderation öffnen',
  'leaders.none': 'Noch niemand.',
  'leaders.text':
    'Nötig sind gewertete Partien an {days} verschiedenen Tagen gegen {people} Stammspieler, davon eine in den letzten 30 Tagen. Vorläufige Wertungen, mit Fragezeichen, stehen am Ende.',
  'leaders.player': 'Spieler',
  'leaders.rating': 'Wertung',
  'leaders.games': 'Partien',
  profile: 'Profil ansehen',
  'nav.leaders': 'Bestenliste',
  'nav.host': 'Moderation',
} satisfies Translation<typeof en>;
