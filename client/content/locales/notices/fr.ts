import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  banned:
    'L’hôte vous a exclu du chat, du salon et des meilleurs joueurs. Vous pouvez encore jouer par lien, télécharger vos parties ou vous faire oublier.',
  'banned.contact': 'Contact : {contact}',
  'call.someone': 'Quelqu’un',
  'call.arrived': '{name} est là pour jouer',
  'call.challenge': '{name} vous défie',
  'call.go': 'Jouer',
  'call.see': 'Voir',
} satisfies Translation<typeof en>;
