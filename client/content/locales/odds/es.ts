import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  named: '{chance} de salir en la próxima tirada',
} satisfies Translation<typeof en>;
