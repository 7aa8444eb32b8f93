/** Results: from the games, and from the organiser. */
import { accept, refuse, type Outcome } from '../common/outcome.js';
import type { ActionBody, ErrorCode, PairingScore, View } from '../protocol/index.js';
import { SIDES } from '../rules/index.js';
import { pointsFor } from './encounters.js';
import { isOpen, isPaused, mapBoards, openBoards, outdate, phaseOf, plays, verdictOf } from './tournament.js';
import type { Board, Entrant, Tournament, Verdict } from './tournament.js';

/** The tournament as a command leaves it: the very same object if nothing changes. */
export type Decided = Outcome<Tournament, ErrorCode>;

export const OVER = refuse('wrong-phase', 'the tournament is over');

const OWN_GAME = refuse(
  'own-game',
  "in a rated tournament the organiser can't end their own game, or correct it in their favour",
);

const VOID: Verdict = { score: '*', forfeit: false };

/** Null for a game that goes on, or whose ending came from the tournament in the first place. */
export function verdictFrom({ result, tournament }: Pick<View, 'result' | 'tournament'>): Verdict | null {
  if (!result || tournament?.decidedBy === 'organiser') return null;
  const forfeit = tournament?.decidedBy === 'no-show';
  return { score: forfeit && result.score === '*' ? '0-0' : result.score, forfeit };
}

/**
 * Takes results by their games' ids. Only a board's first counts, so one that is reported again changes nothing. Whoever
 * did not show up is paused until they return.
 */
export function record(tournament: Tournament, reports: ReadonlyMap<string, Verdict | 'deleted'>): Tournament {
  const newsFor = ({ gameId, played }: Board) => {
    const report = gameId === null ? undefined : reports.get(gameId);
    return played && report !== 'deleted' ? undefined : report;
  };
  if (!tournament.rounds.some((round) => round.some(newsFor))) return tournament;
  const noShows = openBoards(tournament).flatMap((board) => {
    const news = newsFor(board);
    if (news === 'deleted' || !news?.forfeit) return [];
    return SIDES.filter((side) => pointsFor(news.score, side) === 0).map((side) => board[side]);
  });
  const entrants = tournament.entrants.map((entrant): Entrant =>
    entrant.status === 'active' && noShows.includes(entrant.id) ? { ...entrant, status: 'paused' } : entrant,
  );
  return mapBoards({ ...tournament, entrants }, (board) => {
    const news = newsFor(board);
    if (news === 'deleted') return { ...board, gameId: null, played: board.played ?? VOID };
    return news ? { ...board, played: news } : board;
  });
}

/** To decide an open game is a forfeit, unless it is a draw. To give a game its own score back undoes a correction. */
export function rule(tournament: Tournament, board: Board, score: PairingScore): Tournament {
  const forfeit = isOpen(board) && score !== '1/2-1/2';
  const ruled = board.played?.score === score ? null : { score, forfeit };
  const changed = mapBoards(tournament, (other) => (other === board ? { ...board, ruled } : other));
  return board.played ? changed : outdate(changed, [board]);
}

/**
 * A game that a ruling ends is not rated, so a ruling on their own would spare the organiser a rated loss. Once it is
 * over they may only give points away, or take a correction back.
 */
export function mayRule({ options, organiser }: Tournament, board: Board, score: PairingScore): boolean {
  if (!options.rated || !organiser || !plays(board, organiser)) return true;
  if (!board.played) return false;
  const { score: played } = board.played;
  return SIDES.every((side) => {
    const gain = pointsFor(score, side) - pointsFor(played, side);
    return board[side] === organiser ? gain <= 0 : gain >= 0;
  });
}

export function setResult(tournament: Tournament, { round, board, score }: ActionBody<'results'>): Decided {
  const found = tournament.rounds[round - 1]?.[board - 1];
  if (!found) return refuse('not-found', `round ${round} has no board ${board}`);
  if (found.black === null) return refuse('bad-request', 'board: a bye has no result to set');
  if (verdictOf(found)?.score === score) return accept(tournament);
  return mayRule(tournament, found, score) ? accept(rule(tournament, found, score)) : OWN_GAME;
}

export const resumed = (tournament: Tournament): Tournament =>
  isPaused(tournament)
    ? { ...outdate(tournament, openBoards(tournament)), pauseToggles: (tournament.pauseToggles ?? 0) + 1 }
    : tournament;

export function end(tournament: Tournament): Tournament {
  if (phaseOf(tournament) === 'over') return tournament;
  const voided = mapBoards(resumed(tournament), (board) => (isOpen(board) ? { ...board, ruled: VOID } : board));
  return { ...outdate(voided, openBoards(tournament)), endedEarly: true, stuck: false };
}
