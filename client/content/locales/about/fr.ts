import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  who: 'Qui le gère',
  'who.unknown': 'L’hôte de ce serveur n’a pas donné de nom.',
  'who.contact': 'Contact :',
  'who.game':
    'El rey oculto est un jeu de Modest Solans. Ce site n’a ni inscription, ni publicité, ni traçage par des tiers.',
  stored: 'Ce qu’il conserve',
  'stored.games':
    'Les parties et les tournois de ce serveur, avec leurs coups, leurs cartes, leurs heures et les noms qui y sont donnés.',
  'stored.player':
    'Dès que vous créez ou rejoignez une partie : un identifiant aléatoire, votre nom, vos résultats, votre cote, vos progrès et vos blocages, les jours où vous avez joué et celui de votre dernière visite.',
  'stored.chat':
    'Les 200 derniers messages des chats de chaque partie. Les modérateurs ne lisent celui des joueurs que s’il est signalé.',
  'stored.push':
    'Si vous activez les notifications : votre langue et l’adresse à laquelle le service de votre navigateur les reçoit. Elles passent par ce service, chiffrées.',
  'stored.reports': 'Les signalements de joueurs et un journal de ce que font les modérateurs.',
  'stored.counts': 'Le nombre de joueurs, de parties et de problèmes de chaque jour, sous forme de simples chiffres.',
  addresses: 'Ce programme ne conserve pas votre adresse réseau. D’autres systèmes de l’hôte peuvent l’enregistrer.',
  'addresses.counted':
    'Ce programme n’utilise votre adresse réseau que pour freiner les afflux de requêtes, et ne la conserve pas. D’autres systèmes de l’hôte peuvent l’enregistrer.',
  'seen.lobby':
    'Tout le monde peut regarder une partie du salon. Le profil d’un joueur montre son nom, sa cote, ses parties du salon et, sauf s’il le cache, s’il est en ligne. Les autres parties sont visibles de qui a leur lien.',
  'seen.links': 'Ce serveur n’a pas de salon. Une partie n’est visible que de qui a son lien.',
  time: 'Pendant combien de temps',
  'time.text':
    'Jusqu’à ce que vous demandiez à être oublié ou que l’hôte l’efface. Rien n’expire tout seul. Les sauvegardes de l’hôte gardent ce qui existait quand elles ont été faites.',
  'time.reports':
    'Un signalement en cours garde le nom et le chat signalés, même après « M’oublier », jusqu’à ce qu’un modérateur le clôture.',
  cookie: 'Le cookie',
  'cookie.text':
    'Un cookie contient la clé de vos parties, pour vous éviter un mot de passe. Il est créé la première fois que vous jouez, rejoignez un tournoi, demandez un code, bloquez ou signalez. Il dure 400 jours après votre dernière visite et ne sert à rien d’autre.',
  'cookie.device':
    'Votre navigateur garde aussi vos réglages, vos progrès et les parties que vous jouez sur cet appareil.',
  yours: 'Obtenir ou effacer vos données',
  'yours.text':
    'Votre page montre ce qui est conservé sur vous et permet de télécharger toutes vos parties. « M’oublier » y efface votre nom, votre chat, votre cote et vos progrès. Vos adversaires gardent leurs parties, sans votre nom.',
} satisfies Translation<typeof en>;
