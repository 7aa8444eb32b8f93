import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Benachrichtigungen',
  switch: 'Auf diesem Gerät benachrichtigen',
  when: 'Wenn ein Gegner kommt, du in einer Fernpartie am Zug bist, die Zeit knapp wird oder eine Partie endet.',
  question: 'Sollen wir dir Bescheid geben, wenn eine Partie auf dich wartet?',
  accept: 'Benachrichtigen',
  decline: 'Jetzt nicht',
  done: 'Benachrichtigungen sind an. Auf deiner Seite kannst du sie ausschalten.',
  'obstacle.insecure': 'Ohne https gibt es keine Benachrichtigungen. Schau selbst nach, ob du am Zug bist.',
  'obstacle.install':
    'Auf iPhone und iPad gibt es Benachrichtigungen nur vom Home-Bildschirm aus. Tippe auf Teilen, dann auf Zum Home-Bildschirm, und öffne das Spiel von dort. Fehlen deine Partien, gib den Code von deiner Seite ein.',
  'obstacle.unsupported': 'Dieser Browser kann keine Benachrichtigungen empfangen.',
  'obstacle.blocked':
    'Benachrichtigungen sind für diese Website blockiert. Du kannst sie in den Einstellungen des Browsers erlauben.',
  'obstacle.disabled': 'Benachrichtigungen sind auf diesem Server ausgeschaltet. Schau selbst nach, ob du am Zug bist.',
  'failure.unanswered':
    'Der Browser braucht deine Erlaubnis. Versuche es noch einmal und erlaube Benachrichtigungen, wenn er fragt.',
  'failure.service':
    'Der Browser konnte keine Benachrichtigungen einrichten. Vielleicht sind sie in seinen Einstellungen oder im privaten Fenster aus.',
  'failure.refused': 'Dieser Server sendet keine Benachrichtigungen an diese Art von Browser.',
  'failure.server': 'Der Server hat die Änderung nicht übernommen. Prüfe deine Verbindung und versuche es noch einmal.',
} satisfies Translation<typeof en>;
