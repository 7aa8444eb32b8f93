import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { opponent, type Card } from '../../../shared/rules/index.js';
import { settings } from '../../platform/settings.js';
import { useTitle } from '../../app/title.js';
import { classes } from '../../components/classes.js';
import { LazyReview } from '../../records/LazyReview.js';
import { TurnNote } from '../../records/TurnNote.js';
import { witness } from '../../records/witness.js';
import { HistoryControls } from '../../table/HistoryControls.js';
import { MoveList } from '../../table/MoveList.js';
import { useKeys } from '../../table/useKeys.js';
import { About } from './About.js';
import { Actions } from './Actions.js';
import { Chat } from './Chat.js';
import { Ending } from './Ending.js';
import { LiveBoard } from './LiveBoard.js';
import { Preparation } from './Preparation.js';
import { Prompts } from './Prompts.js';
import type { RoomProps } from './room.js';
import { Seat } from './Seat.js';
import { headline } from './status.js';
import { Tray } from './Tray.js';
import { useKeepInSight } from './useKeepInSight.js';

export function Table({ room, known }: RoomProps) {
  const { phase, result } = known.view;
  const flipped = useSignal(false);
  const picked = useSignal<Card | null>(null);
  const own = room.side ?? 'white';
  const bottom = flipped.value ? opponent(own) : own;
  const beforePlay = phase === 'waiting' || phase === 'choosing';
  const replay = useRef(result !== null).current;
  const props = { room, known };

  useTitle(headline(known));
  useKeepInSight(phase);
  useLayoutEffect(() => witness(known.view), [known.view]);
  useKeys({ h: () => (settings.showSecret.value = !settings.showSecret.value) });

  return (
    <div class={classes('table', { 'before-play': beforePlay, replay })} data-phase={phase} data-ply={known.view.ply}>
      {beforePlay && <Preparation {...props} picked={picked} />}
      <div class="table-field">
        <Seat {...props} side={opponent(bottom)} place="top" />
        <LiveBoard {...props} orientation={bottom} picked={picked} />
        <Seat {...props} side={bottom} place="bottom" />
      </div>
      {!beforePlay && (
        <div class="table-side">
          {result ? <Ending {...props} result={result} /> : <Tray {...props} />}
          <MoveList history={room.history} />
          {result && known.steps.length > 0 && <TurnNote history={room.history} dice={known.view.dice} />}
          {room.side && !result && <Prompts {...props} />}
          <div class="table-controls">
            <HistoryControls history={room.history} onFlip={() => (flipped.value = !flipped.value)} />
            {room.side && !result && <Actions {...props} />}
          </div>
        </div>
      )}
      <div class="table-around">
        {result && <LazyReview {...props} />}
        <About {...props} />
        <Chat {...props} />
      </div>
    </div>
  );
}
