import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  dice: 'Dés',
  'dice.pieces': 'Par pièce',
  'dice.kinds': 'Par type',
  'dice.off': 'Sans dés',
  side: 'Votre camp',
  'side.random': 'Au hasard',
  rated: 'Classée',
  ratedHint: 'Elle compte pour la cote de chacun.',
  ratedDice: 'Seulement avec les dés par pièce.',
  chat: 'Autoriser la discussion',
  clock: 'Pendule',
  'clock.none': 'Non',
  'clock.custom': 'Autre',
  'clock.hint': 'Minutes par camp + secondes gagnées à chaque coup.',
  'clock.minutes': 'Minutes par camp',
  'clock.increment': 'Secondes par coup',
  'clock.minutes.range': 'Saisissez entre 0,25 minute (15 secondes) et 180.',
  'clock.increment.range': 'Saisissez un nombre entier de secondes entre 0 et 180.',
  'clock.days': 'Jours',
  'clock.days.label': 'Temps par coup',
  'clock.days.hint': 'Une partie lente : inutile d’être en ligne ensemble.',
} satisfies Translation<typeof en>;
