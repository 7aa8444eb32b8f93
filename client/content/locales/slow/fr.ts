import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  days: { one: '{count} jour par coup', other: '{count} jours par coup' },
  rated: 'classée',
  rating: 'Cote {value}',
  'rating.provisional': 'Cote {value}, provisoire',
  'rating.change': 'Variation de la cote : {change}',
  'left.days': { one: 'Encore {count} jour', other: 'Encore {count} jours' },
  'left.hours': { one: 'Encore {count} heure', other: 'Encore {count} heures' },
  'left.minutes': { one: 'Encore {count} minute', other: 'Encore {count} minutes' },
  'left.none': 'Le temps presse',
  until: 'jusqu’au {time}',
  'join.slow': 'Une partie lente : partez quand vous voulez et revenez à temps pour jouer.',
  'join.rated':
    'Une partie classée : elle compte pour la cote de chacun, jusqu’à trois fois par semaine entre les deux mêmes joueurs.',
  'invite.listed':
    'Le défi reste ouvert deux semaines, même en votre absence. Choisissez votre carte maintenant, et votre adversaire n’aura pas à vous attendre.',
  'wait.listed': 'Vous pouvez partir : le défi reste ouvert deux semaines.',
  'wait.guest': 'Envoyez le lien, puis vous pouvez partir : la partie attend un adversaire deux semaines.',
  'wait.card': 'Vous pouvez partir : vous retrouverez la partie sur la page d’accueil.',
  meanwhile: 'Entre-temps :',
  'meanwhile.moved': 'l’adversaire a joué {move}',
  'meanwhile.theyPassed': 'l’adversaire a passé',
  'meanwhile.youPassed': 'vous avez passé',
  'meanwhile.show': 'Voir',
  next: 'Partie suivante',
  notCounted: 'Cette partie ne compte pas pour la cote : un camp n’a jamais joué.',
  'wait.unlisted':
    'Sans le cookie de ce site, la partie quitte le salon 10 minutes après vous. Son lien reste valable deux semaines.',
  'code.keep': 'Notez votre code : sans lui, effacer ce navigateur vous fait perdre vos parties et votre cote.',
  'code.changed':
    'Vous avez demandé un nouveau code. Consultez-le : celui que vous avez noté ne marche peut-être plus.',
  'code.show': 'Voir mon code',
  'code.decline': 'Non, merci',
} satisfies Translation<typeof en>;
