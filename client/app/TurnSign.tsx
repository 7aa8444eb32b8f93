import { useEffect, useState } from 'preact/hooks';
import { common } from '../content/locales/common/index.js';
import { formatTime } from '../game/players/time.js';
import type { OwnSeat } from '../session/own-games.js';
import { ownState } from '../session/own-state.js';
import { useLatestView, type LatestView } from '../session/useLatestView.js';
import { classes } from '../ui/classes.js';

const TICK_MS = 100;

function signOf({ view, current }: LatestView) {
  if (view.result) return 'over';
  if (!current) return 'offline';
  const state = ownState(view);
  if (state === 'yourTurn' || state === 'choose') return state;
  return view.drawOffer && view.drawOffer !== view.you ? 'draw' : 'opponent';
}

/** Tells a player who can't see the table whether it is waiting for them. */
export function TurnSign({ seat, onBack }: { seat: OwnSeat; onBack: () => void }) {
  const latest = useLatestView(seat.id, seat.token);
  const sign = latest && signOf(latest);
  const clock = latest?.view.clock;
  const deadline = latest && clock?.running === seat.side ? latest.receivedAt + clock.remaining[seat.side] : null;
  const urgent = sign !== null && sign !== 'opponent';
  return (
    <div class={classes('turn-sign', { urgent })}>
      <p>
        <span role="status">
          <b>{sign && common(`sign.${sign}`)}</b> {deadline !== null && <small>{common('sign.clock')}</small>}
        </span>{' '}
        {deadline !== null && <Countdown deadline={deadline} />}
      </p>
      <button type="button" class={classes('button', { primary: urgent })} onClick={onBack}>
        {common('back.label')}
      </button>
    </div>
  );
}

function Countdown({ deadline }: { deadline: number }) {
  const [now, setNow] = useState(performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <small role="timer">{formatTime(deadline - now)}</small>;
}
