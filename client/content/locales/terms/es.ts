import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  dice: 'Dados',
  'dice.pieces': 'Por pieza',
  'dice.kinds': 'Por tipo',
  'dice.off': 'Sin dados',
  side: 'Tu bando',
  'side.random': 'Al azar',
  rated: 'Puntuable',
  ratedHint: 'Cuenta para la puntuación de ambos.',
  ratedDice: 'Solo con dados por pieza.',
  chat: 'Permitir el chat',
  clock: 'Reloj',
  'clock.none': 'No',
  'clock.custom': 'Otro',
  'clock.hint': 'Minutos por bando + segundos que suma cada jugada.',
  'clock.minutes': 'Minutos por bando',
  'clock.increment': 'Segundos por jugada',
  'clock.minutes.range': 'Escribe entre 0,25 minutos (15 segundos) y 180.',
  'clock.increment.range': 'Escribe un número entero de segundos entre 0 y 180.',
  'clock.days': 'Días',
  'clock.days.label': 'Tiempo por jugada',
  'clock.days.hint': 'Una partida lenta: no hace falta coincidir en línea.',
} satisfies Translation<typeof en>;
