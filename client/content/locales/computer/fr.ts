import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  level: 'Niveau de l’ordinateur',
  'hint.1': 'Il a des étourderies de débutant.',
  'hint.1.25': 'Il manque souvent une menace.',
  'hint.1.5': 'Il manque parfois une menace.',
  'hint.1.75': 'Il est prudent, mais ne voit pas loin.',
  'hint.2': 'Il punit les erreurs et en commet quelques-unes.',
  'hint.2.5': 'Il calcule et se trompe rarement.',
  'hint.2.75': 'Il voit plus loin et punit les petites erreurs.',
  'hint.3': 'Il joue de son mieux.',
  fair: 'Il ne voit jamais votre carte ni les prochains lancers.',
  'next.up': 'Passer au niveau {level}',
  'next.down': 'Essayer le niveau {level}',
  'next.same': 'Rester au niveau {level}',
} satisfies Translation<typeof en>;
