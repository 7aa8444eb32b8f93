import './editor.css';
import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { KINDS, opponent, Position, SIDES, type Kind, type Side, type Square } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import { circleOn, Shapes } from '../../board/Shapes.js';
import { PIECES } from '../../../shared/art/pieces.js';
import { boardLabels } from '../../content/labels.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { common } from '../../content/locales/common/index.js';
import { game } from '../../content/locales/game/index.js';
import { capitalize } from '../../content/words.js';
import { Drawing } from '../../ui/Drawing.js';
import { Icon } from '../../ui/Icon.js';
import { notify } from '../../ui/messages.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { Frame } from './Frame.js';
import { freeMoves, judgeDraft, pieceOn, withMove, withoutPiece, withPiece } from './draft.js';
import type { DraftFault } from './draft.js';
import { EditorFields, type DraftProps } from './EditorFields.js';
import { FenField, useTypedFen } from './FenField.js';
import { Identity } from './Identity.js';

interface EditorProps extends DraftProps {
  readonly bottom: Signal<Side>;
  /** With the position, unless it is given up. */
  readonly onClose: (position: Position | null) => void;
}

type Tool = 'move' | 'erase' | `${Side}.${Kind}`;

const faultText = ({ code, side, squares }: DraftFault): string =>
  capitalize(t(code, { side: game(`in.${side}`), other: game(`in.${opponent(side)}`), squares: squares.join(', ') }));

export function Editor({ draft, bottom, onChange, onClose }: EditorProps) {
  const [tool, setTool] = useState<Tool>('move');
  const [selected, setSelected] = useState<Square | null>(null);
  const judged = useMemo(() => judgeDraft(draft), [draft]);
  const moves = useMemo(() => freeMoves(draft), [draft]);
  const [position, fault] = judged instanceof Position ? [judged, null] : [null, judged];
  const piece = pieceOn(draft, selected);
  const fen = useTypedFen({ draft, onChange });
  const refusal = fen.refusal ?? (fault && faultText(fault));

  /** The piece in hand goes on the square, or takes its like off it. */
  const pick = (square: Square) => {
    const [side, kind] = tool.split('.') as [Side, Kind?];
    const there = pieceOn(draft, square);
    const removes = !kind || (there?.side === side && there.kind === kind);
    const changed = removes ? withoutPiece(draft, square) : withPiece(draft, side, kind, square);
    if (changed) onChange(changed);
    else notify(t('editor.noName'));
    setSelected(square);
  };
  const move = (text: string) => {
    onChange(withMove(draft, text));
    setSelected(text.slice(2) as Square);
  };

  const toolButton = (value: Tool, label: string, art: ComponentChildren) => (
    <label key={value} title={label}>
      <input
        type="radio"
        class="cover"
        name="tool"
        aria-label={label}
        checked={tool === value}
        onChange={() => setTool(value)}
      />
      {art}
    </label>
  );

  const buttons = (
    <>
      <SafeButton mayMove class="button" onClick={() => onClose(null)}>
        {common('cancel')}
      </SafeButton>
      <button
        type="button"
        class="button primary"
        aria-disabled={refusal !== null}
        onClick={() => (refusal ? notify(refusal) : onClose(position))}
      >
        {t('editor.done')}
      </button>
    </>
  );
  const board = (
    <Board
      labels={boardLabels}
      pieces={draft.pieces}
      orientation={bottom.value}
      moves={tool === 'move' ? moves : []}
      lit={piece ? [piece.square] : []}
      onMove={move}
      onPick={tool === 'move' ? undefined : pick}
      onTouch={(touched) => touched && setSelected(touched.square)}
    >
      <Shapes shapes={fault?.squares.map((square) => circleOn(square, 'red')) ?? []} />
    </Board>
  );

  return (
    <Frame class="editor" title={t('editor.title')} buttons={buttons} board={board}>
      <div class="palette" role="radiogroup" aria-label={t('editor.tools')}>
        {SIDES.map((side) => {
          const other = side === 'white' ? 'move' : 'erase';
          return [
            toolButton(other, t(`editor.${other}`), <Icon name={other} />),
            ...KINDS.map((kind) =>
              toolButton(`${side}.${kind}`, game(`${side}.${kind}`), <Drawing art={PIECES[side][kind]} />),
            ),
          ];
        })}
      </div>
      <p class={refusal ? 'editor-status fault' : 'editor-status'} role="status">
        {fen.refusal ? t('editor.badFen') : (refusal ?? t('editor.legal'))}
      </p>
      <div class="identity">
        {piece ? <Identity draft={draft} piece={piece} onChange={onChange} /> : <p class="hint">{t('editor.hint')}</p>}
      </div>
      <EditorFields draft={draft} onChange={onChange} onFlip={() => (bottom.value = opponent(bottom.value))}>
        <FenField {...fen} />
      </EditorFields>
    </Frame>
  );
}
