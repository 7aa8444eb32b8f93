/** Entering and leaving, by a player's own wish or the organiser's. */
import { accept, refuse } from '../common/outcome.js';
import { MAX_ENTRANTS } from '../protocol/constants.js';
import { end, mayRule, OVER, rule, type Decided } from './results.js';
import { holdsPlace, mapBoards, openBoards, outdate, phaseOf, plays } from './tournament.js';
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
  const others = entrants.filter((other) => holdsPlace(other) && other.id !== entrant.id);
  // Those who have gone keep their rows, so there is a bound on those too.
  if (others.length >= limit || (!known && entrants.length >= 2 * limit))
    return refuse('tournament-full', `this tournament takes up to ${limit} players`);
  const entered = known ? amend(tournament, entrant.id, entrant) : { ...tournament, entrants: [...entrants, entrant] };
  return accept(withNewField(entered));
}

/**
 * Also brings back someone who left or was paused. `chosen` is a name given for this tournament. Joining again with
 * another changes it, until the first pairing.
 */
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

function mayLeave(tournament: Tournament, id: string): boolean {
  const known = find(tournament, id);
  return known !== undefined && holdsPlace(known) && phaseOf(tournament) !== 'over';
}

/** Someone who was never paired leaves no trace. */
function withdraw(tournament: Tournament, id: string): Tournament {
  if (!hasBeenPaired(tournament, id))
    return withNewField({ ...tournament, entrants: tournament.entrants.filter((entrant) => entrant.id !== id) });
  return mayLeave(tournament, id) ? withNewField(amend(tournament, id, { status: 'left' })) : tournament;
}

export const leave = (tournament: Tournament, id: string): Decided =>
  accept(mayLeave(tournament, id) ? withdraw(tournament, id) : tournament);

/** Their open game is forfeited, unless it is one that the organiser may not rule on. */
export function remove(tournament: Tournament, id: string): Decided {
  const known = find(tournament, id);
  if (!known) return UNKNOWN;
  if (known.status === 'removed') return accept(tournament);
  if (phaseOf(tournament) === 'over') return OVER;
  const without = withNewField(amend(tournament, id, { status: 'removed' }));
  const game = openBoards(without).find((board) => plays(board, id));
  const score = game?.white === id ? '0-1' : '1-0';
  return accept(game && mayRule(without, game, score) ? rule(without, game, score) : without);
}

/** Those who left did so by their own wish, and only they can undo it. */
export function readmit(tournament: Tournament, id: string): Decided {
  const known = find(tournament, id);
  if (!known) return UNKNOWN;
  const kept = known.status === 'removed' || known.status === 'paused';
  return kept ? admit(tournament, { ...known, status: 'active' }) : accept(tournament);
}

/** The name changes at the player's tables too. */
export function rename(tournament: Tournament, id: string, name: string | null): Decided {
  const known = find(tournament, id);
  if (!known) return UNKNOWN;
  if (known.name === name) return accept(tournament);
  const boards = tournament.rounds.flat().filter((board) => plays(board, id));
  return accept(outdate(amend(tournament, id, { name, renamed: true }), boards));
}

/** Of two places that have come to one player, the one that goes on weighs more, and then the one with results. */
const weightOf = (tournament: Tournament, { id, status }: Entrant): number =>
  2 * Number(status === 'active' && phaseOf(tournament) !== 'over') + Number(hasBeenPaired(tournament, id));

function reassign(tournament: Tournament, id: string, successor: string): Tournament {
  const swap = (other: string) => (other === id ? successor : other);
  const next = { ...amend(tournament, id, { id: successor }), lineup: tournament.lineup.map(swap) };
  return mapBoards(next, (board) => ({ ...board, white: swap(board.white), black: board.black && swap(board.black) }));
}

/** The results stay, with no name. */
const disown = (tournament: Tournament, id: string, alias: string): Tournament =>
  reassign(amend(withdraw(tournament, id), id, { name: null, rating: 0 }), id, alias);

function passPlace(tournament: Tournament, id: string, heir: string | null, alias: string): Tournament {
  const place = find(tournament, id);
  if (!place) return tournament;
  if (!heir) return disown(tournament, id, alias);
  const other = find(tournament, heir);
  if (!other) return reassign(tournament, id, heir);
  if (other.status === 'removed' || weightOf(tournament, other) >= weightOf(tournament, place))
    return disown(tournament, id, alias);
  return reassign(disown(tournament, heir, alias), id, heir);
}

/**
 * Passes a player's place to `heir`. Without an heir, or if that makes two places, the spare one's results stay under
 * `alias`, an id that is nobody's. A tournament that loses its organiser runs by itself, or ends if it has not begun.
 * Doing it again changes nothing.
 */
export function release(tournament: Tournament, id: string, heir: string | null, alias: string): Decided {
  if (heir === id) return accept(tournament);
  const passed = passPlace(tournament, id, heir, alias);
  if (passed.organiser !== id) return accept(passed);
  if (heir) return accept({ ...passed, organiser: heir });
  const alone = { ...passed, organiser: null, options: { ...passed.options, auto: true }, breakSince: null };
  return accept(alone.rounds.length === 0 || alone.stuck ? end(alone) : alone);
}
