import { opponent, type Card, type Side } from '../../../shared/rules/index.js';
import { settings } from '../../platform/settings.js';
import { room as t } from '../../content/locales/room/index.js';
import { resultHeadline } from '../../content/words.js';
import type { Known } from './known.js';

/** The state of the game in a few words, for the tab's title and the tray. */
export function headline({ view, position }: Known): string {
  const { you, phase, result } = view;
  if (result) return resultHeadline(result);
  if (phase === 'playing') return t(position.turn === you ? 'turn.you' : `turn.${position.turn}`);
  if (you === 'spectator') return t(phase === 'waiting' ? 'status.seatFree' : 'status.choosing');
  if (phase === 'waiting') return t('status.waiting');
  if (view.cards[you]) return t('status.theyChoose');
  return t(view.players[opponent(you)]?.bot ? 'choose.title' : 'status.arrived');
}

/** A side's card as the screen may show it: one that is still the viewer's secret only while they allow it. */
export function visibleCard({ view, position }: Known, side: Side): Card | null {
  const secret = view.phase !== 'over' && !position.royal(side).crowned;
  return secret && !settings.showSecret.value ? null : view.cards[side];
}
