import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  named: '{chance} de sortir au prochain lancer',
} satisfies Translation<typeof en>;
