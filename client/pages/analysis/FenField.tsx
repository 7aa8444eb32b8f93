import { useState } from 'preact/hooks';
import { draftOf, fenOf, type Draft } from './draft.js';
import type { DraftProps } from './EditorFields.js';
import { openFen } from './opening.js';

interface Typed {
  readonly text: string;
  /** The position that the editor showed once the text was read. */
  readonly draft: Draft;
  readonly refusal?: () => string;
  readonly note?: () => string;
}

/** The editor's FEN. What is typed stays as it is typed, until the position is changed in another way. */
export function useTypedFen({ draft, onChange }: DraftProps) {
  const [typed, setTyped] = useState<Typed | null>(null);
  const read = (text: string) => {
    const opening = openFen(text);
    if ('why' in opening) setTyped({ text, draft, refusal: opening.why });
    else {
      const changed = draftOf(opening.board.analysis.start);
      setTyped({ text, draft: changed, note: opening.warnings?.[0] });
      onChange(changed);
    }
  };
  const current = typed?.draft === draft ? typed : null;
  return { text: current?.text ?? fenOf(draft), refusal: current?.refusal?.(), note: current?.note?.(), read };
}

export function FenField({ text, refusal, note, read }: ReturnType<typeof useTypedFen>) {
  return (
    <div>
      <label class="field">
        <span>FEN</span>
        <input
          class="record-code"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={refusal !== undefined}
          value={text}
          onInput={({ currentTarget }) => read(currentTarget.value)}
        />
      </label>
      <p class={refusal ? 'fault' : 'hint'} role="status">
        {refusal ?? note}
      </p>
    </div>
  );
}
