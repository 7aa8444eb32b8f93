import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Tu progreso',
  daily: 'Problema del día',
  streak: { one: '{count} día seguido', other: '{count} días seguidos' },
  share: '{part} de {total}',
  'next.daily': 'Tu siguiente paso',
  'next.lesson': 'Tu siguiente lección',
  'next.level': 'Tu siguiente nivel',
  'next.puzzles': 'A tu nivel',
  'next.more': 'Más problemas',
  'next.beat': 'Reta al nivel {level}',
  'theme.mate': 'Mate y coronación',
  'theme.drawing-mate': 'Un mate que solo empata',
  'theme.rescue': 'Salvar al rey oculto',
  'theme.bluff': 'Un farol seguro',
  'theme.odds': 'Contar las tiradas',
  'theme.pass': 'Hacer pasar al rival',
  'theme.battler': 'El rey batallador',
  'theme.backward-capture': 'Capturar hacia atrás',
  'theme.knight-slide': 'El galope del caballo',
  'theme.threat': 'Crear una amenaza',
  'theme.defence': 'Evitar un mate',
  'theme.unmask': 'Desenmascarar',
} satisfies Translation<typeof en>;
