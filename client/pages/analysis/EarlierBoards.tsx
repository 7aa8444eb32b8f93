import { analysis as t } from '../../content/locales/analysis/index.js';
import { language } from '../../platform/language.js';
import { notify } from '../../ui/messages.js';
import type { AnalysisProps } from './controller.js';
import { openSaved, type Opened, type Opening } from './opening.js';
import { earlierBoards } from './saved.js';

/** The boards that were changed in this browser, but for the one on show. */
export function EarlierBoards({ controller, onOpen }: AnalysisProps & { onOpen: (opened: Opened) => void }) {
  const earlier = earlierBoards.value.filter(({ pgn }) => pgn !== controller.pgn.value);
  const open = (opening: Opening) => ('why' in opening ? notify(opening.why()) : onOpen(opening));
  if (earlier.length === 0) return null;
  return (
    <details class="earlier-boards">
      <summary>{t('open.earlier')}</summary>
      <p class="hint">{t('open.kept')}</p>
      <ul>
        {earlier.map((board) => (
          <li key={board.pgn}>
            <button type="button" class="button" onClick={() => void openSaved(board).then(open)}>
              <span>{board.title || t('open.position')}</span>
              <span class="hint">
                {new Date(board.savedAt).toLocaleString(language.value, { dateStyle: 'short', timeStyle: 'short' })}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
