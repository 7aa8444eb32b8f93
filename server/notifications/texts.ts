/** What a notification says. A service worker has no catalogues, so the words come with it. */
import type { Language, NotificationReason, PushPayload, View } from '../../shared/protocol/index.js';
import { opponent, type Side } from '../../shared/rules/index.js';

type Ending = 'won' | 'lost' | 'drawn' | 'aborted';
type Texts = Record<
  Exclude<NotificationReason, 'over'> | Ending | 'starting' | 'against' | 'computer' | 'unnamed',
  string
>;

const TEXTS: Record<Language, Texts> = {
  en: {
    joined: 'Your opponent has joined',
    round: 'Your next round has begun',
    challenge: 'You have been challenged',
    seek: 'Someone is looking for a game',
    starting: 'Your event starts in a few minutes',
    turn: 'Your turn',
    hurry: 'Your time is running out',
    won: 'You won',
    lost: 'You lost',
    drawn: 'The game is drawn',
    aborted: 'The game was aborted',
    against: 'Your game against {name}',
    computer: 'Your game against the computer',
    unnamed: 'Your game of El rey oculto',
  },
  es: {
    joined: 'Tu rival ha llegado',
    round: 'Ha empezado tu ronda',
    challenge: 'Te han retado',
    seek: 'Alguien busca partida',
    starting: 'Tu torneo empieza en unos minutos',
    turn: 'Te toca',
    hurry: 'Se te acaba el tiempo',
    won: 'Has ganado',
    lost: 'Has perdido',
    drawn: 'La partida ha acabado en tablas',
    aborted: 'La partida se ha anulado',
    against: 'Tu partida contra {name}',
    computer: 'Tu partida contra el ordenador',
    unnamed: 'Tu partida de El rey oculto',
  },
  fr: {
    joined: 'Votre adversaire est là',
    round: 'Votre ronde a commencé',
    challenge: 'On vous lance un défi',
    seek: 'Quelqu’un cherche une partie',
    starting: 'Votre tournoi commence dans quelques minutes',
    turn: 'À vous de jouer',
    hurry: 'Il vous reste peu de temps',
    won: 'Vous avez gagné',
    lost: 'Vous avez perdu',
    drawn: 'La partie est nulle',
    aborted: 'La partie a été annulée',
    against: 'Votre partie contre {name}',
    computer: 'Votre partie contre l’ordinateur',
    unnamed: 'Votre partie d’El rey oculto',
  },
  de: {
    joined: 'Dein Gegner ist da',
    round: 'Deine Runde hat begonnen',
    challenge: 'Du wirst herausgefordert',
    seek: 'Jemand sucht eine Partie',
    starting: 'Dein Turnier beginnt in wenigen Minuten',
    turn: 'Du bist am Zug',
    hurry: 'Deine Zeit wird knapp',
    won: 'Du hast gewonnen',
    lost: 'Du hast verloren',
    drawn: 'Die Partie endet remis',
    aborted: 'Die Partie wurde abgebrochen',
    against: 'Deine Partie gegen {name}',
    computer: 'Deine Partie gegen den Computer',
    unnamed: 'Deine Partie El rey oculto',
  },
};

function endingFor({ result }: View, side: Side): Ending {
  if (!result || result.score === '*') return 'aborted';
  if (result.score === '1/2-1/2') return 'drawn';
  return (result.score === '1-0') === (side === 'white') ? 'won' : 'lost';
}

/** `view` is the spectator's, since a notification shows on a locked screen. */
export function payloadFor(view: View, side: Side, reason: NotificationReason, language: Language): PushPayload {
  const texts = TEXTS[language];
  const other = view.players[opponent(side)];
  const name = other?.name;
  const isInvitation = reason === 'challenge' || reason === 'seek';
  const against = name
    ? texts.against.replace('{name}', () => `\u2068${name}\u2069`)
    : texts[other?.bot ? 'computer' : 'unnamed'];
  const body = isInvitation ? (name ?? 'El rey oculto') : against;
  return { gameId: view.id, reason, title: texts[reason === 'over' ? endingFor(view, side) : reason], body, language };
}

export const reminderFor = (tournamentId: string, name: string, language: Language): PushPayload => ({
  tournamentId,
  reason: 'starting',
  title: TEXTS[language].starting,
  body: name,
  language,
});
