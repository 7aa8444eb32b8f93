/** What each request does to a tournament. One that comes again changes nothing. */
import { accept, refuse } from '../common/outcome.js';
import type { ActionBody, TournamentAction } from '../protocol/index.js';
import { join, leave, readmit, remove, rename } from './entrants.js';
import { end, setResult, type Decided } from './results.js';
import { configure } from './rounds.js';
import { openBoards, phaseOf, type Entrant, type Tournament } from './tournament.js';

export type Sender = Omit<Entrant, 'status'>;

/** All but `rounds`, which takes two steps, since pairing may be done on another thread. */
export type PlainAction = Exclude<TournamentAction, 'rounds'>;

export const NOT_ORGANISER = refuse('not-organiser', "only the tournament's organiser can do this");

const ACTIONS: { [A in PlainAction]: (tournament: Tournament, body: ActionBody<A>, sender: Sender) => Decided } = {
  join: (tournament, { name }, sender) => join(tournament, sender, name),
  leave: (tournament, _, { id }) => leave(tournament, id),
  settings: configure,
  remove: (tournament, { player }) => remove(tournament, player),
  readmit: (tournament, { player }) => readmit(tournament, player),
  rename: (tournament, { player, name }) => rename(tournament, player, name || null),
  results: setResult,
  end: (tournament) => accept(end(tournament)),
};

export function decide<A extends PlainAction>(
  tournament: Tournament,
  action: A,
  body: ActionBody<A>,
  sender: Sender,
): Decided {
  if (action !== 'join' && action !== 'leave' && sender.id !== tournament.organiser) return NOT_ORGANISER;
  return ACTIONS[action](tournament, body, sender);
}

/** Makes a changed tournament its next version, and begins a break if the change ended a round. */
export function evolve(before: Tournament, changed: Tournament, now: number): Tournament {
  const inBreak = phaseOf(changed) === 'playing' && openBoards(changed).length === 0;
  return {
    ...changed,
    ...(phaseOf(before) !== 'over' && { tieBreaks: 'fide' }),
    version: changed.version + 1,
    breakSince: inBreak ? (changed.breakSince ?? now) : null,
    stuck: inBreak && changed.stuck,
  };
}
