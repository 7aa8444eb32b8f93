import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Phase } from '../../shared/protocol/index.js';
import { opponent, type Card } from '../../shared/rules/index.js';
import { useAfterPaint } from '../platform/lazy.js';
import { settings } from '../platform/settings.js';
import { useTitle } from '../ui/navigation.js';
import { classes } from '../ui/classes.js';
import { LazyProofPanel } from './ending/LazyProofPanel.js';
import { TurnNote } from './history/TurnNote.js';
import { witness } from './proof/witness.js';
import { HistoryControls } from './history/HistoryControls.js';
import { MoveList } from './history/MoveList.js';
import { useKeys } from '../ui/keyboard.js';
import { About } from './sharing/About.js';
import { Actions } from './play/Actions.js';
import { Chat } from './chat/Chat.js';
import { Ending } from './ending/Ending.js';
import { Reveal } from './ending/Reveal.js';
import { useReveal } from './ending/useReveal.js';
import { LiveBoard } from './play/LiveBoard.js';
import { Preparation } from './preparation/Preparation.js';
import { Offer } from './play/Offer.js';
import { slowParts } from './slow/lazy.js';
import type { TableProps } from './state/controller.js';
import type { TableSlots } from './state/slots.js';
import { Seat } from './players/Seat.js';
import { headline, isOpponentHere } from './state/status.js';
import { Tray } from './play/Tray.js';

export function Table({ controller, state, slots = {} }: TableProps & { slots?: TableSlots }) {
  const { phase, result, dice, cards } = state.view;
  const flipped = useSignal(false);
  const picked = useSignal<Card | null>(null);
  const own = slots.bottom ?? controller.side ?? 'white';
  const bottom = flipped.value ? opponent(own) : own;
  const beforePlay = phase === 'waiting' || phase === 'choosing';
  const reveal = useReveal(controller.history, result !== null);
  // The move list and all around the table wait for the board's first frame.
  // On a phone they are below the fold, and they are most of the work.
  const whole = useAfterPaint();
  const slow = slowParts.value;
  const { links } = controller.session;
  const props = { controller, state };
  const about = links ? <About {...props} links={links} /> : slots.about;

  useTitle(headline(state, isOpponentHere(controller)));
  useScrollOnPhaseChange(phase);
  useLayoutEffect(() => {
    if (links) witness(state.view);
  }, [state.view]);
  useKeys({ h: () => (settings.showSecret.value = !settings.showSecret.value) });

  return (
    <div
      class={classes('table', { 'before-play': beforePlay, 'just-ended': reveal.fresh })}
      aria-busy={!whole}
      data-phase={phase}
      data-ply={state.view.ply}
    >
      {beforePlay && <Preparation {...props} picked={picked} slots={slots} />}
      <div class="table-field">
        <Seat {...props} side={opponent(bottom)} place="top" slot={slots.card} />
        <LiveBoard {...props} orientation={bottom} picked={picked}>
          {slots.layer}
        </LiveBoard>
        {slots.cover}
        {result && reveal.open && <Reveal {...props} result={result} reveal={reveal} why={slots.why} />}
        <Seat {...props} side={bottom} place="bottom" slot={slots.card} />
      </div>
      {!beforePlay && (
        <div class="table-side">
          {result ? (
            <Ending {...props} result={result} reveal={reveal} next={slots.next} record={slots.record} />
          ) : (
            <Tray {...props} note={slots.note} />
          )}
          {whole ? (
            <MoveList history={controller.history} dice={dice} cards={result && cards} />
          ) : (
            <div class="move-list" />
          )}
          {result && state.steps.length > 0 && <TurnNote history={controller.history} dice={dice} />}
          <Offer {...props} />
          <div class="table-controls">
            <HistoryControls history={controller.history} onFlip={() => (flipped.value = !flipped.value)} />
            {slots.actions ?? (controller.side && !result && <Actions {...props} />)}
          </div>
          {slow && <slow.NotifyOffer {...props} />}
        </div>
      )}
      {whole && (
        <div class="table-around">
          {slots.context}
          {result ? <LazyProofPanel {...props} /> : about}
          {links && <Chat {...props} />}
          {result && about}
        </div>
      )}
    </div>
  );
}

/** On a phone, scrolls to the board when play starts and when it ends. */
function useScrollOnPhaseChange(phase: Phase): void {
  const shown = useRef(phase);
  useLayoutEffect(() => {
    if (phase === shown.current) return;
    shown.current = phase;
    if (phase === 'playing' || phase === 'over') scrollTo(0, 0);
  }, [phase]);
}
