/** A tournament's rounds as each player met them. */
import type { PairingScore } from '../protocol/index.js';
import type { Side } from '../rules/index.js';
import { verdictOf, type Board, type Tournament } from './tournament.js';

/** One round from one player's side. */
export interface Encounter {
  /** `open` is a game in play, `void` one that doesn't count, and `absence` a round in which they were not paired. */
  readonly kind: 'game' | 'open' | 'forfeit' | 'void' | 'bye' | 'absence';
  /** Null for a bye or an absence. */
  readonly opponent: string | null;
  readonly side: Side;
  readonly points: number;
}

const ABSENCE: Encounter = { kind: 'absence', opponent: null, side: 'white', points: 0 };

export const pointsFor = (score: PairingScore | undefined, side: Side): number =>
  score === '1/2-1/2' ? 0.5 : Number(score === (side === 'white' ? '1-0' : '0-1'));

function kindOf(board: Board): Encounter['kind'] {
  const verdict = verdictOf(board);
  if (board.black === null) return 'bye';
  if (!verdict) return 'open';
  if (verdict.score === '*') return 'void';
  return verdict.forfeit ? 'forfeit' : 'game';
}

/** For each entrant, one for every round so far or, in an arena, for each of their games. */
export function encountersOf({ entrants, rounds, arena }: Tournament): Map<string, Encounter[]> {
  const encounters = new Map(entrants.map(({ id }) => [id, arena ? [] : rounds.map(() => ABSENCE)]));
  for (const [round, boards] of rounds.entries()) {
    for (const board of boards) {
      const [kind, score] = [kindOf(board), verdictOf(board)?.score];
      const enter = (id: string, side: Side, opponent: string | null) =>
        encounters
          .get(id)
          ?.splice(arena ? Infinity : round, 1, { kind, opponent, side, points: pointsFor(score, side) });
      enter(board.white, 'white', board.black);
      if (board.black) enter(board.black, 'black', board.white);
    }
  }
  return encounters;
}

export const totalOf = (encounters: readonly Encounter[]): number =>
  encounters.reduce((sum, { points }) => sum + points, 0);
