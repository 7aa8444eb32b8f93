import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Avisos',
  switch: 'Avisarme en este dispositivo',
  when: 'Cuando llega un rival, te toca en una partida lenta, queda poco tiempo o acaba una partida.',
  question: '¿Te avisamos cuando una partida te espere?',
  accept: 'Avisarme',
  decline: 'Ahora no',
  done: 'Avisos activados. Puedes desactivarlos en tu página.',
  'obstacle.insecure': 'Los avisos necesitan https, y este sitio usa http. Vuelve para ver si te toca.',
  'obstacle.install':
    'En un iPhone o iPad, los avisos solo funcionan desde la pantalla de inicio. Toca Compartir, luego Añadir a pantalla de inicio, y abre el juego desde allí. Si faltan tus partidas, escribe el código de tu página.',
  'obstacle.unsupported': 'Este navegador no puede recibir avisos.',
  'obstacle.blocked': 'Los avisos de este sitio están bloqueados. Puedes permitirlos en los ajustes del navegador.',
  'obstacle.disabled': 'Los avisos están desactivados en este servidor. Vuelve para ver si te toca.',
  'failure.unanswered': 'El navegador necesita tu permiso. Inténtalo de nuevo y permite los avisos cuando te pregunte.',
  'failure.service':
    'El navegador no ha podido activar los avisos. Puede que estén desactivados en sus ajustes o en una ventana privada.',
  'failure.refused': 'Este servidor no envía avisos a este tipo de navegador.',
  'failure.server': 'El servidor no ha guardado el cambio. Comprueba tu conexión e inténtalo de nuevo.',
} satisfies Translation<typeof en>;
