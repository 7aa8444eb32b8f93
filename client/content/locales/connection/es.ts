import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  waiting: 'Lo que has hecho se enviará en cuanto vuelva.',
  'clocks.unknown': 'Los relojes solo se paran si falla el servidor.',
  stalled: 'El servidor no puede guardar jugadas ahora.',
  'clocks.stopped': 'Los relojes están parados.',
  'clocks.refunded': 'El servidor estuvo fuera de servicio. Ese tiempo no cuenta.',
  rewound: 'El servidor ha vuelto a un punto anterior de la partida. El tablero muestra cómo está ahora.',
  unconfirmed: 'Tu petición de terminar la partida no ha llegado. La partida sigue.',
  'recovery.waiting': 'No se puede contactar con el servidor. Tu enlace privado queda guardado y se volverá a probar.',
  'switch.title': '¿Cambiar de bando?',
  'switch.white': 'Este enlace privado es del asiento de las blancas, y en este navegador llevas las negras.',
  'switch.black': 'Este enlace privado es del asiento de las negras, y en este navegador llevas las blancas.',
  'switch.means': 'Si cambias, solo podrás recuperar tu asiento con tu propio enlace privado.',
  'switch.keep': 'Conservar mi asiento',
  'switch.do': 'Cambiar',
  'chat.name': 'Tu nombre',
  'chat.new': 'Mensajes nuevos',
  'chat.unread': { one: '{count} mensaje sin leer', other: '{count} mensajes sin leer' },
  'chat.unsent': 'aún sin enviar',
  'chat.returned': 'Tu mensaje no se ha enviado.',
  'chat.veiled': 'Ver el mensaje de tu rival',
} satisfies Translation<typeof en>;
