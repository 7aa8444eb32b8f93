import { useState } from 'preact/hooks';
import type { Verdict } from '../../../../shared/record/index.js';
import { SIDE_TAGS } from '../../../../shared/record/tags.js';
import { CARDS, SIDES, type Card, type Side } from '../../../../shared/rules/index.js';
import { records as t } from '../../../content/locales/records/index.js';
import { cardName } from '../../../content/words.js';

/** The sides whose cards a verdict lacks. */
export function missingCards(verdict: Verdict): Side[] {
  if (!verdict.ok)
    return SIDES.filter((side) => verdict.fault.code === 'card-needed' && verdict.fault.values.side === side);
  return SIDES.filter((side) =>
    verdict.game.notes.some(({ code, values }) => code === 'no-card' && values.side === side),
  );
}

/** The record with a card written above the game that begins on `line`. */
export function withCard(record: string, line: number, side: Side, card: Card): string {
  const lines = record.split('\n');
  // Right under another game's moves, it would be that game's.
  const gap = /\d/.test(lines[line - 2] ?? '') ? [''] : [];
  return lines.toSpliced(line - 1, 0, ...gap, `${SIDE_TAGS[side].card}: ${cardName(card)}`).join('\n');
}

export function CardQuestion({ side, onAnswer }: { side: Side; onAnswer: (card: Card) => void }) {
  const [chosen, setChosen] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    const card = CARDS.find((one) => one === chosen);
    if (card) onAnswer(card);
  };
  return (
    <form class="card-question" onSubmit={submit}>
      <label class="field">
        <span>{t(`ask.${side}`)}</span>
        <select required value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
          <option value="">{t('ask.choose')}</option>
          {CARDS.map((card) => (
            <option key={card} value={card}>
              {cardName(card)}
            </option>
          ))}
        </select>
      </label>
      <button class="button">{t('ask.add')}</button>
    </form>
  );
}
