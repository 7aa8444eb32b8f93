import { DAY_MS } from '../../../shared/protocol/constants.js';
import type { Side } from '../../../shared/rules/index.js';
import { timeLeft, untilText } from '../../content/slow-words.js';
import { useNow } from '../../platform/now.js';
import { waitsFor } from '../../session/own-state.js';
import { classes } from '../../ui/classes.js';
import type { TableProps } from '../state/controller.js';
import { NextGame } from './NextGame.js';

/** What a slow game has where a clock would be: the deadline of the side to move, and the way to the next game. */
export function TurnTime({ controller, state: { view, position }, side }: TableProps & { side: Side }) {
  if (!view.days) return null;
  if (view.phase === 'playing' && position.turn === side) {
    return view.deadline ? <Deadline deadline={view.deadline} days={view.days} /> : null;
  }
  if (!controller.side) return null;
  if (waitsFor(view, controller.side)) return side === controller.side ? null : <NextGame id={view.id} skip />;
  return side === controller.side && (view.result ?? view.phase === 'playing') ? <NextGame id={view.id} /> : null;
}

function Deadline({ deadline, days }: { deadline: number; days: number }) {
  const left = deadline - useNow();
  // As the notification that time is short does.
  const hurry = left < Math.min(days / 4, 1) * DAY_MS;
  return (
    <time class={classes('deadline', { hurry })} dateTime={new Date(deadline).toISOString()}>
      <b>{timeLeft(left)}</b> {untilText(deadline)}
    </time>
  );
}
