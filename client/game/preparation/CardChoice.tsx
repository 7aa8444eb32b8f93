import type { Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Card, Side } from '../../../shared/rules/index.js';
import { saltedChoice } from '../proof/witness.js';
import type { TableProps } from '../state/controller.js';
import { announce } from '../../ui/messages.js';
import { CardForm } from './CardForm.js';
import { sendingCard } from './sending.js';

/** Choosing a card, and sending it. */
export function CardChoice({
  controller,
  state,
  side,
  picked,
}: TableProps & { side: Side; picked: Signal<Card | null> }) {
  const done = () => {
    if (sendingCard.value === controller) sendingCard.value = null;
  };
  // An accepted card stays on its way until the view that holds it removes this form.
  useLayoutEffect(() => done, [controller]);

  const choose = async (card: Card) => {
    sendingCard.value = controller;
    const byKeys = document.activeElement?.matches(':focus-visible');
    if (!(await controller.send('choose', saltedChoice(controller.session.id, side, card)))) done();
    // This form is about to be removed, so the keyboard's focus moves to the board.
    else if (byKeys) document.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
  };

  return (
    <CardForm
      side={side}
      position={state.start}
      picked={picked}
      busy={sendingCard.value === controller}
      say={announce}
      onChoose={(card) => void choose(card)}
    />
  );
}
