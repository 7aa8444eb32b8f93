import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { CARDS, NAMES, type Card as CardName, type Side } from '../../../shared/rules/index.js';
import { Card } from '../../board/Card.js';
import { room as t } from '../../content/locales/room/index.js';
import { randomHex } from '../../platform/random.js';
import { saltedChoice } from '../proof/witness.js';
import { cardName } from '../../content/words.js';
import type { GameController } from '../state/controller.js';
import { cardLabels } from '../../content/labels.js';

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
  const [busy, setBusy] = useState(false);

  const choose = async (card: CardName | null | undefined) => {
    if (!card || busy) return;
    setBusy(true);
    const byKeys = document.activeElement?.matches(':focus-visible');
    if (!(await controller.send('choose', saltedChoice(controller.session.id, side, card)))) setBusy(false);
    // This form is about to be removed, so the keyboard's focus moves to the board.
    else if (byKeys) document.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
  };

  const randomCard = () => CARDS[parseInt(randomHex().slice(0, 8), 16) % CARDS.length];

  return (
    <form
      class="table-section stack"
      onSubmit={(event) => {
        event.preventDefault();
        void choose(picked.value);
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
                onChange={() => (picked.value = card)}
              />
              <Card labels={cardLabels} side={side} card={card} />
            </label>
          ),
        )}
      </div>
      <div class="joined deck-buttons">
        <button class="button primary" disabled={!picked.value} aria-disabled={busy}>
          {picked.value ? t('choose.do', { card: cardName(picked.value) }) : t('choose.none')}
        </button>
        <button type="button" class="button" aria-disabled={busy} onClick={() => void choose(randomCard())}>
          {t('choose.random')}
        </button>
      </div>
    </form>
  );
}
