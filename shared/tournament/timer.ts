/** A tournament's own time: the minutes until the count, the count itself, and pausing every clock. */
import { accept, refuse } from '../common/outcome.js';
import type { CountCall } from '../protocol/index.js';
import { OVER, resumed, type Decided } from './results.js';
import { isOpen, isPaused, mapBoards, openBoards, outdate, phaseOf } from './tournament.js';
import type { Moment, Timer, Tournament } from './tournament.js';

/** Service time and the time of day differ by less than this from one reading to the next, unless there was an outage. */
const DRIFT_MS = 1500;

const NOT_BEGUN = refuse('wrong-phase', 'the tournament has not begun');

export const timeLeft = ({ left, since }: Timer, time: number): number =>
  Math.max(0, since === null ? left : left - Math.max(0, time - since));

/** It begins to run when the change is stored. */
export const newTimer = ({ options: { minutes } }: Tournament): Timer | undefined =>
  minutes ? { left: minutes * 60_000, since: null, countAt: 0 } : undefined;

/** The timer as it must be now: running unless the clocks are paused, and with a true `countAt`. The same one if it is. */
export function adjustedTimer(tournament: Tournament, { now, time }: Moment): Timer | undefined {
  const { timer, arena } = tournament;
  if (!timer || tournament.endedEarly || (!arena && openBoards(tournament).length === 0)) return undefined;
  const [paused, left] = [isPaused(tournament), timeLeft(timer, time)];
  const isRight = timer.since === null ? paused : !paused && Math.abs(now + left - timer.countAt) < DRIFT_MS;
  return isRight ? timer : { left, since: paused ? null : time, countAt: Math.round(now + left) };
}

function callCount(tournament: Tournament, call: CountCall): Tournament {
  const uncounted = openBoards(tournament).filter(({ count }) => !count);
  if (uncounted.length === 0 && tournament.arena !== 'open') return tournament;
  const called = mapBoards(tournament, (board) => (isOpen(board) && !board.count ? { ...board, count: call } : board));
  return { ...outdate(resumed(called), uncounted), timer: undefined, ...(tournament.arena && { arena: 'closed' }) };
}

export function keepTime(tournament: Tournament, moment: Moment): Tournament {
  const timer = adjustedTimer(tournament, moment);
  if (timer && timeLeft(timer, moment.time) === 0) return callCount(tournament, 'due');
  return timer === tournament.timer ? tournament : { ...tournament, timer };
}

export function countNow(tournament: Tournament, { time }: Moment): Decided {
  if (phaseOf(tournament) === 'waiting') return NOT_BEGUN;
  return accept(callCount(tournament, tournament.timer && timeLeft(tournament.timer, time) === 0 ? 'due' : 'early'));
}

export function pauseClocks(tournament: Tournament, paused: boolean): Decided {
  const { options, pauseToggles = 0 } = tournament;
  const open = openBoards(tournament);
  if (paused === isPaused(tournament)) return accept(tournament);
  if (!paused) return accept(resumed(tournament));
  if (phaseOf(tournament) !== 'playing') return phaseOf(tournament) === 'over' ? OVER : NOT_BEGUN;
  if (options.days || options.rated) return refuse('wrong-phase', "slow games and rated games can't be paused");
  if (open.some(({ count }) => count)) return refuse('wrong-phase', 'the count has been called');
  return accept({ ...outdate(tournament, open), pauseToggles: pauseToggles + 1 });
}
