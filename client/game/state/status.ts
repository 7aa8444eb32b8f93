import type { View } from '../../../shared/protocol/index.js';
import { opponent, type Card, type Side } from '../../../shared/rules/index.js';
import { settings } from '../../platform/settings.js';
import { room as t } from '../../content/locales/room/index.js';
import { resultHeadline } from '../../content/words.js';
import type { GameController } from './controller.js';
import type { GameState } from './game-state.js';

/** The state of the game in a few words, for the tab's title and the tray. Pass `isOpponentHere` as `here`. */
export function headline({ view, position }: GameState, here = false): string {
  const { you, phase, result } = view;
  if (result) return resultHeadline(result);
  if (phase === 'playing') return t(position.turn === you ? 'turn.you' : `turn.${position.turn}`);
  if (you === 'spectator') return t(phase === 'waiting' ? 'status.seatFree' : 'status.choosing');
  if (phase === 'waiting') return t('status.waiting');
  if (view.cards[you]) return t(here ? 'status.theyChoose' : 'status.awaitCard');
  return t(here && !view.players[opponent(you)]?.bot ? 'status.arrived' : 'choose.title');
}

/** Whether the opponent is known to be connected. While the viewer is not, nobody is. */
export const isOpponentHere = ({ side, connected, server }: GameController): boolean =>
  side !== null && connected && server?.presence.value?.[opponent(side)] === true;

/** The viewer's own offer, if the opponent has just turned it down. */
export const declinedOffer = ({ declined, you }: View): 'draw' | 'rematch' | null =>
  declined && you === opponent(declined.by) ? declined.offer : null;

/** A side's card, if the screen may show it. A card that is still secret is shown only while `showSecret` is on. */
export function visibleCard({ view, position }: GameState, side: Side): Card | null {
  const secret = view.phase !== 'over' && !position.royal(side).crowned;
  return secret && !settings.showSecret.value ? null : view.cards[side];
}
