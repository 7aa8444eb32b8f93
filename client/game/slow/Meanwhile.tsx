import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { View } from '../../../shared/protocol/index.js';
import type { Side, Step } from '../../../shared/rules/index.js';
import { slow as t } from '../../content/locales/slow/index.js';
import { moveSentence, moveText } from '../../content/words.js';
import { stored } from '../../platform/storage.js';
import { tabVisible } from '../../platform/visibility.js';
import { SafeButton } from '../../ui/SafeButton.js';
import type { TableProps } from '../state/controller.js';

const GAMES_KEPT = 100;

/** The last ply that was on the screen, in each of the slow games looked at most lately. */
const looked = stored<readonly { id: string; ply: number }[]>(
  'looked',
  [],
  (value) => Array.isArray(value) && value.every(Boolean),
);

/** Tells a returning player of the turns since they last looked. It stays until they move. */
export function Meanwhile(props: TableProps) {
  const { side } = props.controller;
  return props.state.view.days && side ? <Missed {...props} side={side} /> : null;
}

function Missed({ controller, state: { view, steps }, side }: TableProps & { side: Side }) {
  const { history } = controller;
  const unseen = useUnseen(view);
  // The player may have moved since, here or on another device.
  const from = Math.max(unseen.from, steps.findLastIndex(({ piece }) => piece?.side === side) + 1);
  const missed = from < unseen.to ? steps.slice(from) : [];
  if (!missed[0] || !history.atEnd.value) return null;

  const phrase = (step: Step) => {
    if (step.piece) return t('meanwhile.moved', { move: moveText(step) });
    return t(step.before.turn === side ? 'meanwhile.youPassed' : 'meanwhile.theyPassed');
  };
  const oneMove = missed.length === 1 && missed[0].piece;
  return (
    <p class="note meanwhile">
      <span>
        <b>{t('meanwhile')}</b> {oneMove ? moveSentence(missed[0]) : `${missed.map(phrase).join(', ')}.`}
      </span>
      {missed.length > 1 && (
        <SafeButton mayMove class="button" onClick={() => history.goTo(from + 1)}>
          {t('meanwhile.show')}
        </SafeButton>
      )}
    </p>
  );
}

/** The latest run of turns that nobody saw being played: before arriving, in a hidden tab, or with the link down. */
function useUnseen({ id, ply, log }: View) {
  const visible = tabVisible.value;
  const wasVisible = useRef(visible);
  const lastLooked = () => looked.peek().find((game) => game.id === id)?.ply ?? 0;
  const [unseen, setUnseen] = useState({ from: lastLooked(), to: ply });
  useLayoutEffect(() => {
    // Only a connection's first view holds the whole log.
    const watched = wasVisible.current && (log.from > 0 || ply <= 1);
    wasVisible.current = visible;
    if (!visible) return;
    const from = lastLooked();
    if (from < ply && !watched) setUnseen({ from, to: ply });
    looked.value = [{ id, ply }, ...looked.peek().filter((game) => game.id !== id)].slice(0, GAMES_KEPT);
  }, [ply, visible]);
  return unseen;
}
