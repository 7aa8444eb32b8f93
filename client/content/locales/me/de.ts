import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Deine Seite',
  play: 'Partie beginnen',
  anonymous: 'Anonym',
  'none.title': 'Noch keine Partien',
  'none.text':
    'Deine Partien, Ergebnisse und deine Wertung stehen hier, sobald du eine Partie erstellst oder einer beitrittst. Es gibt keine Anmeldung: Ein Cookie erkennt dich wieder.',
  'none.returning': 'Schon einmal gespielt?',
  'none.code':
    'Gib deinen Code ein, um deine Partien hierher zu holen. Du findest ihn auf dieser Seite auf dem Gerät, auf dem du spielst.',
  'games.waiting': 'Wartet auf dich',
  'games.none': 'Keine Partie wartet auf dich.',
  'games.others': 'Deine übrigen Partien',
  'games.more': 'Mehr Partien zeigen',
  'rating.title': 'Wertung',
  'rating.none': 'Mit deiner ersten gewerteten Partie bekommst du eine Wertung.',
  'rating.games': { one: 'nach {count} gewerteten Partie', other: 'nach {count} gewerteten Partien' },
  'rating.provisional': 'Das ? heißt vorläufig: Es braucht mehr oder neuere gewertete Partien.',
  'rating.graph':
    'Deine Wertung, Partie für Partie: von {first} auf {last}. Tiefstwert {lowest}, Höchstwert {highest}.',
  'scores.title': 'Bilanz',
  'scores.none': 'Beende eine Partie, dann steht hier deine Bilanz gegen diesen Gegner.',
  'scores.opponent': 'Gegner',
  'scores.wins': 'Gewonnen',
  'scores.draws': 'Remis',
  'scores.losses': 'Verloren',
  'scores.guests': 'Sonstige Gegner',
  'devices.title': 'Andere Geräte',
  'devices.text':
    'Ein privater Link oder ein Code bringt alle deine Partien und deinen Fortschritt in einen anderen Browser. Schreib dir den Code auf: Mit ihm kommst du zurück, wenn die Daten dieses Browsers gelöscht werden.',
  'devices.show': 'Link und Code zeigen',
  'devices.enter': 'Ich habe einen Code von einem anderen Gerät',
  'key.title': 'Dein Link und dein Code',
  'key.new': 'Dein neuer Link und Code',
  'key.warning':
    'Behalte sie für dich: Wer eines davon hat, sieht deine Karten und kann in allen deinen Partien für dich ziehen.',
  'key.scan': 'Oder scanne das, oder öffne dort den Link.',
  'key.link': 'Privater Link zu allen deinen Partien',
  'key.write': 'Schreib dir diesen Code auf. Auf einem anderen Gerät gibst du ihn unter „Deine Seite“ ein.',
  'signIn.code': 'Dein Code',
  'signIn.submit': 'Weiter',
  'signIn.busy': 'Deine Partien werden geholt …',
  'signIn.done': 'Deine Partien sind jetzt auch auf diesem Gerät.',
  'signIn.bad.form': 'Kein Spieler hat diesen Code. Prüfe seine 28 Zeichen. Wenn du ihn ersetzt hast, nimm den neuen.',
  'signIn.bad.link': 'Dieser private Link gilt nicht. Vielleicht ist er unvollständig oder wurde ersetzt.',
  'merge.title': 'Dieser Browser hat schon einen Spieler',
  'merge.text':
    'Seine Partien und sein Fortschritt gehen an den Spieler dieses Links oder Codes, dessen Namen du dann hast. Du behältst die verlässlichere der beiden Wertungen, und eine Partie zwischen den beiden wird ungewertet aufgegeben. Mach nur weiter, wenn es dein eigener Code ist: Wer ihn hat, sieht deine Karten.',
  'merge.action': 'Partien zusammenführen',
  'replace.summary': 'Ein Gerät ist weg, oder jemand kennt meinen Code',
  'replace.open': 'Meinen Code ersetzen',
  'replace.title': 'Deinen Code ersetzen?',
  'replace.text':
    'Der alte Code und alle deine privaten Links gelten dann nicht mehr, und alle anderen Geräte verlieren den Zugang zu deinen Partien. Dieses hier läuft weiter wie bisher.',
  'replace.action': 'Ersetzen',
  'name.save': 'Speichern',
  'name.hint': 'Andere sehen ihn in deinen neuen Partien.',
  'name.saved': 'Gespeichert. Schon begonnene Partien behalten den alten Namen.',
  'data.title': 'Deine Daten',
  'data.download': 'Alle Partien herunterladen',
  'forget.open': 'Mich vergessen',
  'forget.title': 'Dich endgültig vergessen?',
  'forget.text':
    'Deine laufenden Partien werden aufgegeben oder abgebrochen. Name, Chat, Wertung, Fortschritt und Benachrichtigungen werden gelöscht, ebenso die Plätze und der Name in diesem Browser. Deine Gegner behalten ihre Partien, ohne deinen Namen. Das lässt sich nicht rückgängig machen.',
  'forget.action': 'Ja, mich vergessen',
  'forget.done': 'Wir haben dich vergessen.',
  'forget.linked': 'Partien, die du mit einem privaten Link geöffnet hast, bleiben unberührt und behalten ihren Namen.',
  'forget.doneButLinked':
    'Der Spieler dieses Browsers ist vergessen. Die Partien unten gehören einem anderen Spieler und tragen weiter seinen Namen.',
  'linked.title': 'Mit privatem Link geöffnet',
  'linked.text':
    'Hier hast du nur diese Plätze, nicht ihren Spieler. Gib seinen Code ein, um alle seine Partien zu sehen oder herunterzuladen oder ihn vergessen zu lassen.',
  'key.elsewhere':
    'Dieser Browser hat nur den Platz und keinen Code, der ihn öffnet. Nimm den privaten Link, mit dem du gekommen bist, oder den Code des Geräts, auf dem du die Partie begonnen hast.',
  'replace.unanswered':
    'Es kam keine Antwort, also ist offen, ob dein Code ersetzt wurde. Versuch es noch heute in diesem Browser wieder, um den neuen zu bekommen.',
  'puzzles.title': 'Aufgaben und Lektionen',
  'puzzles.none': 'Mit deiner ersten Aufgabe bekommst du eine Aufgabenwertung.',
  'puzzles.count': { one: 'nach {count} Aufgabe', other: 'nach {count} Aufgaben' },
  'puzzles.graph':
    'Deine Wertung, Aufgabe für Aufgabe: von {first} bis {last}. Tiefster Wert {lowest}, höchster {highest}.',
  'puzzles.weakest': 'Dein schwächstes Thema: {theme} ({solved} von {tried} gelöst).',
  'puzzles.train': 'Üben',
  'puzzles.own': {
    one: '{count} Fehler aus deinen Partien kommt als Aufgabe wieder.',
    other: '{count} Fehler aus deinen Partien kommen als Aufgaben wieder.',
  },
  'puzzles.solve': 'Aufgaben lösen',
  lessons: 'Lektionen: {done} von {total}',
  'ladder.title': 'Besiegte Stufen',
  'ladder.beaten': '(besiegt)',
  'ladder.text': 'Ein Sieg zählt, wenn die Partie in der Grundstellung begann, ohne Tipps und Zurücknehmen.',
  'play.title': 'Dein Spiel',
  'loss.none': 'Werte eine deiner Partien aus, um zu sehen, wie viele Punkte deine Züge verschenken.',
  'loss.all': {
    one: 'Verschenkte Punkte pro Zug: {points}, in {count} ausgewerteten Partie. Ein Sieg zählt 100.',
    other: 'Verschenkte Punkte pro Zug: {points}, in {count} ausgewerteten Partien. Ein Sieg zählt 100.',
  },
  'loss.lately': 'In den letzten {games}: {points}.',
  'guesses.none':
    'Tippe in einer Partie auf das ? neben einer Karte, um ihren verborgenen König zu erraten. Deine Treffer werden hier gezählt.',
  guesses: 'Verborgene Könige erraten: {right} von {total}.',
  cards: 'Deine Karte',
  'device.text':
    'Dein Fortschritt liegt nur in diesem Browser. Mit einem Code liegt er auch auf dem Server und folgt dir auf andere Geräte.',
  'device.code': 'Code anfordern',
  'device.failed': 'Es ließ sich kein Code erstellen. Dafür braucht es das Netz und das Cookie dieser Website.',
  'device.forget':
    'Deine Aufgaben, Lektionen, Ergebnisse und Verdachte werden aus diesem Browser gelöscht. Das lässt sich nicht rückgängig machen.',
  'name.hidden':
    'Fremde sehen diesen Namen nicht: Er wirkt wie eine Beleidigung oder wie das Team der Seite. Eingeladene Freunde sehen ihn.',
  'signIn.handover':
    'Der Wechsel zu dieser Adresse hat nicht geklappt. Geh zurück und drück die Schaltfläche noch einmal.',
} satisfies Translation<typeof en>;
