import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Notifications',
  switch: 'Me prévenir sur cet appareil',
  when: 'Quand un adversaire arrive, que c’est à vous dans une partie lente, que le temps presse ou qu’une partie se termine.',
  question: 'Faut-il vous prévenir quand une partie vous attend ?',
  accept: 'Me prévenir',
  decline: 'Pas maintenant',
  done: 'Les notifications sont activées. Vous pouvez les couper sur votre page.',
  'obstacle.insecure': 'Les notifications exigent https, et ce site est en simple http. Revenez voir si c’est à vous.',
  'obstacle.install':
    'Sur iPhone ou iPad, les notifications ne marchent que depuis l’écran d’accueil. Touchez Partager, puis Sur l’écran d’accueil, et ouvrez le jeu de là. Si vos parties manquent, saisissez le code de votre page.',
  'obstacle.unsupported': 'Ce navigateur ne peut pas recevoir de notifications.',
  'obstacle.blocked':
    'Les notifications de ce site sont bloquées. Vous pouvez les autoriser dans les réglages du navigateur.',
  'obstacle.disabled': 'Les notifications sont désactivées sur ce serveur. Revenez voir si c’est à vous.',
  'failure.unanswered':
    'Le navigateur a besoin de votre accord. Réessayez, et autorisez les notifications quand il le demande.',
  'failure.service':
    'Le navigateur n’a pas pu activer les notifications. Elles sont peut-être coupées dans ses réglages, ou en navigation privée.',
  'failure.refused': 'Ce serveur n’envoie pas de notifications à ce type de navigateur.',
  'failure.server': 'Le serveur n’a pas enregistré le changement. Vérifiez votre connexion et réessayez.',
} satisfies Translation<typeof en>;
