import { useEffect, useState } from 'preact/hooks';
import type { Side } from '../../shared/rules/types.js';
import { common } from '../content/locales/common/index.js';
import { formatTime } from '../game/players/time.js';
import { waitsFor } from '../session/own-state.js';
import { useLatestView, type LatestView } from '../session/useLatestView.js';
import { classes } from '../ui/classes.js';

const TICK_MS = 100;

function signOf({ view, current }: LatestView, side: Side) {
  if (view.result) return 'over';
  if (!current) return 'offline';
  if (waitsFor(view, side)) return view.phase === 'choosing' ? 'choose' : 'yourTurn';
  return view.drawOffer && view.drawOffer !== view.you ? 'draw' : 'opponent';
}

/** Tells a player who can't see the table whether it is waiting for them. */
export function TurnSign({ seat, onBack }: { seat: { id: string; side: Side; token?: string }; onBack: () => void }) {
  const latest = useLatestView(seat.id, seat.token);
  const sign = latest && signOf(latest, seat.side);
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
