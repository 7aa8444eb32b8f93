import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { CARDS, NAMES, type Card as CardName, type Side } from '../../../shared/rules/index.js';
import { Card } from '../../components/Card.js';
import { room as t } from '../../content/locales/room/index.js';
import { randomHex } from '../../net/api.js';
import { drawChoice } from '../../records/witness.js';
import { cardName } from '../../content/words.js';
import type { Room } from './room.js';

/** The cards lie as their owner sees the pieces, with a gap for the king figure, which has none. */
const asTheyStand = (side: Side) => (side === 'white' ? [...NAMES.slice(8), ...NAMES.slice(0, 8)] : NAMES.toReversed());

export function CardChoice({ room, side, picked }: { room: Room; side: Side; picked: Signal<CardName | null> }) {
  const [busy, setBusy] = useState(false);

  const choose = async (card: CardName | null | undefined) => {
    if (!card || busy) return;
    setBusy(true);
    const byKeys = document.activeElement?.matches(':focus-visible');
    if (!(await room.ask('choose', drawChoice(room.id, side, card)))) setBusy(false);
    // This form goes, and would take the keyboard's place with it.
    else if (byKeys) document.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
  };

  const drawn = () => CARDS[parseInt(randomHex().slice(0, 8), 16) % CARDS.length];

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
        {asTheyStand(side).map((card) =>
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
              <Card side={side} card={card} />
            </label>
          ),
        )}
      </div>
      <div class="joined deck-buttons">
        <button class="button primary" disabled={!picked.value} aria-disabled={busy}>
          {picked.value ? t('choose.do', { card: cardName(picked.value) }) : t('choose.none')}
        </button>
        <button type="button" class="button" aria-disabled={busy} onClick={() => void choose(drawn())}>
          {t('choose.random')}
        </button>
      </div>
    </form>
  );
}
