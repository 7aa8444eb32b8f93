/**
 * The table's frame. Each kind of game fills it with the parts that it needs:
 *
 *     <Table controller={controller} state={state}>
 *       {(table) => (
 *         <>
 *           <Field {...table} />
 *           <Column {...table}><Tray {...table} /></Column>
 *         </>
 *       )}
 *     </Table>
 */
import { useSignal, type Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Phase } from '../../shared/protocol/index.js';
import { opponent, type Card, type Side } from '../../shared/rules/index.js';
import { useAfterPaint } from '../platform/lazy.js';
import { settings } from '../platform/settings.js';
import { classes } from '../ui/classes.js';
import { useKeys } from '../ui/keyboard.js';
import { useTitle } from '../ui/navigation.js';
import { Reveal } from './ending/Reveal.js';
import { useReveal, type RevealState } from './ending/useReveal.js';
import { HistoryControls } from './history/HistoryControls.js';
import { MoveList } from './history/MoveList.js';
import { TurnNote } from './history/TurnNote.js';
import { LiveBoard } from './play/LiveBoard.js';
import { Offer } from './play/Offer.js';
import { Seat, type CardPlace } from './players/Seat.js';
import { slowParts } from './slow/lazy.js';
import type { TableProps } from './state/controller.js';
import { headline, isOpponentHere } from './state/status.js';

/** What the parts of one table share. */
export interface TableState extends TableProps {
  readonly beforePlay: boolean;
  readonly bottom: Side;
  readonly flip: () => void;
  /** The card that the player has selected but not yet confirmed. */
  readonly picked: Signal<Card | null>;
  readonly reveal: RevealState;
  /** False in the first frame, which leaves out what is below a phone's fold. That is most of the work. */
  readonly whole: boolean;
}

export interface FrameProps extends TableProps {
  /** The side at the bottom until the board is flipped. By default, the viewer's. */
  readonly own?: Side | undefined;
  readonly children: (table: TableState) => ComponentChildren;
}

export function Table({ controller, state, own = controller.side ?? 'white', children }: FrameProps) {
  const { phase, result, ply } = state.view;
  const flipped = useSignal(false);
  const flip = () => (flipped.value = !flipped.value);
  const bottom = flipped.value ? opponent(own) : own;
  const picked = useSignal<Card | null>(null);
  const beforePlay = phase === 'waiting' || phase === 'choosing';
  const reveal = useReveal(controller.history, result !== null);
  const whole = useAfterPaint();

  useTitle(headline(state, isOpponentHere(controller)));
  useScrollOnPhaseChange(phase);
  useKeys({ h: () => (settings.showSecret.value = !settings.showSecret.value) });

  return (
    <div
      class={classes('table', { 'before-play': beforePlay, 'just-ended': reveal.fresh })}
      aria-busy={!whole}
      data-phase={phase}
      data-ply={ply}
    >
      {children({ controller, state, beforePlay, bottom, flip, picked, reveal, whole })}
    </div>
  );
}

interface FieldProps extends TableState {
  readonly card?: CardPlace;
  /** Drawn over the pieces, such as an arrow. */
  readonly layer?: ComponentChildren;
  /** In place of the reveal's sentence on why the game ended. */
  readonly why?: string | undefined;
  /** Lies over the board. */
  readonly children?: ComponentChildren;
}

/** The board between the players' bars. */
export function Field({ controller, state, bottom, picked, reveal, card, layer, why, children }: FieldProps) {
  const props = { controller, state };
  const { result } = state.view;
  return (
    <div class="table-field">
      <Seat {...props} side={opponent(bottom)} place="top" card={card} />
      <LiveBoard {...props} orientation={bottom} picked={picked}>
        {layer}
      </LiveBoard>
      {children}
      {result && reveal.open && <Reveal {...props} result={result} reveal={reveal} why={why} />}
      <Seat {...props} side={bottom} place="bottom" card={card} />
    </div>
  );
}

interface ColumnProps extends TableState {
  /** Beside the buttons that look back. */
  readonly actions: ComponentChildren;
  /** The tray, or the ending. */
  readonly children: ComponentChildren;
}

/** Beside the board once play has begun: how the game stands, its moves and the controls. */
export function Column({ controller, state, beforePlay, flip, whole, actions, children }: ColumnProps) {
  const { history } = controller;
  const { result, dice, cards } = state.view;
  const slow = slowParts.value;
  if (beforePlay) return null;
  return (
    <div class="table-side">
      {children}
      {whole ? <MoveList history={history} dice={dice} cards={result && cards} /> : <div class="move-list" />}
      {result && state.steps.length > 0 && <TurnNote history={history} dice={dice} />}
      <Offer controller={controller} state={state} />
      <div class="table-controls">
        <HistoryControls history={history} onFlip={flip} />
        {actions}
      </div>
      {slow && <slow.NotifyOffer controller={controller} state={state} />}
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
