/** What everyone may know of a tournament. The organiser is told more only of the names that wait for approval. */
import { DAY_MS } from '../protocol/constants.js';
import type { Pairing, TournamentSummary, TournamentView } from '../protocol/index.js';
import { standingsOf } from './standings.js';
import { holdsPlace, isPaused, nextRoundAt, openBoards, phaseOf, totalRounds, verdictOf } from './tournament.js';
import type { Board, Tournament } from './tournament.js';

/** A round is shown once its games exist, so that no link leads nowhere. */
const shown = (tournament: Tournament): Tournament =>
  tournament.seated < tournament.rounds.length
    ? { ...tournament, rounds: tournament.rounds.slice(0, tournament.seated) }
    : tournament;

/** An arena is not over while its last games are being seated. */
const shownPhase = (tournament: Tournament) => phaseOf(tournament.arena ? tournament : shown(tournament));

const MOST_WINNERS = 3;

const knownPairings = new WeakMap<readonly Board[], Pairing[]>();

/** The same round gives the same list, which lets an update skip it. */
function pairingsOf(round: readonly Board[]): Pairing[] {
  const pairings = knownPairings.get(round) ?? round.map(pairingOf);
  knownPairings.set(round, pairings);
  return pairings;
}

const calendarOf = ({ options, series }: Tournament) => ({
  startsAt: options.startsAt ?? null,
  repeat: options.repeat ?? null,
  series: series?.id ?? null,
  listed: options.listed ?? false,
  together: options.together ?? false,
});

export const applicantsOf = ({ entrants }: Tournament) =>
  entrants.flatMap(({ id, name, status }) => (status === 'pending' ? { player: id, name } : []));

function pairingOf(board: Board): Pairing {
  const { white, black, gameId, played, ruled } = board;
  const verdict = verdictOf(board);
  const replaced = ruled && played && ruled.score !== played.score;
  return {
    white,
    black,
    gameId,
    score: verdict?.score ?? null,
    forfeit: verdict?.forfeit ?? false,
    corrected: ruled !== null && !ruled.forfeit && ruled.score !== '*',
    original: replaced ? played.score : null,
  };
}

export const forfeitMs = ({ options: { days, forfeitAfter } }: Tournament): number =>
  days ? days * DAY_MS : forfeitAfter * 1000;

export function viewOf(stored: Tournament): TournamentView {
  const tournament = shown(stored);
  const { id, version, organiser, createdAt, entrants, rounds, stuck, endedEarly, timer, next, code } = tournament;
  const { name, system, dice, clock, days, rated, chat, auto, pause } = tournament.options;
  const {
    description,
    minutes,
    timeZone = 'UTC',
    classroom = false,
    locked = false,
    approval = false,
  } = tournament.options;
  const [phase, paused] = [shownPhase(stored), isPaused(tournament)];
  return {
    ...{ id, version, name, system, phase, organiser, createdAt },
    ...{ dice, clock, days: days ?? null, rated, chat, auto, pause, forfeitAfter: forfeitMs(tournament) / 1000 },
    totalRounds: totalRounds(tournament),
    nextRoundAt: nextRoundAt(tournament),
    stuck,
    endedEarly,
    ...calendarOf(tournament),
    ...{ description: description?.length ? description : null, minutes: minutes ?? null, timeZone },
    ...{ classroom, locked, approval, paused },
    next: next && next.stage !== 'named' ? next.id : null,
    applicants: applicantsOf(tournament).map(({ player }) => player),
    code: phase === 'over' ? null : (code ?? null),
    countAt: timer && !paused ? timer.countAt : null,
    timeLeft: timer && paused ? Math.round(timer.left) : null,
    counting: openBoards(tournament).some(({ count }) => count),
    tieBreaks: tournament.tieBreaks ?? 'plain',
    removed: entrants.flatMap(({ id, name, status }) => (status === 'removed' ? { player: id, name } : [])),
    rounds: rounds.map(pairingsOf),
    standings: standingsOf(tournament),
  };
}

export function summaryOf(stored: Tournament): TournamentSummary {
  const tournament = shown(stored);
  const { id, options, organiser, createdAt, rounds } = tournament;
  const phase = shownPhase(stored);
  const standings = phase === 'over' && stored.series ? standingsOf(tournament) : [];
  const winners = standings.filter(({ rank, group = 1, points }) => rank === 1 && group === 1 && points > 0);
  return {
    ...{ id, name: options.name, system: options.system, phase, organiser, createdAt },
    ...calendarOf(tournament),
    winners: winners.slice(0, MOST_WINNERS).map(({ name }) => name),
    totalRounds: totalRounds(tournament),
    round: rounds.length,
    players: tournament.entrants.filter(holdsPlace).length,
  };
}
