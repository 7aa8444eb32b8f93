import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  days: { one: '{count} día por jugada', other: '{count} días por jugada' },
  rated: 'puntuable',
  rating: 'Puntuación {value}',
  'rating.provisional': 'Puntuación {value}, provisional',
  'rating.change': 'Cambio de puntuación: {change}',
  'left.days': { one: 'Queda {count} día', other: 'Quedan {count} días' },
  'left.hours': { one: 'Queda {count} hora', other: 'Quedan {count} horas' },
  'left.minutes': { one: 'Queda {count} minuto', other: 'Quedan {count} minutos' },
  'left.none': 'Se acaba el tiempo',
  until: 'hasta el {time}',
  'join.slow': 'Una partida lenta: vete cuando quieras y vuelve a tiempo para mover.',
  'join.rated': 'Una partida puntuable: si te sientas, cuenta para la puntuación de ambos.',
  'invite.listed': 'Una vez elegida tu carta, la partida sigue dos semanas en la sala pública, aunque te vayas.',
  'wait.listed': 'Ya puedes irte: la partida sigue dos semanas en la sala pública.',
  'wait.guest': 'Envía el enlace y ya puedes irte: la partida espera dos semanas a un rival.',
  'wait.card': 'Ya puedes irte: encontrarás la partida en la página de inicio.',
  meanwhile: 'Mientras tanto:',
  'meanwhile.moved': 'tu rival jugó {move}',
  'meanwhile.theyPassed': 'tu rival pasó',
  'meanwhile.youPassed': 'tú pasaste',
  'meanwhile.show': 'Ver',
  next: 'Siguiente partida',
} satisfies Translation<typeof en>;
