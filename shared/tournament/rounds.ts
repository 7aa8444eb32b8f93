/** Beginning a round, and the settings that say when one begins. */
import { accept, refuse, type Outcome } from '../common/outcome.js';
import type { ActionBody, ErrorCode } from '../protocol/index.js';
import { bergerRound } from './berger.js';
import { end, OVER, type Decided } from './results.js';
import { activeIn, openBoards, phaseOf, totalRounds, type Board, type Pair, type Tournament } from './tournament.js';

export const NO_PAIRING = refuse(
  'no-pairing',
  'no pairing of this round keeps the rules on opponents, byes and colours; end the tournament, or wait for more players',
);

/** Whether this round is the one to be paired now; false if it has been. */
export function isNextRound(tournament: Tournament, round: number): Outcome<boolean, ErrorCode> {
  const paired = tournament.rounds.length;
  const open = openBoards(tournament).length;
  if (round <= paired) return accept(false);
  if (phaseOf(tournament) === 'over') return OVER;
  if (round > totalRounds(tournament)) return refuse('wrong-phase', `the last round is ${totalRounds(tournament)}`);
  if (round > paired + 1) return refuse('too-soon', `the next round is ${paired + 1}`);
  if (open > 0) return refuse('too-soon', `round ${paired} has unfinished games: ${open}`);
  if (paired === 0 && activeIn(tournament).length < 2) return refuse('too-soon', 'it takes two players to begin');
  return accept(true);
}

const lineupOf = (tournament: Tournament): readonly string[] =>
  tournament.rounds.length > 0 ? tournament.lineup : activeIn(tournament).map(({ id }) => id);

export const pairAllPlayAll = (tournament: Tournament): Pair[] =>
  bergerRound(lineupOf(tournament), tournament.rounds.length + 1);

/** `pairs` is null if the round has no pairing. */
export function beginRound(tournament: Tournament, pairs: readonly Pair[] | null, newGameId: () => string): Tournament {
  if (!pairs) {
    if (!tournament.organiser) return end(tournament);
    return tournament.stuck ? tournament : { ...tournament, stuck: true };
  }
  const swiss = tournament.options.system === 'swiss';
  const active = new Set(activeIn(tournament).map(({ id }) => id));

  function boardFor({ white, black }: Pair): Board {
    const board = { white, black, gameId: null, played: null, ruled: null };
    if (black === null) return { ...board, played: { score: swiss ? '1-0' : '0-0', forfeit: false } };
    if (active.has(white) && active.has(black)) return { ...board, gameId: newGameId() };
    return {
      ...board,
      played: { score: active.has(white) ? '1-0' : active.has(black) ? '0-1' : '0-0', forfeit: true },
    };
  }

  return {
    ...tournament,
    options: { ...tournament.options, rounds: totalRounds(tournament) },
    lineup: swiss ? [] : lineupOf(tournament),
    rounds: [...tournament.rounds, pairs.map(boardFor)],
    breakSince: null,
    stuck: false,
  };
}

export function configure(tournament: Tournament, wanted: ActionBody<'settings'>): Decided {
  const { options } = tournament;
  const { auto = options.auto, pause = options.pause, rounds = options.rounds } = wanted;
  if (auto === options.auto && pause === options.pause && rounds === options.rounds) return accept(tournament);
  if (phaseOf(tournament) === 'over') return OVER;
  if (rounds !== options.rounds && options.system !== 'swiss')
    return refuse('bad-request', 'rounds: in an all-play-all they follow from the number of players');
  if (rounds && rounds < tournament.rounds.length)
    return refuse('bad-request', `rounds: ${tournament.rounds.length} have been paired already`);
  // The break begins again, so that no round starts unannounced.
  return accept({ ...tournament, options: { ...options, auto, pause, rounds }, breakSince: null });
}
