import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  anonymous: 'Anonyme',
  'report.title': 'Signaler aux modérateurs, pour :',
  'reason.name': 'Nom',
  'reason.chat': 'Chat',
  'reason.cheating': 'Triche',
  'reason.other': 'Autre chose',
  'report.name': 'Les modérateurs reçoivent le nom tel qu’il est maintenant. Le joueur n’est pas averti.',
  'report.withChat':
    'Les modérateurs reçoivent le nom et ce que vous pouvez lire du chat de cette partie. Le joueur n’est pas averti.',
  'report.done': 'Signalement envoyé. Merci.',
  block: 'Bloquer',
  unblock: 'Débloquer',
  'block.means':
    'Plus de chat entre vous, et aucun ne peut rejoindre les parties de l’autre. Une partie en cours continue.',
  'block.done': 'Bloqué. Vous pouvez revenir dessus ici ou sur votre page.',
  'blocked.title': 'Joueurs bloqués',
  moderate: 'Ouvrir dans la modération',
  'leaders.none': 'Personne pour l’instant.',
  'leaders.text':
    'Il faut des parties classées sur {days} jours différents contre {people} habitués, dont une dans les 30 derniers jours. Les cotes provisoires, marquées d’un point d’interrogation, viennent en dernier.',
  'leaders.player': 'Joueur',
  'leaders.rating': 'Cote',
  'leaders.games': 'Parties',
  profile: 'Voir le profil',
  'nav.leaders': 'Meilleurs joueurs',
  'nav.host': 'Modération',
} satisfies Translation<typeof en>;
