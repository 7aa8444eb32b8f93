import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  level: 'Nivel del ordenador',
  'hint.1': 'Tiene descuidos de principiante.',
  'hint.1.25': 'A menudo no ve una amenaza.',
  'hint.1.5': 'De vez en cuando no ve una amenaza.',
  'hint.1.75': 'Es prudente, pero no hace planes largos.',
  'hint.2': 'Castiga los errores y comete alguno.',
  'hint.2.5': 'Calcula y rara vez se equivoca.',
  'hint.2.75': 'Mira más lejos y castiga los pequeños descuidos.',
  'hint.3': 'Juega lo mejor que sabe.',
  fair: 'Nunca ve tu carta ni las próximas tiradas.',
  'next.up': 'Subir a {level}',
  'next.down': 'Probar el nivel {level}',
  'next.same': 'Seguir en {level}',
} satisfies Translation<typeof en>;
