/** Results: from the games, and from the organiser. */
import { accept, refuse, type Outcome } from '../common/outcome.js';
import type { ActionBody, ErrorCode, PairingScore, View } from '../protocol/index.js';
import { isOpen, mapBoards, openBoards, outdate, phaseOf, verdictOf } from './tournament.js';
import type { Board, Tournament, Verdict } from './tournament.js';

/** The tournament as a command leaves it: the very same object if nothing changes. */
export type Decided = Outcome<Tournament, ErrorCode>;

export const OVER = refuse('wrong-phase', 'the tournament is over');

const VOID: Verdict = { score: '*', forfeit: false };

/** Null for a game that goes on, or whose ending came from the tournament in the first place. */
export function verdictFrom({ result, tournament }: Pick<View, 'result' | 'tournament'>): Verdict | null {
  if (!result || tournament?.decidedBy === 'organiser') return null;
  const forfeit = tournament?.decidedBy === 'no-show';
  return { score: forfeit && result.score === '*' ? '0-0' : result.score, forfeit };
}

/** Takes results by their games' ids. Only a board's first counts, so one that is reported again changes nothing. */
export function record(tournament: Tournament, reports: ReadonlyMap<string, Verdict | 'deleted'>): Tournament {
  const newsFor = ({ gameId, played }: Board) => {
    const report = gameId === null ? undefined : reports.get(gameId);
    return played && report !== 'deleted' ? undefined : report;
  };
  if (!tournament.rounds.some((round) => round.some(newsFor))) return tournament;
  return mapBoards(tournament, (board) => {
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

export function setResult(tournament: Tournament, { round, board, score }: ActionBody<'results'>): Decided {
  const found = tournament.rounds[round - 1]?.[board - 1];
  if (!found) return refuse('not-found', `round ${round} has no board ${board}`);
  if (found.black === null) return refuse('bad-request', 'board: a bye has no result to set');
  return accept(verdictOf(found)?.score === score ? tournament : rule(tournament, found, score));
}

export function end(tournament: Tournament): Tournament {
  if (phaseOf(tournament) === 'over') return tournament;
  const voided = mapBoards(tournament, (board) => (isOpen(board) ? { ...board, ruled: VOID } : board));
  return { ...outdate(voided, openBoards(tournament)), endedEarly: true, stuck: false };
}
