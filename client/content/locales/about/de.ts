import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  who: 'Wer sie betreibt',
  'who.unknown': 'Der Betreiber dieses Servers hat keinen Namen angegeben.',
  'who.contact': 'Kontakt:',
  'who.game':
    'El rey oculto ist ein Spiel von Modest Solans. Diese Seite hat keine Anmeldung, keine Werbung und kein Tracking durch Dritte.',
  stored: 'Was sie speichert',
  'stored.games': 'Partien und Turniere auf diesem Server, mit Zügen, Karten, Zeiten und den darin angegebenen Namen.',
  'stored.player':
    'Sobald du eine Partie anlegst oder einer beitrittst: eine zufällige Kennung, dein Name, deine Ergebnisse, Wertung, Fortschritte und Blockierungen, die Tage, an denen du gespielt hast, und der deines letzten Besuchs.',
  'stored.chat':
    'Die letzten 200 Nachrichten der Chats jeder Partie. Den Chat der Spieler lesen Moderatoren nur, wenn er gemeldet wird.',
  'stored.push':
    'Wenn du Benachrichtigungen einschaltest: deine Sprache und die Adresse, unter der der Push-Dienst deines Browsers sie annimmt. Sie laufen verschlüsselt über diesen Dienst.',
  'stored.reports': 'Meldungen über Spieler und ein Protokoll dessen, was Moderatoren tun.',
  'stored.counts': 'Wie viele Spieler, Partien und Aufgaben es jeden Tag gab, als bloße Zahlen.',
  addresses:
    'Dieses Programm speichert deine Netzwerkadresse nicht. Andere Systeme des Betreibers können sie protokollieren.',
  'addresses.counted':
    'Dieses Programm nutzt deine Netzwerkadresse nur, um Anfragefluten zu bremsen, und speichert sie nicht. Andere Systeme des Betreibers können sie protokollieren.',
  'seen.lobby':
    'Jeder kann einer Partie aus der Lobby zusehen. Das Profil eines Spielers zeigt Namen, Wertung, Partien aus der Lobby und, wenn er es nicht verbirgt, ob er online ist. Andere Partien sieht, wer ihren Link hat.',
  'seen.links': 'Dieser Server hat keine Lobby. Eine Partie sieht nur, wer ihren Link hat.',
  time: 'Wie lange',
  'time.text':
    'Bis du dich vergessen lässt oder der Betreiber es löscht. Nichts verfällt von selbst. Sicherungen des Betreibers behalten, was bei ihrer Erstellung da war.',
  'time.reports':
    'Eine offene Meldung behält den gemeldeten Namen und Chat, auch nach „Mich vergessen“, bis ein Moderator sie schließt.',
  cookie: 'Das Cookie',
  'cookie.text':
    'Ein Cookie enthält den Schlüssel zu deinen Partien, damit du kein Passwort brauchst. Es wird gesetzt, wenn du zum ersten Mal spielst, einem Turnier beitrittst, einen Code anforderst, blockierst oder meldest. Es gilt 400 Tage ab deinem letzten Besuch und dient nichts anderem.',
  'cookie.device':
    'Dein Browser behält außerdem deine Einstellungen, deinen Fortschritt und die Partien, die du auf diesem Gerät spielst.',
  yours: 'Deine Daten holen oder löschen',
  'yours.text':
    'Deine Seite zeigt, was über dich gespeichert ist, und lässt dich alle Partien herunterladen. „Mich vergessen“ löscht dort Namen, Chat, Wertung und Fortschritt. Deine Gegner behalten ihre Partien, ohne deinen Namen.',
} satisfies Translation<typeof en>;
