import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  level: 'Niveau de l’ordinateur',
  'level.1': '1 · Novice',
  'level.2': '2 · Club',
  'level.3': '3 · Fort',
  'hint.1': 'Il a des étourderies de débutant.',
  'hint.2': 'Il punit les erreurs et en commet quelques-unes.',
  'hint.3': 'Il joue de son mieux.',
  fair: 'Il ne voit jamais votre carte ni les prochains lancers.',
} satisfies Translation<typeof en>;
