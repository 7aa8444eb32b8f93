import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Phase } from '../../shared/protocol/index.js';
import { opponent, type Card } from '../../shared/rules/index.js';
import { settings } from '../platform/settings.js';
import { useTitle } from '../ui/navigation.js';
import { classes } from '../ui/classes.js';
import { LazyReview } from './ending/LazyReview.js';
import { TurnNote } from './history/TurnNote.js';
import { witness } from './proof/witness.js';
import { HistoryControls } from './history/HistoryControls.js';
import { MoveList } from './history/MoveList.js';
import { useKeys } from '../ui/keyboard.js';
import { About } from './sharing/About.js';
import { Actions } from './play/Actions.js';
import { Chat } from './chat/Chat.js';
import { Ending } from './ending/Ending.js';
import { LiveBoard } from './play/LiveBoard.js';
import { Preparation } from './preparation/Preparation.js';
import { Prompts } from './play/Prompts.js';
import type { TableProps } from './state/controller.js';
import { Seat } from './players/Seat.js';
import { headline } from './state/status.js';
import { Tray } from './play/Tray.js';

export function Table({ controller, state }: TableProps) {
  const { phase, result } = state.view;
  const flipped = useSignal(false);
  const picked = useSignal<Card | null>(null);
  const own = controller.side ?? 'white';
  const bottom = flipped.value ? opponent(own) : own;
  const beforePlay = phase === 'waiting' || phase === 'choosing';
  const replay = useRef(result !== null).current;
  const props = { controller, state };

  useTitle(headline(state));
  useScrollOnPhaseChange(phase);
  useLayoutEffect(() => witness(state.view), [state.view]);
  useKeys({ h: () => (settings.showSecret.value = !settings.showSecret.value) });

  return (
    <div class={classes('table', { 'before-play': beforePlay, replay })} data-phase={phase} data-ply={state.view.ply}>
      {beforePlay && <Preparation {...props} picked={picked} />}
      <div class="table-field">
        <Seat {...props} side={opponent(bottom)} place="top" />
        <LiveBoard {...props} orientation={bottom} picked={picked} />
        <Seat {...props} side={bottom} place="bottom" />
      </div>
      {!beforePlay && (
        <div class="table-side">
          {result ? <Ending {...props} result={result} /> : <Tray {...props} />}
          <MoveList history={controller.history} />
          {result && state.steps.length > 0 && <TurnNote history={controller.history} dice={state.view.dice} />}
          {controller.side && !result && <Prompts {...props} />}
          <div class="table-controls">
            <HistoryControls history={controller.history} onFlip={() => (flipped.value = !flipped.value)} />
            {controller.side && !result && <Actions {...props} />}
          </div>
        </div>
      )}
      <div class="table-around">
        {result && <LazyReview {...props} />}
        <About {...props} />
        <Chat {...props} />
      </div>
    </div>
  );
}

/** On a phone, scrolls to the board when play starts and to the result when it ends. */
function useScrollOnPhaseChange(phase: Phase): void {
  const shown = useRef(phase);
  useLayoutEffect(() => {
    if (phase === shown.current) return;
    shown.current = phase;
    if (phase === 'playing') scrollTo(0, 0);
    if (phase === 'over') document.querySelector('.result')?.scrollIntoView({ block: 'nearest' });
  }, [phase]);
}
