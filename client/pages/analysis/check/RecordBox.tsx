import '../../../game/proof/verdict.css';
import './check.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { common } from '../../../content/locales/common/index.js';
import { records as t } from '../../../content/locales/records/index.js';
import { classes } from '../../../ui/classes.js';
import { IconButton } from '../../../ui/Icon.js';
import { openFenOrLink, type NotOpened, type Opened } from '../opening.js';
import { withCard } from './CardQuestion.js';
import { Example, Guide } from './Guide.js';
import { MAX_SHOWN_LENGTH } from './messages.js';
import { Results, type TextBox } from './Results.js';
import { boxText, checkedGame, lastTyped, setTyped } from './typed.js';
import { useDrop } from './useDrop.js';
import { Verification } from './verification.js';

interface Run {
  readonly verification: Verification;
  /** The file's name. */
  readonly source: string | null;
  /** The number of the game to show first. */
  readonly first: number;
  /** Whether it only brings back a verdict from before the page was left. The board then stays as it is. */
  readonly resumed: boolean;
}

interface RecordBoxProps {
  readonly onOpen: (opened: Opened) => void;
  readonly onClose: () => void;
  /** Other ways to a board. */
  readonly children: ComponentChildren;
}

/** Checks a record that is typed, pasted or dropped, and puts its game on the board. */
export function RecordBox({ onOpen, onClose, children }: RecordBoxProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [run, setRun] = useState<Run | null>(null);
  const [refusal, setRefusal] = useState<NotOpened | null>(null);
  useEffect(() => () => run?.verification.close(), [run]);

  /** A verdict holds only for the text that was checked. Closing at once keeps a slow file from overwriting the edit. */
  const dropVerdict = () => {
    run?.verification.close();
    checkedGame.value = 0;
    setRun(null);
    setRefusal(null);
  };

  const openAtOnce = (text: string) => {
    const opening = openFenOrLink(text);
    if (!opening) return;
    dropVerdict();
    void opening.then((opened) => {
      // The box may have been closed while the server was asked.
      if (!box.current) return;
      if ('why' in opened) setRefusal(opened);
      else {
        onOpen(opened);
        onClose();
      }
    });
  };

  /** A record from a file or the clipboard replaces the text in the box, where a mistake can then be corrected. */
  const check = (record: Blob | string | null, { first = 1, resumed = false } = {}) => {
    dropVerdict();
    const verification = new Verification(new Blob([record ?? boxText.peek()]), (text) => {
      if (record !== null) boxText.value = text;
      openAtOnce(text);
    });
    setRun({ verification, source: record instanceof File ? record.name : null, first, resumed });
  };
  const dragging = useDrop(check);
  useEffect(() => {
    if (checkedGame.peek() > 0 && boxText.peek()) check(null, { first: checkedGame.peek(), resumed: true });
  }, []);

  const edit = (text: string) => {
    setTyped(text);
    dropVerdict();
  };

  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const file = text ? undefined : event.clipboardData?.files[0];
    const { value = '', selectionStart = 0, selectionEnd = 0 } = box.current ?? {};
    const editing = selectionEnd - selectionStart < value.length;
    if (!file && editing && text.length <= MAX_SHOWN_LENGTH) return;
    event.preventDefault();
    check(file ?? text);
  };

  const textBox: TextBox = {
    showLine(line) {
      const lines = box.current?.value.split('\n') ?? [];
      const from = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
      box.current?.setSelectionRange(from, from);
      box.current?.focus();
      box.current?.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
    },
    addCard({ number, verdict }, side, card) {
      setTyped(withCard(box.current?.value ?? '', verdict.line, side, card));
      check(null, { first: number });
    },
  };

  return (
    <>
      <form
        class={classes('page import', { dragging })}
        onSubmit={(event) => {
          event.preventDefault();
          check(null);
        }}
      >
        <div class="panel-title">
          <h1>{t('import.title')}</h1>
          <IconButton icon="close" label={common('close')} onClick={onClose} />
        </div>
        <p>{t('import.lead')}</p>
        <Example />
        <label class="field">
          <span>{t('import.box')}</span>
          <textarea
            ref={box}
            rows={6}
            spellcheck={false}
            autocapitalize="off"
            value={boxText.value}
            onPaste={paste}
            onInput={({ currentTarget }) => edit(currentTarget.value)}
          />
        </label>
        <div class="import-actions stack">
          <div class="row">
            <button class="button primary">{t('import.check')}</button>
            <label class="button">
              <input
                type="file"
                class="cover"
                onChange={({ currentTarget: input }) => {
                  if (input.files?.[0]) check(input.files[0]);
                  // Otherwise choosing the same file again, once corrected, would do nothing.
                  input.value = '';
                }}
              />
              {t('import.file')}
            </label>
            {lastTyped.value && lastTyped.value !== boxText.value && (
              <button type="button" class="button" onClick={() => edit(lastTyped.value)}>
                {t('import.restore')}
              </button>
            )}
            <span class="hint">{run?.source ?? t('import.private')}</span>
          </div>
          {(refusal !== null || !boxText.durable.value || !lastTyped.durable.value) && (
            <p class="warning" role="alert">
              {refusal?.why() ?? t('import.unsaved')}
            </p>
          )}
          {children}
        </div>
        <Guide />
      </form>
      {run && <Results key={run.verification} {...run} box={boxText.value ? textBox : null} onOpen={onOpen} />}
    </>
  );
}
