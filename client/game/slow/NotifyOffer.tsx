import { bothHaveMoved } from '../../../shared/rules/index.js';
import { slow as t } from '../../content/locales/slow/index.js';
import { KeepCodePrompt } from '../../session/KeepCodePrompt.js';
import { NotifyPrompt } from '../../session/NotifyPrompt.js';
import type { GameController, TableProps } from '../state/controller.js';

/** How often the player had acted when each visit began. */
const onArrival = new WeakMap<GameController, number>();

/**
 * Offers notifications in a slow game, once the player has chosen a card or moved, and for as long as they wait. The
 * prompt to keep the code follows that one, and a rated game's end.
 */
export function NotifyOffer({ controller, state: { view, steps, position } }: TableProps) {
  const { side } = controller;
  if (side && view.rated && view.result && view.result.score !== '*') {
    return bothHaveMoved(steps) ? <KeepCodePrompt /> : <p class="notify-prompt">{t('notCounted')}</p>;
  }
  if (!view.days || !side) return null;
  const acts = Number(view.cards[side] !== null) + steps.filter(({ piece }) => piece?.side === side).length;
  if (!onArrival.has(controller)) onArrival.set(controller, acts);
  const waits = !view.result && (view.phase !== 'playing' || position.turn !== side);
  return waits && acts !== onArrival.get(controller) ? <NotifyPrompt otherwise={<KeepCodePrompt />} /> : null;
}
