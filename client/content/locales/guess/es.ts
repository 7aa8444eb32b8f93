import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  how: 'Toca la pieza de la que sospechas. Puedes cambiar de idea, y la marca no sale de este dispositivo.',
  'how.shared':
    'Toca la pieza de la que sospechas mientras tu rival no mira. Hasta el final, la marca solo se ve aquí.',
  captured: 'Ya capturadas:',
  clear: 'Quitar la marca',
  marked: 'Tu sospecha: {card}.',
  cleared: 'Marca quitada.',
} satisfies Translation<typeof en>;
