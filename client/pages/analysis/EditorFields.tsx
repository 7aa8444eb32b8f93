import type { ComponentChildren } from 'preact';
import { Position, SIDES } from '../../../shared/rules/index.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { game } from '../../content/locales/game/index.js';
import { Choice } from '../../ui/fields.js';
import { IconButton } from '../../ui/Icon.js';
import { CASTLINGS, draftOf, enPassantSquares, mayCastle, type Draft } from './draft.js';

export interface DraftProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

interface EditorFieldsProps extends DraftProps {
  readonly onFlip: () => void;
  readonly children: ComponentChildren;
}

/** All of a position that the board doesn't show. */
export function EditorFields({ draft, onChange, onFlip, children }: EditorFieldsProps) {
  const skipped = enPassantSquares(draft);
  const initial = draftOf(Position.initial);
  const counter = (name: 'quietMoves' | 'fullMoves') => (
    <label class="field">
      <span>{t(`editor.${name}`)}</span>
      <input
        inputMode="numeric"
        maxLength={7}
        value={draft[name]}
        onInput={({ currentTarget }) => onChange({ ...draft, [name]: currentTarget.value.replace(/\s/g, '') })}
      />
    </label>
  );

  return (
    <div class="table-section stack editor-fields">
      <div class="joined">
        <button type="button" class="button" onClick={() => onChange({ ...initial, pieces: [] })}>
          {t('editor.clear')}
        </button>
        <button type="button" class="button" onClick={() => onChange(initial)}>
          {game('history.first')}
        </button>
        <IconButton icon="flip" label={game('history.flip')} onClick={onFlip} />
      </div>
      <Choice
        legend={t('editor.turn')}
        options={SIDES.map((side) => ({ value: side, label: game(side) }))}
        value={draft.turn}
        onChange={(turn) => onChange({ ...draft, turn })}
      />
      <fieldset class="castlings">
        <legend>{t('editor.castling')}</legend>
        {CASTLINGS.map((right) => {
          const { letter, side, wing } = right;
          const [possible, others] = [mayCastle(draft, right), draft.castling.replace(letter, '')];
          return (
            <label key={letter} class="toggle">
              <input
                type="checkbox"
                disabled={!possible}
                checked={possible && draft.castling.includes(letter)}
                onChange={({ currentTarget }) =>
                  onChange({ ...draft, castling: currentTarget.checked ? others + letter : others })
                }
              />
              <span>
                {game(side)} {wing === 'short' ? 'O-O' : 'O-O-O'}
              </span>
            </label>
          );
        })}
        {!CASTLINGS.every((right) => mayCastle(draft, right)) && <p class="hint">{t('editor.castlingHint')}</p>}
      </fieldset>
      <div class="joined counters">
        <label class="field">
          <span>{t('editor.enPassant')}</span>
          <select
            disabled={skipped.length === 0}
            value={skipped.find((square) => square === draft.enPassant) ?? '-'}
            onChange={({ currentTarget }) => onChange({ ...draft, enPassant: currentTarget.value })}
          >
            {['-', ...skipped].map((square) => (
              <option key={square}>{square}</option>
            ))}
          </select>
        </label>
        {counter('fullMoves')}
        {counter('quietMoves')}
      </div>
      {children}
    </div>
  );
}
