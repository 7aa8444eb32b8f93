import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Turniere',
  running: 'Läuft gerade',
  season: 'Saison läuft',
  open: 'Anmeldung offen',
  players: { one: '{count} Person', other: '{count} Personen' },
} satisfies Translation<typeof en>;
