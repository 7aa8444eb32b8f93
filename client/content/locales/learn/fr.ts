import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Apprendre à jouer',
  lessons: 'Leçons',
  count: 'Leçon {number} sur {total}',
  finished: '{title} (terminée)',
  'do.move': 'Montrez-moi',
  'do.choose': 'Choisir pour moi',
  'do.throw': 'Lancer les dés',
  'do.watch': 'Continuer',
  'do.again': 'Encore une fois',
  'do.next': 'Suivant',
  'do.skip': 'Sauter',
  'hand.white': 'Votre carte',
  'hand.black': 'Carte adverse',
  'miss.move': 'C’est permis, mais essayez de {from} à {to}.',
  'miss.card': 'Choisissez une pièce blanche autre que le roi.',
  'pawn.title': 'Le pion',
  'pawn.step.text':
    'Voici des échecs avec des pièces plus vives, trois dés et un secret. D’abord les pièces : le pion fait un pas dans n’importe quelle direction, même en arrière.',
  'pawn.step.ask': 'Faites un pas de côté, dans l’anneau en e4.',
  'pawn.take.text':
    'Le pion ne capture qu’en diagonale, mais sur les quatre. Les points marquent les simples déplacements ; les coins rouges, les captures.',
  'pawn.take.ask': 'Capturez le cavalier derrière vous, en f3.',
  'pawn.done':
    'Personne n’est à l’abri derrière un pion. Il peut toujours avancer de deux cases depuis sa rangée de départ, et il est promu sur la dernière.',
  'knight.title': 'Le cavalier',
  'knight.slide.text':
    'En plus de sauter, le cavalier galope comme une dame sur toute ligne libre. Il ne capture pas ainsi : le pion en f5 ne risque rien.',
  'knight.slide.ask': 'Galopez jusqu’en b5.',
  'knight.take.text': 'Il ne capture que par son saut habituel, en L.',
  'knight.take.ask': 'Sautez sur la tour en d6.',
  'knight.done': 'Galoper, puis frapper. Un cavalier à l’autre bout de l’échiquier peut vous menacer en un seul coup.',
  'bishop.title': 'Le fou',
  'bishop.step.text':
    'Le fou garde ses diagonales et peut aussi faire un pas tout droit vers une case vide. Il change ainsi de couleur de case.',
  'bishop.step.ask': 'Faites un pas sur la case claire c2.',
  'bishop.take.text': 'Il ne capture qu’en diagonale, et le voilà sur de nouvelles diagonales.',
  'bishop.take.ask': 'Capturez le cavalier en g6.',
  'bishop.done': 'Ici, un seul fou peut atteindre les 64 cases.',
  'rook.title': 'La tour',
  'rook.step.text':
    'La tour garde ses rangées et ses colonnes, et peut aussi faire un pas en diagonale vers une case vide.',
  'rook.step.ask': 'Sortez du coin, en b2.',
  'rook.take.text': 'Elle ne capture que sur une rangée ou une colonne.',
  'rook.take.ask': 'Capturez le fou en b6.',
  'rook.done':
    'C’est le principe : cavalier, fou et tour gagnent une façon de se déplacer, et capturent comme aux échecs.',
  'queen.title': 'La dame',
  'queen.take.text': 'La dame ne change pas : aussi loin qu’elle veut, tout droit ou en diagonale.',
  'queen.take.ask': 'Capturez la tour en h5.',
  'queen.done':
    'Un doute sur ce que menace une pièce ? Touchez-la pour voir sa portée, ici comme en partie. Essayez avec le roi noir.',
  'king.title': 'Le roi',
  'king.take.text':
    'Ce roi est un guerrier : il se déplace et capture comme une dame. Il lui est seulement interdit de s’arrêter sur une case attaquée.',
  'king.take.ask': 'Capturez le cavalier en a5 avec votre roi.',
  'king.done': 'Le roi noir peut en faire autant : surveillez les lignes qui partent de lui.',
  'check.title': 'Le roi en échec',
  'check.step.text': 'L’échec ralentit le roi : il ne peut fuir que d’une case.',
  'check.step.ask': 'Sortez de l’échec d’un pas, en d1.',
  'check.take.text':
    'Encore échec ! Mais même en échec, il capture à toute distance si la case d’arrivée est sûre. Cette fois, rien ne protège la tour.',
  'check.take.ask': 'Capturez la tour en d8.',
  'check.done':
    'Protégez donc une pièce avant de lui faire donner échec en ligne. Hors d’échec, le roi retrouve toute sa portée.',
  'dice.title': 'Les dés',
  'dice.throw.text':
    'Chaque pièce porte un écu à la lettre de sa colonne de départ. À chaque tour, trois dés disent quelles pièces peuvent jouer.',
  'dice.throw.ask': 'Lancez les dés.',
  'dice.move.text':
    'Les dés désignent le cavalier b, le pion e et la tour h. La tour est enfermée : son dé est donc gris.',
  'dice.move.ask': 'Jouez le cavalier b ou le pion e, où vous voulez.',
  'dice.joker.text':
    'Les Noirs ont lancé et joué, et votre nouveau lancer montre une étoile. C’est le joker : il désigne toutes les pièces.',
  'dice.joker.ask': 'Jouez le coup de votre choix.',
  'dice.done':
    'Un lancer, un coup ; en partie, les dés roulent tout seuls. En échec, pas de lancer : toute pièce peut venir au secours du roi.',
  'pass.title': 'Passer son tour',
  'pass.throw.text':
    'Si une pièce désignée peut bouger, vous devez jouer. Mais les dés ne sont pas toujours si aimables.',
  'pass.throw.ask': 'Lancez, pour voir.',
  'pass.done':
    'Les trois sont enfermées : votre tour passe tout seul. Cela arrive aux deux camps, et plus souvent au fil des captures, car les faces restent sur les dés.',
  'card.title': 'Votre roi caché',
  'card.choose.text':
    'La figure du roi n’est qu’une doublure. Avant la partie, chacun choisit en secret une autre pièce comme vrai roi.',
  'card.choose.ask': 'Choisissez une de vos pièces sur l’échiquier.',
  'card.done':
    'Votre roi caché : {card}. La carte et le sceau rouge ne sont visibles que de vous. La pièce joue comme d’habitude ; protégez-la sans la trahir.',
  'crowning.title': 'Le couronnement',
  'crowning.mate.text': 'Le roi noir est étouffé par ses propres pièces, et les dés désignent votre cavalier.',
  'crowning.mate.ask': 'Faites mat : cavalier en f7.',
  'crowning.heir.text':
    'Mat, mais ce n’est pas fini ! La figure du roi sort et la carte adverse se retourne : le pion a était le roi caché, il est couronné.',
  'crowning.heir.ask': 'Aux Noirs de jouer. Continuez.',
  'crowning.win.text':
    'Le nouveau roi joue toujours comme un pion, mais c’est lui qu’il faut mater. Votre tour lui coupe déjà la route.',
  'crowning.win.ask': 'Faites mat de nouveau : dame en a4.',
  'crowning.done':
    'Vous gagnez : le vrai roi des Noirs est mat, et le vôtre est en vie. Si vous aviez capturé ce pion plus tôt, le premier mat aurait suffi.',
  'capture.title': 'Capture en silence',
  'capture.take.text':
    'Nouvelle partie : votre roi caché est le cavalier b. Tant qu’il n’est pas couronné, il capture et se fait capturer comme toute pièce.',
  'capture.take.ask': 'Prenez le risque : capturez le fou en d5.',
  'capture.done':
    'Un pion a capturé votre roi caché ! Rien n’est annoncé : personne d’autre ne le sait, et la partie continue. Ce fou était-il le roi caché adverse ? On ne vous le dit pas.',
  'draw.title': 'Deux rois morts',
  'draw.mate.text':
    'Même partie. Votre roi caché est mort : un seul mat vous achèverait. Ne laissez rien paraître et frappez d’abord.',
  'draw.mate.ask': 'Faites mat : cavalier en f7.',
  'draw.done':
    'Ce fou était le roi caché des Noirs : personne à couronner. Mais le vôtre est mort aussi, et seul un roi vivant gagne par mat. La partie est nulle.',
  'end.title': 'À vous de jouer',
  'end.pieces': 'Les pièces vont plus loin qu’aux échecs. Touchez-en une pour voir sa portée.',
  'end.dice': 'Jouez une pièce désignée par les dés. En échec, n’importe laquelle.',
  'end.king':
    'Pour gagner, matez jusqu’à ce qu’il n’y ait plus personne à couronner, et gardez votre roi caché en vie.',
  'end.back': 'Retour à votre partie',
  'end.computer': 'Jouer contre l’ordinateur',
  'end.friend': 'Jouer avec un ami',
  'end.friend.offline': 'Un lien demande le réseau. Vous pouvez jouer à deux sur cet appareil.',
  'end.rules': 'Lire toutes les règles',
  'end.restart': 'Recommencer',
  all: 'Toutes les leçons',
  'course.rules': 'Les règles',
  'course.play': 'Bien jouer',
  'do.name': 'Montrez-moi',
  'do.puzzles': 'Trois problèmes',
  'miss.name': 'Pas celle-là. Quelle pièce noire s’est enfuie ?',
  'end.more': 'Apprendre à bien jouer',
  'choice.title': 'Quelle carte ?',
  'choice.pick.text':
    'Sur {games} parties de l’ordinateur contre lui-même, chaque type de carte a marqué entre {lowestScore} et {highestScore}.',
  'choice.pick.ask': 'Choisissez donc n’importe quelle pièce.',
  'choice.done':
    'Votre roi caché : {card}. Un pion caché est tombé dans {pawnCardFalls} de ses parties, une dame dans {queenCardFalls}, pour un score égal. Variez, pour qu’aucune habitude ne vous trahisse.',
  'values.title': 'La valeur des pièces',
  'values.take.text':
    'Oubliez les valeurs des échecs. Ici un cavalier vaut {knight} pion, un fou {bishop}, une tour {rook} et une dame {queen}.',
  'values.take.ask': 'Capturez le fou défendu en d5.',
  'values.done':
    'Aux échecs, ce serait un mauvais échange. Ici la tour vaut à peine plus que le fou, et il faut encore aux Noirs le bon lancer pour la prendre.',
  'throws.title': 'Compter les lancers',
  'throws.take.text':
    'Votre cavalier peut prendre en d5 ou en f5. Trois pièces gardent d5 : 141 lancers sur 216. Une seule garde f5 : 91.',
  'throws.take.ask': 'Prenez là où moins de lancers vous atteignent.',
  'throws.done':
    'Un attaquant seul a eu son lancer {hitByOne} du temps, et l’un de deux {hitByTwo}. Mais gare à l’échec : qui est en échec n’a besoin d’aucun lancer.',
  'mobility.title': 'Gardez vos pièces',
  'mobility.take.text':
    'Chaque pièce est une face des dés. Avec quatre pièces ou moins, on a passé sur {passesWithFew} des lancers ; avec treize ou plus, sur {passesWithMany}.',
  'mobility.take.ask': 'Ôtez une face aux Noirs : prenez en b4.',
  'mobility.done':
    'Les dés désignent justement ce pion, et les Noirs passent. À matériel égal selon les échecs, le camp qui avait deux pièces de plus a marqué {morePiecesScores}.',
  'bluff.title': 'Sauver ou bluffer ?',
  'bluff.stay.text': 'La dame attaque votre roi caché en d4. Mais il est défendu, et les Noirs ne voient qu’un pion.',
  'bluff.stay.ask': 'Bluffez : laissez-le, et prenez en h5.',
  'bluff.save.text':
    'Un pion l’attaque à présent. Les Noirs échangeraient volontiers pion contre pion : le danger est réel.',
  'bluff.save.ask': 'Sauvez-le : prenez en e5.',
  'bluff.done':
    'Sans défense, un roi caché attaqué est tombé au tour suivant {unguardedTaken} du temps. Défendu, et attaqué seulement par de plus fortes pièces, {poisonedTaken} du temps.',
  'reading.title': 'Lire l’adversaire',
  'reading.watch.text':
    'Les dés noirs désignent le cavalier, qui peut prendre votre fou, et le pion b5, que votre tour attaque.',
  'reading.watch.ask': 'Voyez ce que font les Noirs.',
  'reading.name.text': 'Les Noirs renoncent à un fou pour sauver un simple pion. Pourquoi ?',
  'reading.name.ask': 'Touchez la pièce que vous soupçonnez.',
  'reading.done':
    'Un indice, pas une preuve. La pièce sauvée au prix d’un plus gros butin était le roi caché {fledIsCard} du temps ; celle laissée en prise, {leftIsCard}. En partie, marquez-la avec le ?.',
  'battler.title': 'Mater le roi batailleur',
  'battler.mate.text':
    'En échec, le roi ne fuit que d’une case, mais capture de loin. La pièce qui fait échec doit donc être défendue.',
  'battler.mate.ask': 'Matez : dame en h7.',
  'battler.done':
    'Parmi les mats à la figure du roi, {matesFromBeside} venaient d’une pièce défendue juste à côté, et {matesByQueen} d’une dame. Seuls {matesOnEdge} étaient au bord : cherchez partout.',
  'fallen.title': 'Quand votre roi est tombé',
  'fallen.mate.text':
    'Votre roi caché est mort, et les Noirs ont plus de pièces. N’abandonnez pas : ils l’ignorent, et un mat fait nulle.',
  'fallen.mate.ask': 'Matez le pion couronné : dame en a4.',
  'fallen.done':
    'Partie nulle. Privé de son roi caché, un camp a encore annulé {drawsAfterFall} de ses parties, et dans {otherFellToo} l’autre est tombé aussi. Capturez, et restez impassible.',
} satisfies Translation<typeof en>;
