import './preparation.css';
import type { Signal } from '@preact/signals';
import { CARDS, NAMES, type Card as CardName, type Position, type Side } from '../../../shared/rules/index.js';
import { Card } from '../../board/Card.js';
import { room as t } from '../../content/locales/room/index.js';
import { randomItem } from '../../platform/random.js';
import { cardName } from '../../content/words.js';
import { cardLabels } from '../../content/labels.js';
import { ignoreHeldKey, useDoubleTapGuard } from '../../ui/presses.js';
import { SafeButton } from '../../ui/SafeButton.js';

interface CardFormProps {
  readonly side: Side;
  /** Only the pieces that stand in it can be chosen. */
  readonly position: Position;
  readonly picked: Signal<CardName | null>;
  /** Whether the picked card is on its way. */
  readonly busy?: boolean;
  /** Tells a screen reader which card was picked at random. */
  readonly say: (text: string) => void;
  readonly onChoose: (card: CardName) => void;
}

/** The cards lie as their owner sees the pieces, with a gap for the king figure, which has none. */
const inBoardOrder = (side: Side) =>
  side === 'white' ? [...NAMES.slice(8), ...NAMES.slice(0, 8)] : NAMES.toReversed();

/** A side's cards, of which one is picked and then confirmed. */
export function CardForm({ side, position, picked, busy = false, say, onChoose }: CardFormProps) {
  // The second half of a double tap on a card may slip onto the button below it.
  const guard = useDoubleTapGuard(picked.value);
  const cards = CARDS.filter((card) => position.piece(side, card));
  const label = picked.value ? t('choose.do', { card: cardName(picked.value) }) : t('choose.none');

  return (
    <form
      class="table-section stack"
      onKeyDown={ignoreHeldKey}
      onSubmit={(event) => {
        event.preventDefault();
        if (picked.value && !busy) onChoose(picked.value);
      }}
    >
      <h2 id="choose-title">{t('choose.title')}</h2>
      <p class="intro">{t('choose.text')}</p>
      <div class="deck" role="radiogroup" aria-labelledby="choose-title">
        {inBoardOrder(side).map((card) =>
          card === 'Ke' || !cards.includes(card) ? (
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
              <Card labels={cardLabels} side={side} card={card} position={position} />
            </label>
          ),
        )}
      </div>
      <div class="joined deck-buttons" {...guard}>
        <SafeButton type="submit" class="button primary" disabled={!picked.value} aria-disabled={busy}>
          {busy ? t('move.sending') : label}
        </SafeButton>
        <SafeButton
          mayMove
          class="button"
          aria-disabled={busy}
          onClick={() => say(cardName((picked.value = randomItem(cards))))}
        >
          {t('choose.random')}
        </SafeButton>
      </div>
      <p class="hint">{t('choose.advice')}</p>
    </form>
  );
}
