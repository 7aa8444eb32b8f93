import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Votre page',
  play: 'Commencer une partie',
  anonymous: 'Anonyme',
  'none.title': 'Pas encore de partie',
  'none.text':
    'Vos parties, vos scores et votre cote seront ici dès que vous aurez créé ou rejoint une partie. Pas d’inscription : un cookie se souvient de vous.',
  'none.returning': 'Vous avez déjà joué ?',
  'none.code':
    'Saisissez votre code pour retrouver vos parties ici. Il figure sur cette page, sur l’appareil où vous jouez.',
  'games.waiting': 'À vous de jouer',
  'games.none': 'Aucune partie ne vous attend.',
  'games.others': 'Vos autres parties',
  'games.more': 'Voir plus de parties',
  'rating.title': 'Cote',
  'rating.none': 'Vous aurez une cote après votre première partie classée.',
  'rating.games': { one: 'après {count} partie classée', other: 'après {count} parties classées' },
  'rating.provisional': 'Le signe ? veut dire provisoire : il faut plus de parties classées, ou de plus récentes.',
  'rating.graph': 'Votre cote, partie après partie : de {first} à {last}. Minimum {lowest}, maximum {highest}.',
  'scores.title': 'Scores',
  'scores.none': 'Terminez une partie, et votre score contre cet adversaire figurera ici.',
  'scores.opponent': 'Adversaire',
  'scores.wins': 'Gagnées',
  'scores.draws': 'Nulles',
  'scores.losses': 'Perdues',
  'scores.guests': 'Autres adversaires',
  'devices.title': 'Autres appareils',
  'devices.text':
    'Un lien privé ou un code apporte toutes vos parties et vos progrès dans un autre navigateur. Notez le code : il vous permettra de revenir si les données de ce navigateur sont effacées.',
  'devices.show': 'Afficher lien et code',
  'devices.enter': 'J’ai un code d’un autre appareil',
  'key.title': 'Votre lien et votre code',
  'key.new': 'Vos nouveaux lien et code',
  'key.warning':
    'Gardez-les pour vous : quiconque a l’un des deux peut voir vos cartes et jouer à votre place dans toutes vos parties.',
  'key.scan': 'Ou scannez ceci, ou ouvrez-y le lien.',
  'key.link': 'Lien privé vers toutes vos parties',
  'key.write': 'Notez ce code. Sur un autre appareil, saisissez-le dans « Votre page ».',
  'signIn.code': 'Votre code',
  'signIn.submit': 'Continuer',
  'signIn.busy': 'Recherche de vos parties…',
  'signIn.done': 'Vos parties sont maintenant aussi sur cet appareil.',
  'signIn.bad.form':
    'Aucun joueur n’a ce code. Vérifiez ses 28 caractères. Si vous l’avez remplacé, utilisez le nouveau.',
  'signIn.bad.link': 'Ce lien privé n’est pas valable. Il est peut-être incomplet, ou a été remplacé.',
  'merge.title': 'Ce navigateur a déjà un joueur',
  'merge.text':
    'Ses parties et ses progrès passeront au joueur de ce lien ou de ce code, dont vous aurez le nom. Vous gardez la plus sûre des deux cotes, et une partie entre les deux est abandonnée, sans compter. Ne continuez que si ce code est le vôtre : quiconque l’a verra vos cartes.',
  'merge.action': 'Réunir les parties',
  'replace.summary': 'J’ai perdu un appareil, ou mon code a été vu',
  'replace.open': 'Remplacer mon code',
  'replace.title': 'Remplacer votre code ?',
  'replace.text':
    'L’ancien code et tous vos liens privés cesseront de fonctionner, et les autres appareils n’auront plus accès à vos parties. Celui-ci continuera comme avant.',
  'replace.action': 'Le remplacer',
  'name.save': 'Enregistrer',
  'name.hint': 'Les autres le voient dans vos nouvelles parties.',
  'name.saved': 'Enregistré. Les parties déjà commencées gardent l’ancien nom.',
  'data.title': 'Vos données',
  'data.download': 'Télécharger mes parties',
  'forget.open': 'M’oublier',
  'forget.title': 'Vous oublier pour de bon ?',
  'forget.text':
    'Vos parties en cours sont abandonnées ou annulées. Votre nom, vos messages, votre cote, vos progrès et vos notifications sont effacés, ainsi que les places et le nom de ce navigateur. Vos adversaires gardent leurs parties, sans votre nom. C’est irréversible.',
  'forget.action': 'Oui, m’oublier',
  'forget.done': 'Nous vous avons oublié.',
  'forget.linked': 'Les parties ouvertes par un lien privé ne sont pas concernées et gardent leur nom.',
  'forget.doneButLinked':
    'Le joueur de ce navigateur a été oublié. Les parties ci-dessous sont à un autre joueur et gardent son nom.',
  'linked.title': 'Ouvertes par un lien privé',
  'linked.text':
    'Vous n’avez ici que ces places, pas leur joueur. Pour voir ou télécharger toutes ses parties, ou le faire oublier, saisissez son code.',
  'key.elsewhere':
    'Ce navigateur n’a que la place, et aucun code qui l’ouvre. Utilisez le lien privé qui vous a mené ici, ou le code de l’appareil où vous avez commencé la partie.',
  'replace.unanswered':
    'Aucune réponse n’est arrivée : votre code a peut-être été remplacé. Réessayez aujourd’hui, dans ce navigateur, pour obtenir le nouveau.',
  'puzzles.title': 'Problèmes et leçons',
  'puzzles.none': 'Vous aurez une cote de problèmes dès votre premier problème.',
  'puzzles.count': { one: 'après {count} problème', other: 'après {count} problèmes' },
  'puzzles.graph':
    'Votre cote, problème après problème : de {first} à {last}. Au plus bas {lowest}, au plus haut {highest}.',
  'puzzles.weakest': 'Votre thème le plus faible : {theme} ({solved} sur {tried} résolus).',
  'puzzles.train': 'Le travailler',
  'puzzles.own': {
    one: '{count} erreur de vos parties reviendra en problème.',
    other: '{count} erreurs de vos parties reviendront en problèmes.',
  },
  'puzzles.solve': 'Résoudre des problèmes',
  lessons: 'Leçons : {done} sur {total}',
  'ladder.title': 'Niveaux battus',
  'ladder.beaten': '(battu)',
  'ladder.text':
    'Une victoire compte si la partie a commencé dans la position habituelle, sans indices ni retours en arrière.',
  'play.title': 'Votre jeu',
  'loss.none': 'Faites le bilan d’une de vos parties pour voir combien de points cèdent vos coups.',
  'loss.all': {
    one: 'Points cédés par coup : {points}, sur {count} bilan. Une victoire vaut 100.',
    other: 'Points cédés par coup : {points}, sur {count} bilans. Une victoire vaut 100.',
  },
  'loss.lately': 'Sur les {games} derniers : {points}.',
  'guesses.none':
    'Pendant une partie, touchez le ? près d’une carte pour deviner son roi caché. Vos réussites sont comptées ici.',
  guesses: 'Rois cachés devinés : {right} sur {total}.',
  cards: 'Votre carte',
  'device.text':
    'Vos progrès ne sont gardés que dans ce navigateur. Avec un code, ils le sont aussi sur le serveur, et vous suivent sur d’autres appareils.',
  'device.code': 'Obtenir un code',
  'device.failed': 'Aucun code n’a pu être créé. Il faut le réseau, et le cookie de ce site.',
  'device.forget': 'Vos problèmes, leçons, résultats et soupçons sont effacés de ce navigateur. C’est irréversible.',
  'name.hidden':
    'Les inconnus ne voient pas ce nom : il ressemble à une insulte ou à l’équipe du site. Les amis que vous invitez le voient.',
  'signIn.handover': 'Le passage à cette adresse a échoué. Revenez en arrière et appuyez de nouveau sur le bouton.',
} satisfies Translation<typeof en>;
