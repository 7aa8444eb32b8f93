import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Torneos',
  running: 'En juego',
  season: 'Temporada en curso',
  open: 'Inscripción abierta',
  players: { one: '{count} jugador', other: '{count} jugadores' },
} satisfies Translation<typeof en>;
