import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  banned:
    'Der Betreiber hat dich von Chat, Lobby und Bestenliste ausgeschlossen. Du kannst weiter per Link spielen, deine Partien herunterladen oder dich vergessen lassen.',
  'banned.contact': 'Kontakt: {contact}',
  'call.someone': 'Jemand',
  'call.arrived': '{name} ist zum Spielen da',
  'call.challenge': '{name} fordert dich heraus',
  'call.go': 'Spielen',
  'call.see': 'Ansehen',
} satisfies Translation<typeof en>;
