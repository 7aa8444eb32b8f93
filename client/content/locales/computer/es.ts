import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  level: 'Nivel del ordenador',
  'level.1': '1 · Novato',
  'level.2': '2 · Club',
  'level.3': '3 · Fuerte',
  'hint.1': 'Tiene descuidos de principiante.',
  'hint.2': 'Castiga los errores y comete alguno.',
  'hint.3': 'Juega lo mejor que sabe.',
  fair: 'Nunca ve tu carta ni las próximas tiradas.',
} satisfies Translation<typeof en>;
