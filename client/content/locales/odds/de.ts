import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  named: 'Zu {chance} im nächsten Wurf genannt',
} satisfies Translation<typeof en>;
