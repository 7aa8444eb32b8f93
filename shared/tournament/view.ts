/** What everyone may know of a tournament. The organiser is told nothing more. */
import { DAY_MS } from '../protocol/constants.js';
import type { Pairing, TournamentSummary, TournamentView } from '../protocol/index.js';
import { standingsOf } from './standings.js';
import { holdsPlace, nextRoundAt, phaseOf, totalRounds, verdictOf, type Board, type Tournament } from './tournament.js';

/** A round is shown once its games exist, so that no link leads nowhere. */
const shown = (tournament: Tournament): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.slice(0, tournament.seated),
});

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
  const { id, version, organiser, createdAt, entrants, rounds, stuck, endedEarly } = tournament;
  const { name, system, dice, clock, days, rated, chat, auto, pause } = tournament.options;
  return {
    ...{ id, version, name, system, phase: phaseOf(tournament), organiser, createdAt },
    ...{ dice, clock, days: days ?? null, rated, chat, auto, pause, forfeitAfter: forfeitMs(tournament) / 1000 },
    totalRounds: totalRounds(tournament),
    nextRoundAt: nextRoundAt(tournament),
    stuck,
    endedEarly,
    tieBreaks: tournament.tieBreaks ?? 'plain',
    removed: entrants.flatMap(({ id, name, status }) => (status === 'removed' ? { player: id, name } : [])),
    rounds: rounds.map((round) => round.map(pairingOf)),
    standings: standingsOf(tournament),
  };
}

export function summaryOf(stored: Tournament): TournamentSummary {
  const tournament = shown(stored);
  const { id, options, organiser, createdAt, rounds } = tournament;
  return {
    ...{ id, name: options.name, system: options.system, phase: phaseOf(tournament), organiser, createdAt },
    totalRounds: totalRounds(tournament),
    round: rounds.length,
    players: tournament.entrants.filter(holdsPlace).length,
  };
}
