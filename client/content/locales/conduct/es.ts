import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  anonymous: 'Anónimo',
  'report.title': 'Denunciar a los moderadores, por:',
  'reason.name': 'Nombre',
  'reason.chat': 'Chat',
  'reason.cheating': 'Trampas',
  'reason.other': 'Otra cosa',
  'report.name': 'Los moderadores reciben el nombre tal como es ahora. No se avisa al jugador.',
  'report.withChat':
    'Los moderadores reciben el nombre y lo que puedes leer del chat de esta partida. No se avisa al jugador.',
  'report.done': 'Denuncia enviada. Gracias.',
  block: 'Bloquear',
  unblock: 'Desbloquear',
  'block.means':
    'Sin chat entre vosotros, y ninguno puede unirse a las partidas del otro. Una partida en curso continúa.',
  'block.done': 'Bloqueado. Puedes deshacerlo aquí o en tu página.',
  'blocked.title': 'Jugadores bloqueados',
  moderate: 'Abrir en moderación',
  'leaders.none': 'Todavía nadie.',
  'leaders.text':
    'Hacen falta partidas puntuables en {days} días distintos contra {people} jugadores habituales, y una en los últimos 30 días. Las puntuaciones provisionales, con ?, van al final.',
  'leaders.player': 'Jugador',
  'leaders.rating': 'Puntuación',
  'leaders.games': 'Partidas',
  profile: 'Ver el perfil',
  'nav.leaders': 'Mejores jugadores',
  'nav.host': 'Moderación',
} satisfies Translation<typeof en>;
