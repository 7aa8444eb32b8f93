import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Vos progrès',
  daily: 'Problème du jour',
  streak: { one: '{count} jour de suite', other: '{count} jours de suite' },
  share: '{part} sur {total}',
  'next.daily': 'Votre prochaine étape',
  'next.lesson': 'Votre prochaine leçon',
  'next.level': 'Votre prochain niveau',
  'next.puzzles': 'À votre niveau',
  'next.more': 'D’autres problèmes',
  'next.beat': 'Défier le niveau {level}',
  'theme.mate': 'Mat et couronnement',
  'theme.drawing-mate': 'Un mat pour la nulle',
  'theme.rescue': 'Sauver le roi caché',
  'theme.bluff': 'Un bluff sûr',
  'theme.odds': 'Jouer les probabilités',
  'theme.pass': 'Faire passer l’adversaire',
  'theme.battler': 'Le roi batailleur',
  'theme.backward-capture': 'La prise en arrière',
  'theme.knight-slide': 'Le galop du cavalier',
  'theme.threat': 'Créer une menace',
  'theme.defence': 'Parer un mat',
  'theme.unmask': 'Démasquer',
} satisfies Translation<typeof en>;
