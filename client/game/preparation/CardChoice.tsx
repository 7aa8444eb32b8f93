import type { Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { CARDS, NAMES, type Card as CardName, type Side } from '../../../shared/rules/index.js';
import { Card } from '../../board/Card.js';
import { room as t } from '../../content/locales/room/index.js';
import { randomHex } from '../../platform/random.js';
import { saltedChoice } from '../proof/witness.js';
import { cardName } from '../../content/words.js';
import type { GameController } from '../state/controller.js';
import { cardLabels } from '../../content/labels.js';
import { announce } from '../../ui/messages.js';
import { ignoreHeldKey, useDoubleTapGuard } from '../../ui/presses.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { sendingCard } from './sending.js';

/** The cards lie as their owner sees the pieces, with a gap for the king figure, which has none. */
const inBoardOrder = (side: Side) =>
  side === 'white' ? [...NAMES.slice(8), ...NAMES.slice(0, 8)] : NAMES.toReversed();

export function CardChoice({
  controller,
  side,
  picked,
}: {
  controller: GameController;
  side: Side;
  picked: Signal<CardName | null>;
}) {
  const busy = sendingCard.value === controller;
  // The second half of a double tap on a card may slip onto the button below it.
  const guard = useDoubleTapGuard(picked.value);
  const done = () => {
    if (sendingCard.value === controller) sendingCard.value = null;
  };
  // An accepted card stays on its way until the view that holds it removes this form.
  useLayoutEffect(() => done, [controller]);

  const choose = async () => {
    const card = picked.value;
    if (!card || busy) return;
    sendingCard.value = controller;
    const byKeys = document.activeElement?.matches(':focus-visible');
    if (!(await controller.send('choose', saltedChoice(controller.session.id, side, card)))) done();
    // This form is about to be removed, so the keyboard's focus moves to the board.
    else if (byKeys) document.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
  };

  const pickAtRandom = () => {
    const card = CARDS[parseInt(randomHex().slice(0, 8), 16) % CARDS.length];
    if (!card) return;
    picked.value = card;
    announce(cardName(card));
  };

  const label = picked.value ? t('choose.do', { card: cardName(picked.value) }) : t('choose.none');

  return (
    <form
      class="table-section stack"
      onKeyDown={ignoreHeldKey}
      onSubmit={(event) => {
        event.preventDefault();
        void choose();
      }}
    >
      <h2 id="choose-title">{t('choose.title')}</h2>
      <p class="lead">{t('choose.text')}</p>
      <div class="deck" role="radiogroup" aria-labelledby="choose-title">
        {inBoardOrder(side).map((card) =>
          card === 'Ke' ? (
            <span key={card} />
          ) : (
            <label key={card} title={cardName(card)}>
              <input
                type="radio"
                class="cover"
                name="card"
                value={card}
                checked={picked.value === card}
                disabled={busy && picked.value !== card}
                onChange={() => (picked.value = card)}
              />
              <Card labels={cardLabels} side={side} card={card} />
            </label>
          ),
        )}
      </div>
      <div class="joined deck-buttons" {...guard}>
        <SafeButton type="submit" class="button primary" disabled={!picked.value} aria-disabled={busy}>
          {busy ? t('move.sending') : label}
        </SafeButton>
        <SafeButton mayMove class="button" aria-disabled={busy} onClick={pickAtRandom}>
          {t('choose.random')}
        </SafeButton>
      </div>
    </form>
  );
}
