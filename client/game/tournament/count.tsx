/** The count at a table: its coming, its last turns, and its result. Before that nothing here looks at the position. */
import { useEffect } from 'preact/hooks';
import { bothHaveMoved, tallyOf } from '../../../shared/rules/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { useRedrawAfter } from '../../platform/redraw.js';
import { announce } from '../../ui/messages.js';
import type { GameState } from '../state/game-state.js';
import { Countdown } from './Countdown.js';

/** The table warns of the count for this long. */
const WARNING_MS = 3 * 60_000;

export function whyCounted({ view, position, steps }: GameState): string | undefined {
  const { result, cards, tournament } = view;
  if (!tournament?.count || !result) return undefined;
  if (result.reason === 'aborted' && !bothHaveMoved(steps)) return t('count.unbegun');
  if (result.reason !== 'count' || !cards.white || !cards.black) return undefined;
  const { white, black } = tallyOf(position, { white: cards.white, black: cards.black });
  const sentences = [
    t(tournament.count.early ? 'count.early' : 'count.due'),
    t('count.kings', { white: white.kings, black: black.kings }),
    white.kings === black.kings
      ? t('count.material', { white: white.material, black: black.material })
      : t('count.byKings'),
  ];
  return sentences.join(' ');
}

/** `until` is by `performance.now`. */
export function CountComing({ until }: { until: number }) {
  const wait = until - WARNING_MS - performance.now();
  const isNear = wait <= 0;
  useRedrawAfter(isNear ? null : wait + 1);
  useEffect(() => (isNear ? announce(t('count.coming')) : undefined), [isNear]);
  return isNear ? (
    <p class="note move-deadline count-note">
      <span>{t('count.coming')}</span>
      <Countdown until={until} own />
    </p>
  ) : null;
}

export function LastTurns({ state: { view, position, receivedAt }, turnIn }: { state: GameState; turnIn: number }) {
  useEffect(() => announce(t('count.last')), []);
  return (
    <p class="note move-deadline count-note">
      <span>{t('count.last')}</span>
      <Countdown until={receivedAt + turnIn} own={position.turn === view.you} />
    </p>
  );
}
