import { opponent, type Card, type Side } from '../../../shared/rules/index.js';
import { settings } from '../../platform/settings.js';
import { room as t } from '../../content/locales/room/index.js';
import { resultHeadline } from '../../content/words.js';
import type { GameState } from './game-state.js';

/** The state of the game in a few words, for the tab's title and the tray. */
export function headline({ view, position }: GameState): string {
  const { you, phase, result } = view;
  if (result) return resultHeadline(result);
  if (phase === 'playing') return t(position.turn === you ? 'turn.you' : `turn.${position.turn}`);
  if (you === 'spectator') return t(phase === 'waiting' ? 'status.seatFree' : 'status.choosing');
  if (phase === 'waiting') return t('status.waiting');
  if (view.cards[you]) return t('status.theyChoose');
  return t(view.players[opponent(you)]?.bot ? 'choose.title' : 'status.arrived');
}

/** A side's card, if the screen may show it. A card that is still secret is shown only while `showSecret` is on. */
export function visibleCard({ view, position }: GameState, side: Side): Card | null {
  const secret = view.phase !== 'over' && !position.royal(side).crowned;
  return secret && !settings.showSecret.value ? null : view.cards[side];
}
