import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  waiting: 'Deine Eingabe wird danach gesendet.',
  'clocks.unknown': 'Die Uhren stehen nur bei einem Serverausfall.',
  stalled: 'Der Server kann gerade keine Züge speichern.',
  'clocks.stopped': 'Die Uhren stehen.',
  'clocks.refunded': 'Der Server war ausgefallen. Diese Zeit zählt nicht.',
  rewound: 'Der Server ist zu einem früheren Stand der Partie zurückgekehrt. Das Brett zeigt, wie sie jetzt steht.',
  unconfirmed: 'Dein Wunsch, die Partie zu beenden, ist nicht angekommen. Die Partie geht weiter.',
  'recovery.waiting':
    'Der Server ist nicht erreichbar. Dein privater Link bleibt gespeichert und wird erneut versucht.',
  'switch.title': 'Die Farbe wechseln?',
  'switch.white': 'Dieser private Link gehört zum Platz von Weiß, und du spielst in diesem Browser Schwarz.',
  'switch.black': 'Dieser private Link gehört zum Platz von Schwarz, und du spielst in diesem Browser Weiß.',
  'switch.means': 'Wenn du wechselst, bringt dich nur dein eigener privater Link an deinen Platz zurück.',
  'switch.keep': 'Meinen Platz behalten',
  'switch.do': 'Wechseln',
  'chat.name': 'Dein Name',
  'chat.new': 'Neue Nachrichten',
  'chat.unread': { one: '{count} ungelesene Nachricht', other: '{count} ungelesene Nachrichten' },
  'chat.unsent': 'noch nicht gesendet',
  'chat.returned': 'Deine Nachricht wurde nicht gesendet.',
  'chat.veiled': 'Nachricht des Gegners zeigen',
} satisfies Translation<typeof en>;
