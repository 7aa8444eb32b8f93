import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Die Regeln',
  byline: 'Ein Spiel von Modest Solans',
  summary:
    'Zwei Spieler, ein Schachspiel, drei Würfel und für jeden ein Kartensatz. Die Figuren kommen weiter als im Schach, die Würfel sagen, welche ziehen dürfen, und der wahre König jeder Seite verbirgt sich in seiner Truppe. Es gewinnt, wer den wahren König des Gegners stürzt, solange der eigene lebt. Alles andere, von der Aufstellung bis zum Patt, ist Schach.',
  learn: 'Spielend lernen',
  download: 'PDF mit Bastelbögen',
  contents: 'Inhalt',
  standings: 'Woher jede Regel stammt',
  'standing.text': 'Spieltext',
  'standing.text.means': 'So steht es im Text des Spiels, der eine Seite lang ist.',
  'standing.notes': 'Notizen des Autors',
  'standing.notes.means': 'Übernommen aus dem, was er zu seinen anderen Karten- und Würfelspielen schrieb.',
  'standing.house': 'Hausregel',
  'standing.house.means': 'Unsere Entscheidung, wo beide eine Frage offenlassen. Wir sagen, warum.',
  why: 'Grund: {reason}',
  'mark.quiet': 'darf hierher ziehen',
  'mark.capture': 'darf hier schlagen',
  'alt.pieces': '{side}: {pieces}.',
  'alt.quiet': 'Züge von {from} nach: {squares}.',
  'alt.capture': 'Schlägt auf: {squares}.',
  'alt.castle': 'Rochiert mit dem Turm auf: {squares}.',
  die: 'Würfel {number}',
  'pieces.title': 'Die Figuren',
  'pieces.intro':
    'Die meisten Figuren bekommen eine Gangart dazu, mit der sie nicht schlagen. Eine Figur gibt nur dort Schach, wo sie schlagen könnte, und nur der Sprung des Springers führt über andere hinweg. Wie immer hält der König nur auf sicheren Feldern.',
  'pawn.title': 'Der schnelle Bauer',
  pawn: 'Geht auf jedes leere Nachbarfeld, auch rückwärts. Schlägt ein Feld schräg, nach unserer Lesart in alle vier Richtungen.',
  'knight.title': 'Der Springer',
  knight: 'Leichte Reiterei: Er springt und schlägt wie im Schach und reitet außerdem wie eine Dame auf leere Felder.',
  'bishop.title': 'Der Läufer',
  bishop: 'Zieht und schlägt wie im Schach. Er darf auch einen geraden Schritt auf ein leeres Feld machen.',
  'rook.title': 'Der Turm',
  rook: 'Zieht und schlägt wie im Schach. Er darf auch einen schrägen Schritt auf ein leeres Feld machen.',
  'queen.title': 'Die Dame',
  queen: 'Unverändert: Sie zieht und schlägt, so weit der Weg frei ist, gerade oder schräg.',
  'king.title': 'Der König',
  king: 'Der Kämpfer zieht und schlägt wie eine Dame, solange er nicht im Schach steht.',
  'special.title': 'Schach und Sonderzüge',
  'check.title': 'Der König im Schach',
  'check.step':
    'Ein König im Schach flieht nur ein Feld weit, schlägt aber weiter aus der Ferne. Ist das Schach vorbei, hat er seine Reichweite zurück.',
  'check.any': 'Sein Opfer muss nicht die Figur sein, die Schach gibt, solange er danach sicher steht.',
  'check.cross':
    'Der König darf angegriffene Felder überqueren, aber nie auf einem bleiben. Die Könige können sich also nicht auf offener Linie gegenüberstehen.',
  'check.cross.why': 'Auch im Schach zählt nur, wo ein Zug endet.',
  'check.caption': 'Im Schach: vier Schritte und zwei ferne Opfer.',
  'pawns.title': 'Bauernzüge',
  double:
    'Wann immer ein Bauer auf seiner Startreihe steht, darf er zwei freie Felder vorrücken, auch nach einer Rückkehr. Er darf auch hinter diese Reihe zurück.',
  'double.why': 'Der Text erlaubt den Doppelschritt von dieser Reihe und spricht nicht vom ersten Zug.',
  passant:
    'En passant geht aus allen vier schrägen Richtungen, nur im direkt folgenden Zug. Ein schräger Schritt auf das übersprungene Feld schlägt den Bauern immer, ein gerader nie.',
  'passant.why': 'Derselbe Schritt soll nie zweierlei bedeuten.',
  promotion:
    'Ein Bauer, der gerade oder schräg die letzte Reihe erreicht, muss Dame, Turm, Läufer oder Springer werden.',
  'promotion.why': 'Nichts im Text ändert diese Schachregel.',
  'passant.caption': 'Schwarz zog eben d7–d5. Der Schritt nach d6 schlägt diesen Bauern.',
  'castling.title': 'Die Rochade',
  castling:
    'Rochiert wird unter denselben Bedingungen wie im Schach. Den König zwei Felder zu schieben ist ein anderer Zug, bei dem der Turm stehen bleibt.',
  'castling.why': 'Der Text schafft die Rochade nicht ab.',
  'castling.king': 'Die Rochade gilt als Königszug. Die Würfel müssen also den König nennen.',
  'castling.caption': 'Am Bildschirm ziehst du zur Rochade den König auf seinen Turm.',
  'dice.title': 'Die Würfel',
  'names.title': 'Jede Figur hat einen Namen',
  names:
    'Eine Figur heißt nach ihrer Art und ihrer Startlinie, etwa Springer b oder Bauer e. Weder Züge noch Umwandlung ändern diesen Namen, und beide Spieler kennen ihn.',
  faces:
    'In jeder Partie wird mit drei Würfeln gewürfelt. Ihre achtzehn Seiten zeigen alle sechzehn Figuren und zwei Joker.',
  layout: 'Ein Würfel trägt den Damenflügel, einer die Mitte und einer den Königsflügel.',
  'layout.why': 'Der Text verteilt die Seiten nicht, und so betrifft jeder Wurf die ganze Breite des Bretts.',
  'faces.caption': 'Beide Seiten nutzen dieselben Würfel. Der Stern ist der Joker.',
  'turn.title': 'Ein Zug',
  throw:
    'Wirf zu Beginn deines Zugs alle drei Würfel, für beide sichtbar. Nur die Figuren, die sie nennen, dürfen ziehen.',
  one: 'Ziehe nur eine davon, einmal. Mit einem Joker wählst du unter allen deinen Figuren.',
  'one.why': 'Im Schach zieht man einmal, und ein Joker steht üblicherweise für alles.',
  rescue: 'Stehst du im Schach, lass die Würfel liegen und antworte mit einer beliebigen Figur.',
  'rescue.why': 'Der Text kennt Flucht aus dem Schach und Matt, und beides soll keine Glückssache sein.',
  'throw.caption': 'Springer b oder Bauer e muss ziehen. Turm h ist eingesperrt.',
  'pass.title': 'Aussetzen und weniger Glück',
  pass: 'Sind alle genannten Figuren geschlagen, blockiert oder gefesselt, setzt du aus, und das Recht, en passant zu schlagen, verfällt. Freiwillig aussetzen darfst du nie.',
  vary: 'Die Spieler dürfen Abwandlungen vereinbaren. Wir bieten zwei an: Würfel je Art, wobei eine Seite alle deine Figuren nennt, die jetzt von dieser Art sind, und das Spiel ohne Würfel.',
  'pass.caption': 'Keine der drei kann ziehen: Weiß setzt aus.',
  'secret.title': 'Der verborgene König',
  'card.title': 'Deine Karte',
  card: 'Lege vor dem Spiel eine Karte deines Satzes verdeckt ab. Die Figur darauf ist dein verborgener König.',
  fifteen: 'Jede Figur außer der Königsfigur kommt infrage, und umentscheiden kannst du dich später nicht.',
  'fifteen.why': 'Im Text sind König und verborgener König zwei Figuren.',
  silence:
    'Bis zur Krönung spielt er wie jede andere Figur und kann geschlagen werden. Geschieht das, sag nichts und spiel weiter.',
  'card.caption': 'Fünfzehn Karten zur Wahl; die gewählte bleibt verdeckt.',
  'mate.title': 'Das Matt deckt die Karte auf',
  mate: 'Wird deine Königsfigur mattgesetzt, nimm sie vom Brett und decke deine Karte auf.',
  crown: 'Ist diese Figur noch im Spiel, kröne sie, und du bist am Zug. Wurde sie schon geschlagen, bist du besiegt.',
  'mate.caption': 'Der Springer setzt matt. Die Karte von Schwarz zeigt Bauer a.',
  'heir.title': 'Die gekrönte Figur',
  heir: 'Sie zieht wie bisher, auch im Schach ohne Einschränkung. Schach und Matt gelten nun ihr, vielleicht sofort. Wird sie mattgesetzt, bist du besiegt.',
  'heir.why': 'Der Text gibt ihr die Krone und sonst keine Kräfte.',
  'heir.dice': 'Die Königsseite des Würfels nennt nun auch sie, und du darfst nicht mehr rochieren.',
  'heir.dice.why': 'Sie ist jetzt der König, aber nicht die Figur, die rochiert.',
  'heir.pawn':
    'Ein gekrönter Bauer behält die Krone bei der Umwandlung und darf im Doppelschritt kein Feld überqueren, das ein gegnerischer Bauer angreift. Kam das Matt per Doppelschritt, bleibt En passant möglich.',
  'heir.pawn.why': 'Die Bauernregeln gelten weiter, nur kann man einen König nicht en passant schlagen.',
  'heir.caption': 'Bauer a ist der neue König, und Schwarz ist am Zug.',
  'end.title': 'Das Ende der Partie',
  'beaten.title': 'Wenn ein Spieler besiegt ist',
  win: 'Besiegst du den Gegner, während dein verborgener König noch im Spiel ist, gekrönt oder nicht, gewinnst du.',
  dead: 'Wurde deiner geschlagen, hat keine Seite mehr einen wahren König, und es ist remis. So lesen wir den einen Satz des Texts zum Remis.',
  wait: 'Auch wenn beide verborgenen Könige geschlagen sind, geht es nach unserer Lesart bis zu einem Matt weiter: Ein früheres Ende verriete beide Geheimnisse.',
  'dead.caption': 'Beide verborgenen Könige geschlagen: Das Matt bringt nur Remis.',
  'other.title': 'Andere Ausgänge',
  stalemate:
    'Remis ist, wenn der Spieler am Zug nicht im Schach steht und kein Wurf ihm einen Zug gäbe, oder wenn die beiden Königsfiguren allein übrig sind.',
  'stalemate.why': 'Das ist auch im Schach remis, und niemand käme weiter.',
  repetition:
    'Remis ist, wenn dieselbe Stellung zum dritten Mal entsteht. Stellungen nach einem Aussetzen zählen nicht.',
  'repetition.why': 'Eine Serie schlechter Würfe soll keine Partie beenden.',
  fifty:
    'Remis ist, wenn beide zusammen hundert Züge ohne Schlagen, Umwandlung oder Krönung gemacht haben. Aussetzen ist kein Zug.',
  'fifty.why': 'Das ist die Fünfzig-Züge-Regel, doch ein Bauer, der zurückgehen kann, bedeutet keinen Fortschritt.',
  resign:
    'Wer aufgibt, die Zeit überschreitet oder die Partie verlässt, verliert, selbst wenn der verborgene König des Gegners tot ist.',
  'resign.why': 'Ein guter Bluff verdient seinen Lohn.',
  agree:
    'Die Spieler dürfen Remis vereinbaren. Solange nicht beide gezogen haben, kann die Partie ohne Ergebnis abgebrochen werden.',
  'agree.why': 'So ist es im Online-Schach üblich.',
  reveal: 'Nach jedem Ende werden beide Karten aufgedeckt.',
  'reveal.why': 'Der Text zeigt eine Karte nur beim Matt, doch der Beweis für eine faire Partie braucht beide.',
  'fair.title': 'Faires Spiel im Netz',
  'fair.intro':
    'Vor dem ersten Zug veröffentlicht der Server einen Fingerabdruck jeder Karte und der geheimen Zahl, aus der alle Würfe folgen. Am Ende legt er offen, was dahinterstand, und jeder kann prüfen, dass keine Karte getauscht und kein Wurf geändert wurde. Dieser Beweis hat zwei Grenzen.',
  'limit.throws.title': 'Die letzte Wahl muss von einem Spieler kommen',
  'limit.throws':
    'Der Server kann die Würfe nur dann nicht aussuchen, wenn die zuletzt gewählte Karte mit einer Zufallszahl vom Gerät eines Spielers versiegelt wurde. Dein Browser liefert immer eine, und der Computer wählt immer zuerst.',
  'limit.host.title': 'Der Betreiber kann nachsehen',
  'limit.host':
    'Wer den Server betreibt, kann beide Karten lesen und die kommenden Würfe berechnen. Der Beweis zeigt, dass nichts verändert wurde, nicht, dass niemand gespickt hat.',
  'credit.title': 'Das Spiel und sein Autor',
  'credit.intro':
    'Modest Solans schuf El rey oculto, auch Muret, la Batalla und Els Échecs de Tolosa genannt, als eines seiner Spiele des Heraldischen Schachs. Dies ist eine unabhängige Umsetzung, keine offizielle Ausgabe. Wortlaut, Zeichnungen und Hausregeln stammen von uns, ebenso jeder Fehler darin.',
  'print.title': 'Ausdrucken und spielen',
  'print.intro':
    'Die Bögen am Ende des PDFs enthalten alles, was du neben einem Schachspiel brauchst: zwei Kartensätze, drei Würfel zum Falten und ein Wappen für jede Figur. Sie passen auf A4 und Letter.',
  'setup.title': 'Den Tisch vorbereiten',
  setup:
    'Stelle die Figuren wie im Schach auf und gib jeder das Wappen ihrer Linie. Jeder nimmt den Kartensatz seiner Farbe, legt eine Karte verdeckt ab und steckt die übrigen vierzehn weg: Sie würden verraten, welche fehlt. Weiß würfelt zuerst.',
  'sheet.cards.white': 'Karten für Weiß',
  'sheet.cards.black': 'Karten für Schwarz',
  'sheet.cards.how':
    'Drucke die Seiten {front} und {back} beidseitig auf festen, blickdichten Karton oder klebe sie Rücken an Rücken. Schneide von dieser Seite entlang der Linien. Das Rückenmuster wiederholt sich: Alle Karten bleiben gleich, auch wenn der Drucker es versetzt.',
  'sheet.card': 'Karte: {piece}',
  'sheet.backs': 'Kartenrücken',
  'sheet.dice': 'Die drei Würfel',
  'sheet.dice.how':
    'Einseitig auf Karton drucken. An den durchgezogenen Linien schneiden, an den gestrichelten falten und die Laschen innen festkleben. Beide Spieler teilen sich diese Würfel.',
  'sheet.dice.plain':
    'Kein Kleber zur Hand? Wirf drei gewöhnliche Würfel in verschiedenen Farben und lies ihre Zahlen hier ab.',
  'sheet.face': 'Würfelseite: {face}',
  'sheet.glue': 'kleben',
  'sheet.badges': 'Wappen für ein Schachspiel',
  'sheet.badges.how':
    'Einseitig auf Papier drucken. Jeden Streifen ausschneiden, so um den Fuß seiner Figur legen, dass beide Spieler ein Wappen sehen, und das Ende auf den Streifen kleben. Ein umgewandelter Bauer gibt seinen Streifen weiter. Als Krone dient ein Ring oder Gummiband.',
  'sheet.badge': 'Wappen: {piece}',
} satisfies Translation<typeof en>;
