import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { newAnalysis } from '../../../shared/record/analysis.js';
import type { ShapeColor } from '../../../shared/record/shapes.js';
import { opponent, type Move, type Side } from '../../../shared/rules/index.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { common } from '../../content/locales/common/index.js';
import { room } from '../../content/locales/room/index.js';
import { HistoryControls } from '../../game/history/HistoryControls.js';
import { turnSentence } from '../../game/history/sentences.js';
import { IconButton } from '../../ui/Icon.js';
import { useKeys } from '../../ui/keyboard.js';
import { announce } from '../../ui/messages.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { AnalysisBoard } from './AnalysisBoard.js';
import { Frame } from './Frame.js';
import type { AnalysisProps } from './controller.js';
import { EngineLines, useLines } from './EngineLines.js';
import { MoveTree } from './MoveTree.js';
import type { Opened } from './opening.js';
import { RecordPanel } from './RecordPanel.js';
import { SetupPanel } from './SetupPanel.js';
import { ShareDialog } from './ShareDialog.js';
import { PenTray, TurnTray } from './Tray.js';
import { TurnActions } from './TurnActions.js';

interface AnalysisTableProps extends AnalysisProps {
  readonly warnings: NonNullable<Opened['warnings']>;
  readonly onOpen: (opened: Opened) => void;
  readonly onEdit: () => void;
  readonly onShowBox: () => void;
}

export function AnalysisTable({ controller, warnings, onOpen, onEdit, onShowBox }: AnalysisTableProps) {
  const { history, bottom, node } = controller;
  const [sharing, setSharing] = useState(false);
  const [warned, setWarned] = useState(false);
  const pen = useSignal<ShapeColor | null>(null);
  /** The side whose card is being chosen. */
  const choosing = useSignal<Side | null>(null);
  const lines = useLines(controller);
  // A double tap that closes a dialog must not go on to press what lay under it.
  const guard = useDoubleTapGuard(sharing || choosing.value);

  const play = (move: Move) => {
    controller.play(move);
    if (node.value.step) announce(turnSentence(node.value.step));
    choosing.value = node.value.game.cardNeeded;
  };
  const togglePen = () => (pen.value = pen.value ? null : 'green');
  useKeys({
    ArrowUp: () => controller.sidestep(-1),
    ArrowDown: () => controller.sidestep(1),
    u: () => controller.undo(),
    d: togglePen,
  });

  const buttons = (
    <>
      <button type="button" class="button" onClick={onShowBox}>
        {t('open.do')}
      </button>
      <button type="button" class="button" onClick={onEdit}>
        {t('editor.open')}
      </button>
      <button type="button" class="button" onClick={() => setSharing(true)}>
        {room('share.title')}
      </button>
    </>
  );
  const board = <AnalysisBoard controller={controller} pen={pen.value} suggested={lines.arrows} onMove={play} />;
  const panels = (
    <>
      <SetupPanel controller={controller} choosing={choosing} />
      <RecordPanel controller={controller} choosing={choosing} />
      <SafeButton mayMove class="button" onClick={() => onOpen({ board: { analysis: newAnalysis() } })}>
        {t('open.new')}
      </SafeButton>
    </>
  );

  return (
    <div {...guard}>
      {warnings.length > 0 && !warned && (
        <div class="warning analysis-warnings" role="alert">
          <div>
            {warnings.map((warning) => (
              <p>{warning()}</p>
            ))}
          </div>
          <IconButton icon="close" label={common('close')} onClick={() => setWarned(true)} />
        </div>
      )}
      <Frame ply={history.ply.value} title={t('title')} buttons={buttons} board={board} panels={panels}>
        {pen.value ? (
          <PenTray controller={controller} pen={pen} />
        ) : (
          <TurnTray controller={controller} choosing={choosing} onMove={play} />
        )}
        <div class="table-controls">
          <HistoryControls history={history} onFlip={() => (bottom.value = opponent(bottom.value))} />
          <IconButton
            icon="undo"
            label={t('undo')}
            disabled={!controller.canUndo.value}
            onClick={() => controller.undo()}
          />
          <IconButton icon="pen" label={t('pen.take')} pressed={pen.value !== null} onClick={togglePen} />
        </div>
        <EngineLines controller={controller} lines={lines} onMove={play} />
        <MoveTree controller={controller} />
        <TurnActions controller={controller} />
      </Frame>
      {sharing && <ShareDialog controller={controller} onClose={() => setSharing(false)} />}
    </div>
  );
}
