/** A tournament's whole state. It holds no secret. It is stored as it is, so a new field is optional, or needs a migration. */
import type { CountCall, PairingScore, Standing, TournamentOptions, TournamentView } from '../protocol/index.js';
import { largestGroup, suggestRounds } from './planning.js';

export interface Entrant {
  readonly id: string;
  readonly name: string | null;
  /** On joining. It orders players with equal points for pairing. */
  readonly rating: number;
  /** `pending` while the name waits for the organiser's approval. */
  readonly status: Standing['status'] | 'pending';
  /** Whether the name is the organiser's choice, which the player can't undo. */
  readonly renamed?: true;
  /** In a league that was split, counted from 1. */
  readonly group?: number;
  /** In an arena, the service time at which their last game ended. */
  readonly freeSince?: number;
}

export interface Verdict {
  readonly score: PairingScore;
  readonly forfeit: boolean;
}

/** Who meets whom. A bye has no black. */
export interface Pair {
  readonly white: string;
  readonly black: string | null;
}

export interface Board extends Pair {
  readonly gameId: string | null;
  /** What came of it without the organiser. */
  readonly played: Verdict | null;
  /** What the organiser has set, which counts instead. */
  readonly ruled: Verdict | null;
  readonly count?: CountCall;
}

/** The time until the count. It runs on service time, so an outage uses none of it. */
export interface Timer {
  readonly left: number;
  /** The service time from which `left` runs; null while it is stopped. */
  readonly since: number | null;
  /** When it should run out, as a time of day. */
  readonly countAt: number;
}

/** What the weeks of a weekly event, or the seasons of a league, have in common. */
export interface Series {
  /** That of the first. */
  readonly id: string;
  readonly firstStartsAt: number | null;
  /** As the organiser chose them. A start puts the number that it takes into the options. */
  readonly rounds: number | null;
  readonly previous: string | null;
  /** How many in a row before this one had no game. */
  readonly empty: number;
}

export interface Moment {
  /** The time of day. */
  readonly now: number;
  /** Service time. */
  readonly time: number;
}

export interface Tournament {
  readonly id: string;
  readonly version: number;
  readonly createdAt: number;
  readonly organiser: string | null;
  readonly options: TournamentOptions;
  /** In the order of joining. */
  readonly entrants: readonly Entrant[];
  /** An all-play-all's players by their number in the Berger tables, from its start on. */
  readonly lineup: readonly string[];
  readonly rounds: readonly (readonly Board[])[];
  /** How many rounds have all their games. Only those are shown. */
  readonly seated: number;
  /** The games that have yet to take a ruling or a new name, each with the version that asked for it. */
  readonly outdated: Readonly<Record<string, number>>;
  /** When the present break between two rounds began. */
  readonly breakSince: number | null;
  readonly stuck: boolean;
  readonly endedEarly: boolean;
  /** Absent in one that was stored under the plain tie-breaks. Unless that is over, its next change sets this. */
  readonly tieBreaks?: 'fide';
  /** An arena pairs while it is open, and may have begun with no round. */
  readonly arena?: 'open' | 'closed';
  readonly timer?: Timer | undefined;
  /** How often the clocks have been paused or resumed, so an odd number is a pause. */
  readonly pauseToggles?: number;
  readonly reminded?: true;
  readonly series?: Series;
  /** The following week or season. Its id is stored first; then it is `created`, and `dated` once it has its start. */
  readonly next?: { readonly id: string; readonly stage: 'named' | 'created' | 'dated' } | undefined;
  readonly code?: { readonly text: string; readonly until: number };
}

export const newTournament = (id: string, organiser: string, options: TournamentOptions, now: number): Tournament => ({
  id,
  version: 1,
  createdAt: now,
  organiser,
  // Nobody may be there to start the rounds of an event that renews itself.
  options: options.repeat ? { ...options, auto: true } : options,
  ...(options.repeat && {
    series: { id, firstStartsAt: options.startsAt ?? null, rounds: options.rounds ?? null, previous: null, empty: 0 },
  }),
  entrants: [],
  lineup: [],
  rounds: [],
  seated: 0,
  outdated: {},
  breakSince: null,
  stuck: false,
  endedEarly: false,
  tieBreaks: 'fide',
});

export const verdictOf = ({ played, ruled }: Board): Verdict | null => ruled ?? played;

export const isOpen = (board: Board): boolean => verdictOf(board) === null;

export const plays = ({ white, black }: Pair, id: string): boolean => white === id || black === id;

export const activeIn = ({ entrants }: Tournament): Entrant[] => entrants.filter(({ status }) => status === 'active');

/** A paused or pending player is not paired, but keeps their place in the field. */
export const holdsPlace = ({ status }: Entrant): boolean => status !== 'left' && status !== 'removed';

/** Every change asks several times, and an arena has thousands of boards. */
const knownOpen = new WeakMap<Tournament['rounds'], readonly Board[]>();

export function openBoards({ rounds }: Tournament): readonly Board[] {
  const open = knownOpen.get(rounds) ?? rounds.flatMap((round) => round.filter(isOpen));
  knownOpen.set(rounds, open);
  return open;
}

export const isPaused = ({ pauseToggles = 0 }: Tournament): boolean => pauseToggles % 2 === 1;

export const hasBegun = ({ rounds, arena }: Tournament): boolean => rounds.length > 0 || arena !== undefined;

export const gamesOf = ({ rounds }: Tournament): string[] => rounds.flat().flatMap(({ gameId }) => gameId ?? []);

export function totalRounds(tournament: Tournament): number {
  const { system, rounds, together } = tournament.options;
  if (system === 'arena') return tournament.rounds.length;
  if (rounds && (system === 'swiss' || tournament.lineup.length > 0)) return rounds;
  const players = tournament.lineup.length || activeIn(tournament).length;
  return suggestRounds(system, together ? largestGroup(players) : players);
}

/** The life cycle of every system: it begins, and is over once nothing is left to pair or to play. */
export function phaseOf(tournament: Tournament): TournamentView['phase'] {
  const { rounds, endedEarly, arena } = tournament;
  if (endedEarly) return 'over';
  if (!hasBegun(tournament)) return 'waiting';
  const pairsAgain = arena === 'open' || rounds.length < totalRounds(tournament);
  return pairsAgain || openBoards(tournament).length > 0 ? 'playing' : 'over';
}

export function nextRoundAt(tournament: Tournament): number | null {
  const { options, breakSince, stuck } = tournament;
  return options.auto && breakSince !== null && !stuck ? breakSince + options.pause * 1000 : null;
}

/** Whether some game has yet to be created, or to be told of a change. */
export const gamesAreBehind = ({ rounds, seated, outdated }: Tournament): boolean =>
  seated < rounds.length || Object.keys(outdated).length > 0;

export const mapBoards = (tournament: Tournament, change: (board: Board) => Board): Tournament => ({
  ...tournament,
  // A round that stays the same object need not be compared or drawn again.
  rounds: tournament.rounds.map((round) => {
    const changed = round.map(change);
    return changed.some((board, index) => board !== round[index]) ? changed : round;
  }),
});

/** Notes that these boards' games must be brought into line with the version that is being made. */
export function outdate(tournament: Tournament, boards: readonly Board[]): Tournament {
  const outdated = { ...tournament.outdated };
  for (const { gameId } of boards) if (gameId) outdated[gameId] = tournament.version + 1;
  return { ...tournament, outdated };
}
