import '../../game/proof/verdict.css';
import './import.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useTitle } from '../../ui/navigation.js';
import { classes } from '../../ui/classes.js';
import { records as t } from '../../content/locales/records/index.js';
import { Verification } from './verification.js';
import { MAX_SHOWN_LENGTH } from './messages.js';
import { withCard } from './CardQuestion.js';
import { Example, Guide } from './Guide.js';
import { Results, type TextBox } from './Results.js';
import { useDrop } from './useDrop.js';

interface Run {
  readonly verification: Verification;
  /** The file's name. */
  readonly source: string | null;
  /** The number of the game to show first. */
  readonly first: number;
  readonly key: number;
}

export default function ImportPage() {
  const box = useRef<HTMLTextAreaElement>(null);
  const [run, setRun] = useState<Run | null>(null);
  const [inBox, setInBox] = useState(false);
  useTitle(t('import.title'));
  useEffect(() => () => run?.verification.close(), [run]);

  /** A record from a file or the clipboard replaces the text in the box, where a mistake can then be corrected. */
  const start = (record: Blob | string, typed = false, first = 1) => {
    const verification = new Verification(new Blob([record]), (text) => {
      if (box.current && !typed) box.current.value = text;
      setInBox(!!box.current?.value);
    });
    setRun((old) => ({
      verification,
      source: record instanceof File ? record.name : null,
      first,
      key: (old?.key ?? 0) + 1,
    }));
  };
  const dragging = useDrop(start);

  /** A verdict holds only for the text that was checked. Closing at once keeps a slow file from overwriting the edit. */
  const dropVerdict = () => {
    run?.verification.close();
    setRun(null);
  };

  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const file = text ? undefined : event.clipboardData?.files[0];
    const { value = '', selectionStart = 0, selectionEnd = 0 } = box.current ?? {};
    const editing = selectionEnd - selectionStart < value.length;
    if (!file && editing && text.length <= MAX_SHOWN_LENGTH) return;
    event.preventDefault();
    start(file ?? text);
  };

  const showLine = (line: number) => {
    const lines = box.current?.value.split('\n') ?? [];
    const from = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    box.current?.setSelectionRange(from, from);
    box.current?.focus();
    box.current?.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
  };

  const addCard: TextBox['addCard'] = ({ number, verdict }, side, card) => {
    if (!box.current) return;
    box.current.value = withCard(box.current.value, verdict.line, side, card);
    start(box.current.value, true, number);
  };

  return (
    <>
      <form
        class={classes('page import', { dragging })}
        onSubmit={(event) => {
          event.preventDefault();
          start(box.current?.value ?? '', true);
        }}
      >
        <h1>{t('import.title')}</h1>
        <p>{t('import.lead')}</p>
        <Example />
        <label class="field">
          <span>{t('import.box')}</span>
          <textarea ref={box} rows={6} spellcheck={false} autocapitalize="off" onPaste={paste} onInput={dropVerdict} />
        </label>
        <div class="row">
          <button class="button primary">{t('import.check')}</button>
          <label class="button">
            <input
              type="file"
              class="cover"
              onChange={({ currentTarget: input }) => {
                if (input.files?.[0]) start(input.files[0]);
                // Otherwise choosing the same file again, once corrected, would do nothing.
                input.value = '';
              }}
            />
            {t('import.file')}
          </label>
          <span class="hint">{run?.source ?? t('import.private')}</span>
        </div>
        <Guide />
      </form>
      {run && (
        <Results
          key={run.key}
          verification={run.verification}
          first={run.first}
          box={inBox ? { text: () => box.current?.value ?? '', showLine, addCard } : null}
        />
      )}
    </>
  );
}
