import '../../game/table.css';
import { signal, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { RecordedGame } from '../../../shared/record/index.js';
import { opponent, replay, startOf, type BySide, type Side } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import { showPosition } from '../../content/art/squares.js';
import { Toggle } from '../../ui/fields.js';
import { records as t } from '../../content/locales/records/index.js';
import { hiddenKings, markKings, History, lastMoved } from '../../game/history/history.js';
import { TurnNote } from '../../game/history/TurnNote.js';
import { HistoryControls } from '../../game/history/HistoryControls.js';
import { MoveList } from '../../game/history/MoveList.js';
import { PlayerBar } from '../../game/players/PlayerBar.js';
import { ResultSummary } from '../../game/ending/ResultSummary.js';
import { resultHeadline } from '../../content/words.js';
import { boardLabels } from '../../content/labels.js';

export function Replay({ record, names }: { record: RecordedGame; names: BySide<string | null> }) {
  const { cards, score, reason } = record;
  const dice = record.dice ?? 'pieces';
  const history = useMemo(() => {
    const start = startOf(record);
    return new History(signal(start), signal(replay(record.turns, cards, start)));
  }, [record]);
  const bottom = useSignal<Side>('white');
  const [steps, position] = [history.steps.value, history.position.value];
  const bar = (side: Side, place: 'top' | 'bottom') => (
    <PlayerBar side={side} place={place} name={names[side]} steps={steps} position={position} />
  );

  return (
    <div class="table replay imported" data-phase="over">
      <div class="table-field">
        {bar(opponent(bottom.value), 'top')}
        <div class="table-board">
          <Board
            labels={boardLabels}
            {...showPosition(position)}
            orientation={bottom.value}
            lastMove={lastMoved(steps, history.ply.value)?.move}
            sealed={markKings.value ? hiddenKings(position, cards) : []}
          />
        </div>
        {bar(bottom.value, 'bottom')}
      </div>
      <div class="table-side">
        <div class="table-section stack outcome">
          {reason ? (
            <ResultSummary result={{ score, reason }} cards={cards} steps={steps} ply={history.ply.value} />
          ) : (
            <h2>{score === '*' ? t('import.unfinished') : resultHeadline({ score })}</h2>
          )}
          {(cards.white ?? cards.black) && <Toggle label={t('replay.mark')} state={markKings} />}
        </div>
        <MoveList history={history} dice={dice} cards={cards} />
        <TurnNote history={history} dice={dice} />
        <div class="table-controls">
          <HistoryControls history={history} onFlip={() => (bottom.value = opponent(bottom.value))} />
        </div>
      </div>
    </div>
  );
}
