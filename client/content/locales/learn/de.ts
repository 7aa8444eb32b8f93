import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Spielen lernen',
  lessons: 'Lektionen',
  count: 'Lektion {number} von {total}',
  finished: '{title} (geschafft)',
  'do.move': 'Zeig es mir',
  'do.choose': 'Wähle für mich',
  'do.throw': 'Würfeln',
  'do.watch': 'Weiterspielen',
  'do.again': 'Noch einmal',
  'do.next': 'Weiter',
  'do.skip': 'Überspringen',
  'hand.white': 'Deine Karte',
  'hand.black': 'Karte von Schwarz',
  'miss.move': 'Erlaubt, aber versuche {from} nach {to}.',
  'miss.card': 'Wähle eine weiße Figur, nur nicht den König.',
  'pawn.title': 'Der Bauer',
  'pawn.step.text':
    'Das ist Schach mit flinkeren Figuren, drei Würfeln und einem Geheimnis. Zuerst die Figuren: Der Bauer geht ein Feld in jede Richtung, auch rückwärts.',
  'pawn.step.ask': 'Geh zur Seite, in den Ring auf e4.',
  'pawn.take.text':
    'Der Bauer schlägt nur schräg, aber in alle vier Richtungen. Punkte zeigen einfache Züge, rote Ecken zeigen, wo du schlagen kannst.',
  'pawn.take.ask': 'Schlage den Springer hinter dir auf f3.',
  'pawn.done':
    'Hinter einem Bauern ist niemand sicher. Von seiner Startreihe darf er weiterhin zwei Felder vor, und auf der letzten Reihe wird er umgewandelt.',
  'knight.title': 'Der Springer',
  'knight.slide.text':
    'Der Springer springt nicht nur, er galoppiert auch wie eine Dame über jede freie Linie. Schlagen kann er so nicht: Der Bauer auf f5 ist sicher.',
  'knight.slide.ask': 'Galoppiere nach b5.',
  'knight.take.text': 'Er schlägt nur mit seinem gewohnten Sprung in L-Form.',
  'knight.take.ask': 'Schlage den Turm auf d6.',
  'knight.done':
    'Erst galoppieren, dann zuschlagen. Ein Springer am anderen Ende des Bretts kann dich schon im nächsten Zug bedrohen.',
  'bishop.title': 'Der Läufer',
  'bishop.step.text':
    'Der Läufer behält seine Diagonalen und darf auch einen geraden Schritt auf ein leeres Feld machen. So wechselt er die Feldfarbe.',
  'bishop.step.ask': 'Geh auf das helle Feld c2.',
  'bishop.take.text': 'Er schlägt nur diagonal, und jetzt hat er neue Diagonalen.',
  'bishop.take.ask': 'Schlage den Springer auf g6.',
  'bishop.done': 'Hier erreicht ein einziger Läufer alle 64 Felder.',
  'rook.title': 'Der Turm',
  'rook.step.text':
    'Der Turm behält seine Reihen und Linien und darf auch einen schrägen Schritt auf ein leeres Feld machen.',
  'rook.step.ask': 'Schlüpfe aus der Ecke nach b2.',
  'rook.take.text': 'Er schlägt nur geradeaus, auf Reihe oder Linie.',
  'rook.take.ask': 'Schlage den Läufer auf b6.',
  'rook.done':
    'Das ist das Muster: Springer, Läufer und Turm bekommen je eine neue Gangart und schlagen wie im Schach.',
  'queen.title': 'Die Dame',
  'queen.take.text': 'Die Dame bleibt, wie du sie kennst: beliebig weit, gerade oder schräg.',
  'queen.take.ask': 'Schlage den Turm auf h5.',
  'queen.done':
    'Unsicher, was eine Figur bedroht? Tippe sie an, um ihre Reichweite zu sehen, hier wie in der Partie. Probiere es mit dem schwarzen König.',
  'king.title': 'Der König',
  'king.take.text':
    'Dieser König ist ein Kämpfer: Er zieht und schlägt wie eine Dame. Nur auf einem angegriffenen Feld darf er nicht stehen bleiben.',
  'king.take.ask': 'Schlage mit dem König den Springer auf a5.',
  'king.done': 'Der schwarze König kann das auch. Achte also auf die Linien, die von ihm ausgehen.',
  'check.title': 'Der König im Schach',
  'check.step.text': 'Ein Schach bremst den König: Er darf nur ein Feld weit fliehen.',
  'check.step.ask': 'Geh aus dem Schach nach d1.',
  'check.take.text':
    'Wieder Schach! Doch auch im Schach schlägt er auf jede Entfernung, wenn er sicher landet. Diesmal ist der Turm nicht gedeckt.',
  'check.take.ask': 'Schlage den Turm auf d8.',
  'check.done':
    'Decke also eine Figur, bevor sie auf einer Linie Schach gibt. Ohne Schach hat der König wieder seine volle Reichweite.',
  'dice.title': 'Die Würfel',
  'dice.throw.text':
    'Jede Figur trägt ein Wappen mit dem Buchstaben ihrer Startlinie. Vor jedem Zug sagen drei Würfel, wer ziehen darf.',
  'dice.throw.ask': 'Würfle.',
  'dice.move.text':
    'Die Würfel nennen Springer b, Bauer e und Turm h. Der Turm ist eingesperrt, darum ist sein Würfel grau.',
  'dice.move.ask': 'Ziehe Springer b oder Bauer e, egal wohin.',
  'dice.joker.text':
    'Schwarz hat gewürfelt und gezogen, und dein neuer Wurf zeigt einen Stern. Das ist der Joker: Er nennt alle Figuren.',
  'dice.joker.ask': 'Mach einen beliebigen Zug.',
  'dice.done':
    'Ein Wurf, ein Zug; in der Partie rollen die Würfel von selbst. Im Schach wird nicht gewürfelt: Jede Figur darf zu Hilfe kommen.',
  'pass.title': 'Aussetzen',
  'pass.throw.text': 'Kann eine genannte Figur ziehen, musst du ziehen. Doch die Würfel meinen es nicht immer so gut.',
  'pass.throw.ask': 'Würfle und sieh selbst.',
  'pass.done':
    'Alle drei sind eingesperrt, also setzt du automatisch aus. Das trifft beide Seiten, und öfter, je mehr Figuren fehlen: Sie bleiben ja auf den Würfeln.',
  'card.title': 'Dein verborgener König',
  'card.choose.text':
    'Die Königsfigur ist nur ein Doppelgänger. Vor der Partie wählt jeder heimlich eine andere Figur als wahren König.',
  'card.choose.ask': 'Wähle eine deiner Figuren auf dem Brett.',
  'card.done':
    'Dein verborgener König: {card}. Nur du siehst die Karte und das rote Siegel. Die Figur zieht wie immer; schütze sie, ohne sie zu verraten.',
  'crowning.title': 'Die Krönung',
  'crowning.mate.text':
    'Der schwarze König ist von den eigenen Figuren eingekeilt, und die Würfel nennen deinen Springer.',
  'crowning.mate.ask': 'Setze matt: Springer nach f7.',
  'crowning.heir.text':
    'Matt, aber nicht das Ende! Die Königsfigur geht, die Karte wird aufgedeckt: Bauer a war der verborgene König und wird gekrönt.',
  'crowning.heir.ask': 'Schwarz ist am Zug. Spiel weiter.',
  'crowning.win.text':
    'Der neue König zieht weiter wie ein Bauer, doch jetzt gilt das Matt ihm. Dein Turm versperrt schon die Flucht.',
  'crowning.win.ask': 'Setze noch einmal matt: Dame nach a4.',
  'crowning.done':
    'Du gewinnst: Der wahre König von Schwarz ist matt, und deiner lebt. Hättest du diesen Bauern vorher geschlagen, hätte das erste Matt genügt.',
  'capture.title': 'Still geschlagen',
  'capture.take.text':
    'Neue Partie, dein verborgener König ist Springer b. Bis zur Krönung schlägt er und wird geschlagen wie jede Figur.',
  'capture.take.ask': 'Sei leichtsinnig: Schlage den Läufer auf d5.',
  'capture.done':
    'Ein Bauer hat deinen verborgenen König geschlagen! Nichts wird angesagt: Nur du weißt es, und es geht weiter. War der Läufer der wahre König von Schwarz? Auch du erfährst es nicht.',
  'draw.title': 'Beide Könige tot',
  'draw.mate.text':
    'Dieselbe Partie. Dein verborgener König ist tot, ein Matt wäre dein Ende. Lass dir nichts anmerken und schlag zuerst zu.',
  'draw.mate.ask': 'Setze matt: Springer nach f7.',
  'draw.done':
    'Der Läufer war der verborgene König von Schwarz, niemand wird gekrönt. Doch auch deiner ist tot, und nur ein lebender König gewinnt durch Matt. Remis.',
  'end.title': 'Bereit zum Spielen',
  'end.pieces': 'Die Figuren kommen weiter als im Schach. Tippe eine an, um ihre Reichweite zu sehen.',
  'end.dice': 'Ziehe eine Figur, die die Würfel nennen. Im Schach darf jede ziehen.',
  'end.king':
    'Um zu gewinnen, setze matt, bis niemand mehr zu krönen ist, und halte deinen verborgenen König am Leben.',
  'end.back': 'Zurück zu deiner Partie',
  'end.computer': 'Gegen den Computer',
  'end.friend': 'Mit Freunden spielen',
  'end.friend.offline': 'Ein Link braucht das Netz. Ihr könnt zu zweit an diesem Gerät spielen.',
  'end.rules': 'Alle Regeln lesen',
  'end.restart': 'Von vorn beginnen',
  all: 'Alle Lektionen',
  'course.rules': 'Die Regeln',
  'course.play': 'Gut spielen',
  'do.name': 'Zeig es mir',
  'do.puzzles': 'Drei Aufgaben',
  'miss.name': 'Die nicht. Welche schwarze Figur ist geflohen?',
  'end.more': 'Gut spielen lernen',
  'choice.title': 'Welche Karte?',
  'choice.pick.text':
    'In {games} Partien des Computers gegen sich selbst holte jede Kartenart zwischen {lowestScore} und {highestScore}.',
  'choice.pick.ask': 'Wähle also irgendeine Figur auf dem Brett.',
  'choice.done':
    'Dein verborgener König: {card}. Ein Bauer fiel in {pawnCardFalls} seiner Partien, eine Dame in {queenCardFalls}, doch beide punkteten gleich. Wechsle ab, damit dich keine Gewohnheit verrät.',
  'values.title': 'Was Figuren wert sind',
  'values.take.text':
    'Vergiss die Werte des Schachs. Hier ist ein Springer {knight} Bauern wert, ein Läufer {bishop}, ein Turm {rook}, eine Dame {queen}.',
  'values.take.ask': 'Schlage den gedeckten Läufer auf d5.',
  'values.done':
    'Im Schach wäre das ein schlechter Tausch. Hier ist der Turm kaum mehr wert als der Läufer, und Schwarz braucht erst den passenden Wurf, um ihn zu schlagen.',
  'throws.title': 'Würfe zählen',
  'throws.take.text':
    'Dein Springer kann auf d5 oder f5 schlagen. Drei Figuren decken d5: 141 von 216 Würfen. Eine deckt f5: 91.',
  'throws.take.ask': 'Schlage, wo dich weniger Würfe treffen.',
  'throws.done':
    'Ein einzelner Angreifer bekam seinen Wurf in {hitByOne} der Fälle, einer von zweien in {hitByTwo}. Vorsicht beim Schachgeben: Wer im Schach steht, braucht keinen Wurf.',
  'mobility.title': 'Viele Figuren behalten',
  'mobility.take.text':
    'Jede Figur ist eine Würfelseite. Mit höchstens vier Figuren setzte man bei {passesWithFew} der Würfe aus, mit dreizehn oder mehr bei {passesWithMany}.',
  'mobility.take.ask': 'Nimm Schwarz eine Seite: Schlage auf b4.',
  'mobility.done':
    'Die Würfel nennen genau diesen Bauern, und Schwarz setzt aus. Bei gleichem Material nach Schachmaß holte die Seite mit zwei Figuren mehr {morePiecesScores}.',
  'bluff.title': 'Retten oder bluffen?',
  'bluff.stay.text': 'Die Dame greift deinen König auf d4 an. Doch er ist gedeckt, und Schwarz sieht nur einen Bauern.',
  'bluff.stay.ask': 'Bluffe: Lass ihn stehen und schlage auf h5.',
  'bluff.save.text': 'Jetzt greift ihn ein Bauer an. Schwarz tauscht gern Bauer gegen Bauer, die Gefahr ist also echt.',
  'bluff.save.ask': 'Rette ihn: Schlage auf e5.',
  'bluff.done':
    'Ungedeckt fiel ein angegriffener verborgener König in {unguardedTaken} der Fälle im nächsten Zug. Gedeckt und nur von größeren Figuren angegriffen, bloß in {poisonedTaken}.',
  'reading.title': 'Den Gegner lesen',
  'reading.watch.text':
    'Die Würfel von Schwarz nennen den Springer, der deinen Läufer schlagen kann, und den angegriffenen Bauern b5.',
  'reading.watch.ask': 'Sieh, was Schwarz tut.',
  'reading.name.text': 'Schwarz verzichtet auf einen Läufer, um bloß einen Bauern zu retten. Warum?',
  'reading.name.ask': 'Tippe die Figur an, die du verdächtigst.',
  'reading.done':
    'Ein Hinweis, kein Beweis. Wer trotz größerer Beute floh, war in {fledIsCard} der Fälle der König; wer hängen blieb, in {leftIsCard}. Markiere deinen Verdacht in der Partie mit dem ?.',
  'battler.title': 'Den König mattsetzen',
  'battler.mate.text':
    'Im Schach flieht der König nur ein Feld, schlägt aber aus der Ferne. Wer Schach gibt, braucht also Deckung.',
  'battler.mate.ask': 'Setze matt: Dame nach h7.',
  'battler.done':
    'Von allen Matts einer Königsfigur gab {matesFromBeside} eine gedeckte Figur direkt daneben und {matesByQueen} eine Dame. Nur {matesOnEdge} geschahen am Rand, also suche überall.',
  'fallen.title': 'Wenn dein König fiel',
  'fallen.mate.text':
    'Dein verborgener König ist tot, und Schwarz hat mehr Figuren. Gib nicht auf: Ein Matt bringt noch Remis.',
  'fallen.mate.ask': 'Setze den Gekrönten matt: Dame nach a4.',
  'fallen.done':
    'Remis. Wer seinen verborgenen König verlor, hielt noch {drawsAfterFall} der Partien remis, und in {otherFellToo} fiel auch der andere. Schlage also weiter, und lass dir nichts anmerken.',
} satisfies Translation<typeof en>;
