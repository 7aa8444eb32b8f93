import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Dein Fortschritt',
  daily: 'Aufgabe des Tages',
  streak: { one: '{count} Tag in Folge', other: '{count} Tage in Folge' },
  share: '{part} von {total}',
  'next.daily': 'Dein nächster Schritt',
  'next.lesson': 'Deine nächste Lektion',
  'next.level': 'Deine nächste Stufe',
  'next.puzzles': 'Passend zu deiner Wertung',
  'next.more': 'Weitere Aufgaben',
  'next.beat': 'Gegen Stufe {level}',
  'theme.mate': 'Matt und Krönung',
  'theme.drawing-mate': 'Matt zum Remis',
  'theme.rescue': 'Den König retten',
  'theme.bluff': 'Ein sicherer Bluff',
  'theme.odds': 'Würfe zählen',
  'theme.pass': 'Aussetzen erzwingen',
  'theme.battler': 'Der kämpfende König',
  'theme.backward-capture': 'Rückwärts schlagen',
  'theme.knight-slide': 'Der Galopp des Springers',
  'theme.threat': 'Eine Drohung aufstellen',
  'theme.defence': 'Ein Matt abwehren',
  'theme.unmask': 'Entlarven',
} satisfies Translation<typeof en>;
