import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  waiting: 'Votre action sera envoyée dès son retour.',
  'clocks.unknown': 'Les pendules ne s’arrêtent que si le serveur est en panne.',
  stalled: 'Le serveur ne peut pas enregistrer de coups.',
  'clocks.stopped': 'Les pendules sont arrêtées.',
  'clocks.refunded': 'Le serveur était hors service. Ce temps n’est pas décompté.',
  rewound: 'Le serveur est revenu à un moment antérieur de la partie. L’échiquier montre où elle en est.',
  unconfirmed: 'Votre demande de terminer la partie n’est pas arrivée. La partie continue.',
  'recovery.waiting': 'Le serveur est injoignable. Votre lien privé est conservé et sera réessayé.',
  'switch.title': 'Changer de camp ?',
  'switch.white': 'Ce lien privé mène à la place des Blancs, et vous avez les Noirs dans ce navigateur.',
  'switch.black': 'Ce lien privé mène à la place des Noirs, et vous avez les Blancs dans ce navigateur.',
  'switch.means': 'Si vous changez, seul votre propre lien privé pourra vous rendre votre place.',
  'switch.keep': 'Garder ma place',
  'switch.do': 'Changer',
  'chat.name': 'Votre nom',
  'chat.new': 'Nouveaux messages',
  'chat.unread': { one: '{count} message non lu', other: '{count} messages non lus' },
  'chat.unsent': 'pas encore envoyé',
  'chat.returned': 'Votre message n’a pas été envoyé.',
  'chat.veiled': 'Voir le message de votre adversaire',
} satisfies Translation<typeof en>;
