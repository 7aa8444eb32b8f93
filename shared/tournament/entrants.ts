/** Entering and leaving, by a player's own wish or the organiser's. */
import { accept, refuse } from '../common/outcome.js';
import { MAX_ENTRANTS } from '../protocol/constants.js';
import { end, mayRule, OVER, resumed, rule, type Decided } from './results.js';
import { hasBegun, holdsPlace, mapBoards, openBoards, outdate, phaseOf, plays } from './tournament.js';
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
  const limit = MAX_ENTRANTS[options.together ? 'league' : options.system];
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
 * another changes it, until the first pairing, and then needs approval again.
 */
export function join(tournament: Tournament, player: Omit<Entrant, 'status'>, chosen: string | undefined): Decided {
  const known = find(tournament, player.id);
  if (known?.status === 'removed') return refuse('removed', 'the organiser has removed you from this tournament');
  const settled = known && (known.renamed ?? hasBeenPaired(tournament, player.id));
  const name = (settled ? undefined : chosen) || (known ?? player).name;
  const { locked, approval } = tournament.options;
  const isGuest = player.id !== tournament.organiser;
  if (locked && isGuest && !known && phaseOf(tournament) !== 'over')
    return refuse('locked', 'the organiser lets no more players in');
  const isUnapproved = !known || known.status === 'pending' || name !== known.name;
  const status = approval && isGuest && isUnapproved ? 'pending' : 'active';
  return known?.status === status && name === known.name
    ? accept(tournament)
    : admit(tournament, { ...player, rating: known?.status === status ? known.rating : player.rating, name, status });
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

/**
 * Their open games are forfeited, but for those that the organiser may not rule on. A name that waited for approval is
 * only turned down, and its player may try another.
 */
export function remove(tournament: Tournament, id: string): Decided {
  const known = find(tournament, id);
  if (!known) return UNKNOWN;
  if (known.status === 'removed') return accept(tournament);
  if (phaseOf(tournament) === 'over') return OVER;
  if (known.status === 'pending') return accept(withdraw(tournament, id));
  // A pupil could otherwise come straight back as a new player.
  const options = tournament.options.classroom ? { ...tournament.options, approval: true } : tournament.options;
  let without = withNewField({ ...amend(tournament, id, { status: 'removed' }), options });
  for (const game of openBoards(without).filter((board) => plays(board, id))) {
    const score = game.white === id ? '0-1' : '1-0';
    if (mayRule(without, game, score)) without = rule(without, game, score);
  }
  return accept(without);
}

/** Those who left did so by their own wish, and only they can undo it. */
export function readmit(tournament: Tournament, id: string, nameSeen?: string | null): Decided {
  const known = find(tournament, id);
  if (!known) return UNKNOWN;
  if (known.status === 'pending' && nameSeen !== undefined && nameSeen !== known.name) return accept(tournament);
  const kept = known.status !== 'active' && known.status !== 'left';
  return kept ? admit(tournament, { ...known, status: 'active' }) : accept(tournament);
}

/** They are paired no more, and can't come back while their ban lasts. */
export function withoutBanned(tournament: Tournament, banned: readonly string[]): Tournament {
  return banned.reduce(withdraw, tournament);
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
  const options = { ...passed.options, auto: true, repeat: null };
  const alone = { ...resumed(passed), organiser: null, options, breakSince: null };
  return accept(!hasBegun(alone) || alone.stuck ? end(alone) : alone);
}
