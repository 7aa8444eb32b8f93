/** Questions about how far a tournament has got, and a player in it. */
import type { Pairing, Standing, TournamentView } from '../../../shared/protocol/index.js';

/** A pairing with its place in the tournament. Both count from 1. */
export type Board = Pairing & { readonly round: number; readonly board: number };

/** By default, those of the latest round. A bye comes last. */
export const boardsOf = ({ rounds }: TournamentView, round = rounds.length): Board[] =>
  rounds[round - 1]?.map((pairing, index) => ({ ...pairing, round, board: index + 1 })) ?? [];

export const inPlay = (tournament: TournamentView): Board[] =>
  boardsOf(tournament).filter(({ score }) => score === null);

export const involves = ({ white, black }: Pairing, player: string | undefined): boolean =>
  white === player || black === player;

export const openBoardOf = (tournament: TournamentView, player: string | undefined): Board | undefined =>
  inPlay(tournament).find((board) => involves(board, player));

export const standingOf = ({ standings }: TournamentView, player: string | undefined): Standing | undefined =>
  standings.find((row) => row.player === player);

export const hasRoundsLeft = ({ phase, rounds, totalRounds }: TournamentView): boolean =>
  phase !== 'over' && rounds.length < totalRounds;

export const takesNewcomers = (tournament: TournamentView): boolean =>
  tournament.phase === 'waiting' || (tournament.system === 'swiss' && hasRoundsLeft(tournament));

/** Whether the player is to be paired again. */
export const awaitsRound = (tournament: TournamentView, player: string | undefined): boolean =>
  hasRoundsLeft(tournament) && standingOf(tournament, player)?.status === 'active';

/** Whether the player did not show up, and will miss rounds unless they return. */
export const isPaused = (tournament: TournamentView, player: string | undefined): boolean =>
  hasRoundsLeft(tournament) && standingOf(tournament, player)?.status === 'paused';

/** In the latest round. */
export const hasBye = (tournament: TournamentView, player: string | undefined): boolean =>
  boardsOf(tournament).some(({ white, black }) => white === player && !black);

/** Whether someone who is away is paired all the same, and loses. */
export const forfeitsRounds = (tournament: TournamentView): boolean =>
  tournament.system === 'round-robin' && tournament.phase === 'playing' && hasRoundsLeft(tournament);
