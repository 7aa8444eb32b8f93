import type { Piece } from '../../../shared/rules/index.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { cardName, pieceName } from '../../content/words.js';
import { namesFor, withCrown, withName, type Draft } from './draft.js';
import type { DraftProps } from './EditorFields.js';

/** Which piece this is, and whether it has been crowned. */
export function Identity({ draft, piece, onChange }: DraftProps & { piece: Piece }) {
  const choices = namesFor(piece.kind).map((name) => ({ name, renamed: withName(draft, piece, name) }));
  const rename = (renamed?: Draft | null) => renamed && onChange(renamed);
  return (
    <>
      <label title={pieceName(piece)}>
        <span>{t('editor.name', { square: piece.square })}</span>
        <select
          value={piece.name}
          onChange={({ currentTarget }) => rename(choices[currentTarget.selectedIndex]?.renamed)}
        >
          {choices.map(({ name, renamed }) => (
            <option key={name} value={name} disabled={!renamed}>
              {cardName(name)}
            </option>
          ))}
        </select>
      </label>
      {piece.kind !== 'king' && (
        <label class="toggle">
          <input
            type="checkbox"
            checked={piece.crowned}
            onChange={({ currentTarget }) => onChange(withCrown(draft, piece, currentTarget.checked))}
          />
          <span>{t('editor.crowned')}</span>
        </label>
      )}
    </>
  );
}
