/** Beginning a round, and the settings that say when one begins. */
import { accept, refuse, type Outcome } from '../common/outcome.js';
import type { ActionBody, ErrorCode, Standing } from '../protocol/index.js';
import { bergerRound } from './berger.js';
import { pairLeague, splitField } from './league.js';
import { end, OVER, type Decided } from './results.js';
import { newTimer } from './timer.js';
import { activeIn, hasBegun, isPaused, openBoards, phaseOf, totalRounds } from './tournament.js';
import type { Board, Pair, Tournament } from './tournament.js';

export const NO_PAIRING = refuse(
  'no-pairing',
  'no pairing of this round keeps the rules on opponents, byes and colours; end the tournament, or wait for more players',
);

/** Whether this round is the one to be paired now; false if it has been. */
export function isNextRound(tournament: Tournament, round: number): Outcome<boolean, ErrorCode> {
  const paired = tournament.rounds.length;
  const open = openBoards(tournament).length;
  if (round <= paired || (round === 1 && hasBegun(tournament))) return accept(false);
  if (phaseOf(tournament) === 'over') return OVER;
  if (tournament.options.system === 'arena')
    return round === 1 ? accept(true) : refuse('wrong-phase', 'an arena pairs by itself, once round 1 has started it');
  if (isPaused(tournament)) return refuse('paused', 'the clocks are paused');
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

/** Adds rounds with these pairings. Whoever is not active forfeits. */
export function addRounds(
  tournament: Tournament,
  rounds: readonly (readonly Pair[])[],
  newGameId: () => string,
): Tournament {
  const byeScore = tournament.options.system === 'swiss' ? '1-0' : '0-0';
  const active = new Set(activeIn(tournament).map(({ id }) => id));

  function boardFor({ white, black }: Pair): Board {
    const board = { white, black, gameId: null, played: null, ruled: null };
    if (black === null) return { ...board, played: { score: byeScore, forfeit: false } };
    if (active.has(white) && active.has(black)) return { ...board, gameId: newGameId() };
    return {
      ...board,
      played: { score: active.has(white) ? '1-0' : active.has(black) ? '0-1' : '0-0', forfeit: true },
    };
  }

  const added = rounds.map((pairs) => pairs.map(boardFor));
  return { ...tournament, rounds: [...tournament.rounds, ...added], breakSince: null, stuck: false };
}

/** `pairs` is null if the round has no pairing. */
export function beginRound(tournament: Tournament, pairs: readonly Pair[] | null, newGameId: () => string): Tournament {
  if (!pairs) {
    if (!tournament.organiser || tournament.series) return end(tournament);
    return tournament.stuck ? tournament : { ...tournament, stuck: true };
  }
  return {
    ...addRounds(tournament, [pairs], newGameId),
    options: { ...tournament.options, rounds: totalRounds(tournament) },
    lineup: tournament.options.system === 'swiss' ? [] : lineupOf(tournament),
    timer: newTimer(tournament),
  };
}

export const openArena = (tournament: Tournament): Tournament => ({
  ...tournament,
  arena: 'open',
  timer: newTimer(tournament),
});

export function beginLeague(
  tournament: Tournament,
  lastSeason: readonly Standing[],
  newGameId: () => string,
): Tournament {
  const groups = splitField(activeIn(tournament), lastSeason);
  const rounds = pairLeague(groups);
  const entrants = tournament.entrants.map((entrant) => {
    const group = groups.findIndex((ids) => ids.includes(entrant.id)) + 1;
    return group > 0 && groups.length > 1 ? { ...entrant, group } : entrant;
  });
  const options = { ...tournament.options, rounds: rounds.length };
  return { ...addRounds(tournament, rounds, newGameId), entrants, options, lineup: groups.flat() };
}

export function configure(tournament: Tournament, wanted: ActionBody<'settings'>): Decided {
  const { options } = tournament;
  const changes = Object.entries(wanted).filter(([name, value]) => value !== options[name as keyof typeof wanted]);
  const changed: typeof wanted = Object.fromEntries(changes);
  const { auto, pause, rounds } = changed;
  if (changes.length === 0) return accept(tournament);
  if (phaseOf(tournament) === 'over') return OVER;
  if (rounds && options.system !== 'swiss') return refuse('bad-request', 'rounds: only a Swiss has a choice of rounds');
  if (rounds && rounds < tournament.rounds.length)
    return refuse('bad-request', `rounds: ${tournament.rounds.length} have been paired already`);
  // The break begins again, so that no round starts unannounced.
  const breakSince = (auto ?? pause ?? rounds) === undefined ? tournament.breakSince : null;
  return accept({ ...tournament, options: { ...options, ...changed }, breakSince });
}
