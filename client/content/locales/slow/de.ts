import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  days: { one: '{count} Tag pro Zug', other: '{count} Tage pro Zug' },
  rated: 'gewertet',
  rating: 'Wertung {value}',
  'rating.provisional': 'Wertung {value}, vorläufig',
  'rating.change': 'Änderung der Wertung: {change}',
  'left.days': { one: 'Noch {count} Tag', other: 'Noch {count} Tage' },
  'left.hours': { one: 'Noch {count} Stunde', other: 'Noch {count} Stunden' },
  'left.minutes': { one: 'Noch {count} Minute', other: 'Noch {count} Minuten' },
  'left.none': 'Die Zeit läuft ab',
  until: 'bis {time}',
  'join.slow': 'Eine Fernpartie: Geh, wann du willst, und zieh rechtzeitig.',
  'join.rated':
    'Eine gewertete Partie: Sie zählt für euer beider Wertung, bis zu dreimal pro Woche zwischen denselben beiden.',
  'invite.listed':
    'Die Herausforderung bleibt zwei Wochen offen, auch wenn du weg bist. Wähle jetzt deine Karte, dann muss dein Gegner nicht auf dich warten.',
  'wait.listed': 'Du kannst jetzt gehen: Die Herausforderung bleibt zwei Wochen offen.',
  'wait.guest': 'Schick den Link, dann kannst du gehen: Die Partie wartet zwei Wochen auf einen Gegner.',
  'wait.card': 'Du kannst jetzt gehen und findest die Partie auf der Startseite wieder.',
  meanwhile: 'Inzwischen:',
  'meanwhile.moved': 'der Gegner zog {move}',
  'meanwhile.theyPassed': 'der Gegner setzte aus',
  'meanwhile.youPassed': 'du hast ausgesetzt',
  'meanwhile.show': 'Zeigen',
  next: 'Nächste Partie',
  notCounted: 'Diese Partie wird nicht gewertet, weil eine Seite nie gezogen hat.',
  'wait.unlisted':
    'Ohne das Cookie dieser Seite verlässt die Partie die Lobby 10 Minuten nach dir. Ihr Link gilt zwei Wochen.',
  'code.keep':
    'Schreib dir deinen Code auf: Ohne ihn sind Partien und Wertung weg, wenn die Browserdaten gelöscht werden.',
  'code.changed': 'Du hast einen neuen Code verlangt. Sieh ihn dir an, denn der notierte gilt vielleicht nicht mehr.',
  'code.show': 'Code zeigen',
  'code.decline': 'Nein, danke',
} satisfies Translation<typeof en>;
