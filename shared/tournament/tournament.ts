/** A tournament's whole state. It holds no secret. It is stored as it is, so a change to these shapes needs a migration. */
import type { PairingScore, Standing, TournamentOptions, TournamentView } from '../protocol/index.js';
import { suggestRounds } from './planning.js';

export interface Entrant {
  readonly id: string;
  readonly name: string | null;
  /** On joining. It orders players with equal points for pairing. */
  readonly rating: number;
  readonly status: Standing['status'];
  /** Whether the name is the organiser's choice, which the player can't undo. */
  readonly renamed?: true;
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
}

export const newTournament = (id: string, organiser: string, options: TournamentOptions, now: number): Tournament => ({
  id,
  version: 1,
  createdAt: now,
  organiser,
  options,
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

/** A paused player is not paired, but keeps their place in the field. */
export const holdsPlace = ({ status }: Entrant): boolean => status === 'active' || status === 'paused';

export const openBoards = ({ rounds }: Tournament): Board[] => rounds.at(-1)?.filter(isOpen) ?? [];

export const gamesOf = ({ rounds }: Tournament): string[] => rounds.flat().flatMap(({ gameId }) => gameId ?? []);

export function totalRounds(tournament: Tournament): number {
  const { system, rounds } = tournament.options;
  if (system === 'swiss' && rounds) return rounds;
  return suggestRounds(system, tournament.lineup.length || activeIn(tournament).length);
}

export function phaseOf(tournament: Tournament): TournamentView['phase'] {
  const { rounds, endedEarly } = tournament;
  if (endedEarly) return 'over';
  if (rounds.length === 0) return 'waiting';
  return rounds.length >= totalRounds(tournament) && openBoards(tournament).length === 0 ? 'over' : 'playing';
}

export const nextRoundAt = ({ options, breakSince, stuck }: Tournament): number | null =>
  options.auto && breakSince !== null && !stuck ? breakSince + options.pause * 1000 : null;

/** Whether some game has yet to be created, or to be told of a change. */
export const gamesAreBehind = ({ rounds, seated, outdated }: Tournament): boolean =>
  seated < rounds.length || Object.keys(outdated).length > 0;

export const mapBoards = (tournament: Tournament, change: (board: Board) => Board): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.map((round) => round.map(change)),
});

/** Notes that these boards' games must be brought into line with the version that is being made. */
export function outdate(tournament: Tournament, boards: readonly Board[]): Tournament {
  const outdated = { ...tournament.outdated };
  for (const { gameId } of boards) if (gameId) outdated[gameId] = tournament.version + 1;
  return { ...tournament, outdated };
}
