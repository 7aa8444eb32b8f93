/** Questions about how far a tournament has got, and a player in it. */
import type { Pairing, Standing, TournamentView } from '../../../shared/protocol/index.js';

/** A pairing with its place in the tournament. Both count from 1. */
export type Board = Pairing & { readonly round: number; readonly board: number };

/** By default, those of the latest round. A bye comes last. */
export const boardsOf = ({ rounds }: TournamentView, round = rounds.length): Board[] =>
  rounds[round - 1]?.map((pairing, index) => ({ ...pairing, round, board: index + 1 })) ?? [];

/** In an arena or a league they are of many rounds. */
export const inPlay = (tournament: TournamentView): Board[] =>
  tournament.rounds.flatMap((round, index) =>
    round.some(({ score }) => score === null) ? boardsOf(tournament, index + 1).filter(({ score }) => !score) : [],
  );

/** Whether its players take notice of rounds, which in an arena and a league only number the games. */
export const goesByRounds = ({ system, together }: TournamentView): boolean => system !== 'arena' && !together;

export const involves = ({ white, black }: Pairing, player: string | undefined): boolean =>
  white === player || black === player;

export const openBoardOf = (tournament: TournamentView, player: string | undefined): Board | undefined =>
  inPlay(tournament).find((board) => involves(board, player));

export const standingOf = ({ standings }: TournamentView, player: string | undefined): Standing | undefined =>
  standings.find((row) => row.player === player);

export const hasRoundsLeft = ({ system, phase, rounds, totalRounds, counting }: TournamentView): boolean =>
  phase !== 'over' && (system === 'arena' ? !counting : rounds.length < totalRounds);

export const takesNewcomers = (tournament: TournamentView): boolean =>
  tournament.phase === 'waiting' || (tournament.system !== 'round-robin' && hasRoundsLeft(tournament));

export const isOpenToAll = (tournament: TournamentView): boolean => takesNewcomers(tournament) && !tournament.locked;

/** A class that was never started holds its pupils only for as long as its code works. */
export function isPupil(tournament: TournamentView, player: string | undefined, now: number): boolean {
  const { classroom, phase, organiser, applicants, code } = tournament;
  const status = standingOf(tournament, player)?.status;
  const isOn = phase === 'playing' || (phase === 'waiting' && now < (code?.until ?? 0));
  const isIn = status === 'active' || status === 'paused' || applicants.includes(player ?? '');
  return classroom && isOn && isIn && player !== organiser;
}

/** Whether the player is to be paired again. */
export const awaitsRound = (tournament: TournamentView, player: string | undefined): boolean =>
  hasRoundsLeft(tournament) && standingOf(tournament, player)?.status === 'active';

/** Whether the player did not show up, and will miss rounds unless they return. */
export const isPaused = (tournament: TournamentView, player: string | undefined): boolean =>
  hasRoundsLeft(tournament) && standingOf(tournament, player)?.status === 'paused';

/** In the latest round. */
export const hasBye = (tournament: TournamentView, player: string | undefined): boolean =>
  goesByRounds(tournament) && boardsOf(tournament).some(({ white, black }) => white === player && !black);

/** Whether someone who is away is paired all the same, and loses. */
export const forfeitsRounds = (tournament: TournamentView): boolean =>
  tournament.system === 'round-robin' && tournament.phase === 'playing' && hasRoundsLeft(tournament);
