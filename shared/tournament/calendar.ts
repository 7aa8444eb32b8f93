/** Events that start by themselves, and the weeks and seasons that follow them. */
import { TZDate } from '@date-fns/tz';
import { accept, refuse, type Refused } from '../common/outcome.js';
import { DAY_MS } from '../protocol/constants.js';
import type { ErrorCode, TournamentOptions } from '../protocol/index.js';
import { end, type Decided } from './results.js';
import { activeIn, gamesAreBehind, hasBegun, newTournament, nextRoundAt, phaseOf } from './tournament.js';
import type { Entrant, Tournament } from './tournament.js';

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * DAY_MS;

export const REMINDER_MS = 10 * MINUTE_MS;

/** How long after its time an event still starts, whether it waited for a second player or for the server. */
const LATEST_START_MS = { live: 60 * MINUTE_MS, slow: 4 * WEEK_MS };

/** After so many weeks in a row without a game, a weekly event stops. */
export const EMPTY_WEEKS = 3;

/** From the end of a season to the start of the next. */
export const SEASON_BREAK_MS = 3 * DAY_MS;

/** A device's clock may be a little behind. */
const START_RANGE_MS = { past: 5 * MINUTE_MS, ahead: 400 * DAY_MS };

export function faultInStart({ startsAt }: TournamentOptions, now: number): Refused<ErrorCode> | null {
  if (startsAt === null || startsAt === undefined) return null;
  if (startsAt < now - START_RANGE_MS.past)
    return refuse('bad-request', 'startsAt: it is in the past; it counts milliseconds since 1970');
  return startsAt > now + START_RANGE_MS.ahead ? refuse('bad-request', 'startsAt: it is over 400 days ahead') : null;
}

const startTime = (tournament: Tournament): number | null =>
  phaseOf(tournament) === 'waiting' ? (tournament.options.startsAt ?? null) : null;

const lateness = ({ options }: Tournament): number => LATEST_START_MS[options.days ? 'slow' : 'live'];

const canStart = (tournament: Tournament): boolean =>
  tournament.options.system === 'arena' || activeIn(tournament).length >= 2;

export const isDueToStart = (tournament: Tournament, now: number): boolean =>
  now >= (startTime(tournament) ?? Infinity) && canStart(tournament);

/** Notes that the reminder is due, or calls the event off if it is too late to start. */
export function keepAppointment(tournament: Tournament, now: number): Tournament {
  const startsAt = startTime(tournament);
  if (startsAt === null) return tournament;
  if (now >= startsAt + lateness(tournament)) return end(tournament);
  return now >= startsAt - REMINDER_MS && !tournament.reminded ? { ...tournament, reminded: true } : tournament;
}

/**
 * Those who signed up and are not there are paused, so that nobody waits for them. If that would leave nobody to play, all
 * are called to their boards.
 */
export function withoutAbsent(tournament: Tournament, online: ReadonlySet<string>): Tournament {
  if (activeIn(tournament).filter(({ id }) => online.has(id)).length < 2) return tournament;
  const pause = (one: Entrant): Entrant =>
    one.status === 'active' && !online.has(one.id) ? { ...one, status: 'paused' } : one;
  return { ...tournament, entrants: tournament.entrants.map(pause) };
}

const emptyInARow = ({ series, rounds }: Tournament): number =>
  rounds.some((round) => round.some(({ played }) => played && !played.forfeit && played.score !== '*'))
    ? 0
    : (series?.empty ?? 0) + 1;

/** A season has its successor from its start on, so that people can sign up. A week has it once it is over. */
export function needsSuccessor(tournament: Tournament): boolean {
  const { options, next, organiser } = tournament;
  if (next || !organiser || !options.repeat) return false;
  if (options.repeat === 'season') return hasBegun(tournament);
  return phaseOf(tournament) === 'over' && emptyInARow(tournament) < EMPTY_WEEKS;
}

/** Whether the successor has yet to be created, or to be told when it starts. */
export const successorIsBehind = (tournament: Tournament): boolean =>
  tournament.next?.stage === 'named' || (tournament.next?.stage === 'created' && phaseOf(tournament) === 'over');

/** Counted from the first week, so that an hour which summer time skips once doesn't stay moved. */
function nextWeek({ options, series }: Tournament, now: number): number {
  const first = series?.firstStartsAt ?? now;
  const after = Math.max(now, options.startsAt ?? now);
  for (let weeks = Math.floor((after - first) / WEEK_MS); ; weeks++) {
    const date = new TZDate(first, options.timeZone ?? 'UTC');
    date.setDate(date.getDate() + 7 * weeks);
    if (date.getTime() > after) return date.getTime();
  }
}

/** Null if there is none to be had. */
export function successorOf(tournament: Tournament, now: number): Tournament | null {
  const { id, next, series, organiser, options } = tournament;
  if (!next || !series || !organiser || !options.repeat) return null;
  const weekly = options.repeat === 'weekly';
  const terms = {
    ...options,
    startsAt: weekly ? nextWeek(tournament, now) : null,
    rounds: series.rounds,
    locked: false,
  };
  return {
    // A series is ordered by `createdAt`.
    ...newTournament(next.id, organiser, terms, Math.max(now, tournament.createdAt + 1)),
    series: { ...series, previous: id, empty: weekly ? emptyInARow(tournament) : 0 },
  };
}

/** For a season whose predecessor has ended. */
export function dated(season: Tournament, now: number): Decided {
  if (phaseOf(season) !== 'waiting' || season.options.startsAt) return accept(season);
  return accept({ ...season, options: { ...season.options, startsAt: now + SEASON_BREAK_MS } });
}

/** The time of day at which some node must look at the tournament though nobody asks. Its timer goes by service time. */
export function dueAt(tournament: Tournament): number | null {
  if (gamesAreBehind(tournament) || needsSuccessor(tournament) || successorIsBehind(tournament)) return 0;
  const startsAt = startTime(tournament);
  if (startsAt === null) return nextRoundAt(tournament);
  if (!tournament.reminded) return startsAt - REMINDER_MS;
  return canStart(tournament) ? startsAt : startsAt + lateness(tournament);
}
