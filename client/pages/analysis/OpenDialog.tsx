import { useRef, useState } from 'preact/hooks';
import { newAnalysis } from '../../../shared/record/analysis.js';
import { MAX_RECORD_BYTES } from '../../../shared/record/limits.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { records } from '../../content/locales/records/index.js';
import { language } from '../../platform/language.js';
import { Dialog } from '../../ui/Dialog.js';
import type { AnalysisProps } from './controller.js';
import { openFen, openFragment, openRecord, openSaved, type NotOpened, type Opened, type Opening } from './opening.js';
import { earlierBoards } from './saved.js';

const FEN = /^[\w*]+(?:\/[\w*]+){2,}(?:\s[^\n.]*)?$/;
const LINK = /^https?:\S+\/analysis#(\S*)$/;

async function openText(text: string): Promise<Opening> {
  const fragment = LINK.exec(text.trim())?.[1];
  if (fragment !== undefined) return openFragment(fragment);
  return FEN.test(text.trim()) ? openFen(text) : openRecord(text);
}

async function openFile(file: File): Promise<Opening> {
  const bytes = await file
    .slice(0, MAX_RECORD_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  return bytes ? openRecord(new Uint8Array(bytes)) : { why: () => records('import.failed') };
}

interface OpenDialogProps extends AnalysisProps {
  readonly onOpen: (opened: Opened) => void;
  readonly onClose: () => void;
}

/** Another board: an empty one, a record, a FEN, or one from before. A board that was changed stays in the list. */
export function OpenDialog({ controller, onOpen, onClose }: OpenDialogProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [refusal, setRefusal] = useState<NotOpened | null>(null);
  const earlier = earlierBoards.value.filter(({ pgn }) => pgn !== controller.pgn.value);

  const open = (opening: Opening) => {
    // The dialog may have been closed while the server was asked.
    if (!box.current) return;
    if ('board' in opening) onOpen(opening);
    else setRefusal(opening);
  };

  return (
    <Dialog title={t('open.title')} onClose={onClose}>
      <button type="button" class="button" onClick={() => open({ board: { analysis: newAnalysis() } })}>
        {t('open.new')}
      </button>
      <label class="field">
        <span>{t('open.box')}</span>
        <textarea
          ref={box}
          class="code"
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          onInput={() => setRefusal(null)}
        />
      </label>
      <div class="row">
        <button type="button" class="button primary" onClick={() => void openText(box.current?.value ?? '').then(open)}>
          {t('open.do')}
        </button>
        <label class="button file-button">
          <input
            type="file"
            class="cover"
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) void openFile(input.files[0]).then(open);
              // Otherwise choosing the same file again, once corrected, would do nothing.
              input.value = '';
            }}
          />
          {records('import.file')}
        </label>
      </div>
      <p class="fault" role="alert">
        {refusal?.why()}
      </p>
      <p class="hint">{t('open.kept')}</p>
      {earlier.length > 0 && (
        <ul class="earlier-boards" aria-label={t('open.earlier')}>
          {earlier.map((board) => (
            <li key={board.pgn}>
              <button type="button" class="button" onClick={() => open(openSaved(board))}>
                <span>{board.title || t('open.position')}</span>
                <span class="hint">
                  {new Date(board.savedAt).toLocaleString(language.value, { dateStyle: 'short', timeStyle: 'short' })}
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
