import '../../table/table.css';
import { signal, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { RecordedGame } from '../../../shared/record/index.js';
import { opponent, replay, type BySide, type Side } from '../../../shared/rules/index.js';
import { Board, showPosition } from '../../board/Board.js';
import { Toggle } from '../../components/fields.js';
import { records as t } from '../../content/locales/records/index.js';
import { hiddenKings, markKings } from '../../records/marks.js';
import { TurnNote } from '../../records/TurnNote.js';
import { History, lastMoved } from '../../table/history.js';
import { HistoryControls } from '../../table/HistoryControls.js';
import { MoveList } from '../../table/MoveList.js';
import { PlayerBar } from '../../table/PlayerBar.js';
import { ResultSummary } from '../../table/ResultSummary.js';
import { resultHeadline } from '../../content/words.js';

export function Replay({ record, names }: { record: RecordedGame; names: BySide<string | null> }) {
  const { cards, score, reason } = record;
  const history = useMemo(() => new History(signal(replay(record.turns, cards))), [record]);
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
            <ResultSummary result={{ score, reason }} cards={cards} steps={steps} />
          ) : (
            <h2>{score === '*' ? t('import.unfinished') : resultHeadline({ score })}</h2>
          )}
          {(cards.white ?? cards.black) && <Toggle label={t('review.mark')} state={markKings} />}
        </div>
        <MoveList history={history} />
        <TurnNote history={history} dice={record.dice ?? 'pieces'} />
        <div class="table-controls">
          <HistoryControls history={history} onFlip={() => (bottom.value = opponent(bottom.value))} />
        </div>
      </div>
    </div>
  );
}
