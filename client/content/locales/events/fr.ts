import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Tournois',
  running: 'En cours',
  season: 'Saison en cours',
  open: 'Inscriptions ouvertes',
  players: { one: '{count} joueur', other: '{count} joueurs' },
} satisfies Translation<typeof en>;
