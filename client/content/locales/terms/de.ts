import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  dice: 'Würfel',
  'dice.pieces': 'Je Figur',
  'dice.kinds': 'Je Art',
  'dice.off': 'Ohne Würfel',
  side: 'Deine Farbe',
  'side.random': 'Zufall',
  rated: 'Gewertet',
  ratedHint: 'Sie zählt für die Wertung beider Spieler.',
  ratedDice: 'Nur mit Würfeln je Figur.',
  chat: 'Chat erlauben',
  clock: 'Uhr',
  'clock.none': 'Keine',
  'clock.custom': 'Andere',
  'clock.hint': 'Minuten je Seite + Sekunden, die jeder Zug einbringt.',
  'clock.minutes': 'Minuten je Seite',
  'clock.increment': 'Sekunden je Zug',
  'clock.minutes.range': 'Gib 0,25 Minuten (15 Sekunden) bis 180 ein.',
  'clock.increment.range': 'Gib eine ganze Zahl von 0 bis 180 Sekunden ein.',
  'clock.days': 'Tage',
  'clock.days.label': 'Zeit pro Zug',
  'clock.days.hint': 'Eine Fernpartie: Ihr müsst nicht zugleich online sein.',
} satisfies Translation<typeof en>;
