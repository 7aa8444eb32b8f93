/** What each request does to a tournament. One that comes again changes nothing, but for a request for a new code. */
import { accept, refuse } from '../common/outcome.js';
import type { ActionBody, TournamentAction } from '../protocol/index.js';
import { noteFreed } from './arena.js';
import { join, leave, readmit, remove, rename } from './entrants.js';
import { end, OVER, setResult, type Decided } from './results.js';
import { configure } from './rounds.js';
import { adjustedTimer, countNow, pauseClocks } from './timer.js';
import { isPaused, openBoards, phaseOf, type Entrant, type Moment, type Tournament } from './tournament.js';

/** A request's sender and moment, with any randomness that it needs. */
export interface Context extends Moment {
  readonly sender: Omit<Entrant, 'status'>;
  readonly newCode: () => string;
}

/** All but `rounds`, which takes two steps, since pairing may be done on another thread. */
export type PlainAction = Exclude<TournamentAction, 'rounds'>;

export const NOT_ORGANISER = refuse('not-organiser', "only the tournament's organiser can do this");

/** How long a class's code works, from when it is made or from the class's start time. */
const CODE_MS = 2 * 3_600_000;

export const withCode = (tournament: Tournament, text: string, now: number): Tournament => ({
  ...tournament,
  code: { text, until: Math.max(now, tournament.options.startsAt ?? now) + CODE_MS },
});

function renewCode(tournament: Tournament, _: unknown, { newCode, now }: Context): Decided {
  if (!tournament.options.classroom) return refuse('wrong-phase', 'only a class has a code');
  return phaseOf(tournament) === 'over' ? OVER : accept(withCode(tournament, newCode(), now));
}

const ACTIONS: { [A in PlainAction]: (tournament: Tournament, body: ActionBody<A>, context: Context) => Decided } = {
  join: (tournament, { name }, { sender }) => join(tournament, sender, name),
  leave: (tournament, _, { sender }) => leave(tournament, sender.id),
  settings: configure,
  count: (tournament, _, moment) => countNow(tournament, moment),
  clocks: (tournament, { paused }) => pauseClocks(tournament, paused),
  code: renewCode,
  remove: (tournament, { player }) => remove(tournament, player),
  readmit: (tournament, { player, name }) => readmit(tournament, player, name),
  rename: (tournament, { player, name }) => rename(tournament, player, name || null),
  results: setResult,
  end: (tournament) => accept(end(tournament)),
};

export function decide<A extends PlainAction>(
  tournament: Tournament,
  action: A,
  body: ActionBody<A>,
  context: Context,
): Decided {
  if (action !== 'join' && action !== 'leave' && context.sender.id !== tournament.organiser) return NOT_ORGANISER;
  return ACTIONS[action](tournament, body, context);
}

/** Makes a changed tournament its next version, and starts what the change has set going: a break, a rest or the timer. */
export function evolve(before: Tournament, changed: Tournament, moment: Moment): Tournament {
  const inBreak = !changed.arena && phaseOf(changed) === 'playing' && openBoards(changed).length === 0;
  return {
    ...(changed.arena ? noteFreed(before, changed, moment.time) : changed),
    ...(phaseOf(before) !== 'over' && { tieBreaks: 'fide' }),
    version: changed.version + 1,
    breakSince: inBreak && !isPaused(changed) ? (changed.breakSince ?? moment.now) : null,
    stuck: inBreak && changed.stuck,
    timer: adjustedTimer(changed, moment),
  };
}
