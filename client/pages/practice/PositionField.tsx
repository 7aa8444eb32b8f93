import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readStart } from '../../../shared/record/start.js';
import { SIDES, type KnownCards, type Side } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import { showPosition } from '../../../shared/art/squares.js';
import { boardLabels } from '../../content/labels.js';
import { local as t } from '../../content/locales/local/index.js';
import { records } from '../../content/locales/records/index.js';
import { room } from '../../content/locales/room/index.js';
import { capitalize } from '../../content/words.js';
import { sentence } from '../../game/proof/faults.js';
import { useReachesOwnGame } from '../../session/in-play.js';
import { Link } from '../../ui/navigation.js';
import type { readPosition, StartError } from './request.js';

interface PositionFieldProps {
  readonly fen: Signal<string>;
  readonly position: ReturnType<typeof readPosition>;
  readonly cards: KnownCards;
  readonly orientation: Side;
}

const errorSentence = (code: StartError) =>
  code === 'ended' || code === 'crowned' ? t(`position.${code}`) : `${capitalize(records(`fen-${code}`))}.`;

/** The position to start from, as a FEN and as a diagram. */
export function PositionField({ fen, position, cards, orientation }: PositionFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const barred = useReachesOwnGame(position.ok && fen.value.trim() ? [position.value] : []);
  const [startsOpen] = useState(!position.ok);
  const error = position.ok ? (barred ? records('ownGame') : '') : errorSentence(position.error.code);
  const read = readStart(fen.value);
  const note = 'position' in read && read.castlingNote;
  // The browser then keeps the form from being sent, and brings the field into sight.
  useLayoutEffect(() => input.current?.setCustomValidity(error), [error]);

  return (
    <>
      {position.ok && fen.value.trim() && (
        <div class="start-position">
          <Board
            labels={boardLabels}
            {...showPosition(position.value)}
            orientation={orientation}
            picture={t('position.picture')}
          />
          <p>
            <b>{room(`turn.${position.value.turn}`)}</b>
            {SIDES.some((side) => cards[side]) && <span class="hint">{t('position.cards')}</span>}
          </p>
        </div>
      )}
      {note && <p class="warning">{sentence(note)}</p>}
      <details class="more-options position-field" open={startsOpen || barred}>
        <summary>{t('position.other')}</summary>
        <div class="stack">
          <label class="field">
            <span>{t('position.fen')}</span>
            <input
              ref={input}
              name="fen"
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              aria-invalid={error !== ''}
              aria-describedby="fen-error"
              value={fen.value}
              onInput={(event) => (fen.value = event.currentTarget.value)}
              onInvalid={(event) => event.currentTarget.closest('details')?.setAttribute('open', '')}
            />
          </label>
          <p id="fen-error" class={error ? 'warning' : 'hint'} aria-live="polite">
            {error || <Link to="/analysis">{t('position.analysis')}</Link>}
          </p>
        </div>
      </details>
    </>
  );
}
