import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  banned:
    'El anfitrión te ha excluido del chat, de la sala pública y de los mejores jugadores. Aún puedes jugar por enlace, descargar tus partidas o pedir que te olviden.',
  'banned.contact': 'Contacto: {contact}',
  'call.someone': 'Alguien',
  'call.arrived': '{name} ha venido a jugar',
  'call.challenge': '{name} te reta',
  'call.go': 'Jugar',
  'call.see': 'Ver',
} satisfies Translation<typeof en>;
