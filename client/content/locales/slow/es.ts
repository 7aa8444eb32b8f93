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
  'join.rated':
    'Una partida puntuable: cuenta para la puntuación de ambos, hasta tres veces por semana entre los mismos dos.',
  'invite.listed':
    'El reto sigue abierto dos semanas, aunque no estés. Elige ya tu carta y tu rival no tendrá que esperarte.',
  'wait.listed': 'Ya puedes irte: el reto sigue abierto dos semanas.',
  'wait.guest': 'Envía el enlace y ya puedes irte: la partida espera dos semanas a un rival.',
  'wait.card': 'Ya puedes irte: encontrarás la partida en la página de inicio.',
  meanwhile: 'Mientras tanto:',
  'meanwhile.moved': 'tu rival jugó {move}',
  'meanwhile.theyPassed': 'tu rival pasó',
  'meanwhile.youPassed': 'tú pasaste',
  'meanwhile.show': 'Ver',
  next: 'Siguiente partida',
  notCounted: 'Esta partida no puntúa, porque un bando no llegó a mover.',
  'wait.unlisted':
    'Sin la cookie de este sitio, la partida sale de la sala pública 10 minutos después de que te vayas. Su enlace vale dos semanas.',
  'code.keep': 'Apunta tu código: sin él, si se borran los datos del navegador pierdes tus partidas y tu puntuación.',
  'code.changed': 'Has pedido un código nuevo. Míralo, porque el que apuntaste quizá ya no sirva.',
  'code.show': 'Ver mi código',
  'code.decline': 'No, gracias',
} satisfies Translation<typeof en>;
