import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  how: 'Touchez la pièce que vous soupçonnez. Vous pouvez changer d’avis, et la marque reste sur cet appareil.',
  'how.shared':
    'Touchez la pièce que vous soupçonnez, à l’abri du regard de l’adversaire. Jusqu’à la fin, la marque ne se voit qu’ici.',
  captured: 'Déjà capturées :',
  clear: 'Retirer la marque',
  marked: 'Votre soupçon : {card}.',
  cleared: 'La marque est retirée.',
} satisfies Translation<typeof en>;
