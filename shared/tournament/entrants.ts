/** Entering and leaving, by a player's own wish or the organiser's. */
import { accept, refuse } from '../common/outcome.js';
import { MAX_ENTRANTS } from '../protocol/constants.js';
import { end, OVER, rule, type Decided } from './results.js';
import { activeIn, mapBoards, openBoards, outdate, phaseOf, plays } from './tournament.js';
import type { Entrant, Tournament } from './tournament.js';

const UNKNOWN = refuse('not-found', 'that player is not in this tournament');

const find = ({ entrants }: Tournament, id: string) => entrants.find((entrant) => entrant.id === id);

const amend = (tournament: Tournament, id: string, change: Partial<Entrant>): Tournament => ({
  ...tournament,
  entrants: tournament.entrants.map((entrant) => (entrant.id === id ? { ...entrant, ...change } : entrant)),
});

/** Another field may have a pairing where the last had none. */
const withNewField = (tournament: Tournament): Tournament =>
  tournament.stuck ? { ...tournament, stuck: false, breakSince: null } : tournament;

function admit(tournament: Tournament, entrant: Entrant): Decided {
  const { entrants, lineup, options } = tournament;
  const known = find(tournament, entrant.id);
  const limit = MAX_ENTRANTS[options.system];
  if (phaseOf(tournament) === 'over') return OVER;
  if (lineup.length > 0 && !lineup.includes(entrant.id))
    return refuse('wrong-phase', "an all-play-all can't be joined once it has begun");
  // Those who have gone keep their rows, so there is a bound on those too.
  if (activeIn(tournament).length >= limit || (!known && entrants.length >= 2 * limit))
    return refuse('tournament-full', `this tournament takes up to ${limit} players`);
  const entered = known ? amend(tournament, entrant.id, entrant) : { ...tournament, entrants: [...entrants, entrant] };
  return accept(withNewField(entered));
}

/** `chosen` is a name given for this tournament. Joining again with another changes it, until the first pairing. */
export function join(tournament: Tournament, player: Omit<Entrant, 'status'>, chosen: string | undefined): Decided {
  const known = find(tournament, player.id);
  if (known?.status === 'removed') return refuse('removed', 'the organiser has removed you from this tournament');
  const settled = known && (known.renamed ?? hasBeenPaired(tournament, player.id));
  const name = (settled ? undefined : chosen) || (known ?? player).name;
  if (known?.status !== 'active') return admit(tournament, { ...player, name, status: 'active' });
  return accept(name === known.name ? tournament : amend(tournament, player.id, { name }));
}

const hasBeenPaired = ({ rounds }: Tournament, id: string): boolean =>
  rounds.some((round) => round.some((board) => plays(board, id)));

/** Someone who was never paired leaves no trace. */
function withdraw(tournament: Tournament, id: string): Tournament {
  if (!hasBeenPaired(tournament, id))
    return withNewField({ ...tournament, entrants: tournament.entrants.filter((entrant) => entrant.id !== id) });
  const active = find(tournament, id)?.status === 'active' && phaseOf(tournament) !== 'over';
  return active ? withNewField(amend(tournament, id, { status: 'left' })) : tournament;
}

export const leave = (tournament: Tournament, id: string): Decided =>
  accept(
    find(tournament, id)?.status === 'active' && phaseOf(tournament) !== 'over' ? withdraw(tournament, id) : tournament,
  );

export function remove(tournament: Tournament, id: string): Decided {
  const known = find(tournament, id);
  if (!known) return UNKNOWN;
  if (known.status === 'removed') return accept(tournament);
  if (phaseOf(tournament) === 'over') return OVER;
  const without = withNewField(amend(tournament, id, { status: 'removed' }));
  const game = openBoards(without).find((board) => plays(board, id));
  return accept(game ? rule(without, game, game.white === id ? '0-1' : '1-0') : without);
}

export function readmit(tournament: Tournament, id: string): Decided {
  const known = find(tournament, id);
  if (!known) return UNKNOWN;
  return known.status === 'removed' ? admit(tournament, { ...known, status: 'active' }) : accept(tournament);
}

/** The name changes at the player's tables too. */
export function rename(tournament: Tournament, id: string, name: string | null): Decided {
  const known = find(tournament, id);
  if (!known) return UNKNOWN;
  if (known.name === name) return accept(tournament);
  const boards = tournament.rounds.flat().filter((board) => plays(board, id));
  return accept(outdate(amend(tournament, id, { name, renamed: true }), boards));
}

/**
 * Passes a player's place to `heir`. Without one, or if the heir has a place already, the results stay under `alias`, an
 * id that is nobody's, with no name. A tournament that loses its organiser runs by itself, or ends if it has not begun.
 */
export function release(tournament: Tournament, id: string, heir: string | null, alias: string): Decided {
  const successor = heir && !find(tournament, heir) ? heir : alias;
  const swap = (other: string) => (other === id ? successor : other);
  let next = tournament;
  if (find(tournament, id)) {
    if (successor === alias) next = amend(withdraw(next, id), id, { name: null, rating: 0 });
    next = { ...amend(next, id, { id: successor }), lineup: next.lineup.map(swap) };
    next = mapBoards(next, (board) => ({
      ...board,
      white: swap(board.white),
      black: board.black && swap(board.black),
    }));
  }
  if (next.organiser !== id) return accept(next);
  if (heir) return accept({ ...next, organiser: heir });
  next = { ...next, organiser: null, options: { ...next.options, auto: true }, breakSince: null };
  return accept(next.rounds.length === 0 || next.stuck ? end(next) : next);
}
