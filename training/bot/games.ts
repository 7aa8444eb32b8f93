/** Sets of games to fit or measure something on. Each follows from its players and its seed. */
import type { DiceSetting } from '../../shared/rules/index.js';
import { playGame, type FinishedGame } from './play.js';
import { player } from './players.js';

export interface GameSet {
  readonly first: string;
  readonly second?: string;
  readonly dice: DiceSetting;
  readonly seed: number;
  readonly count: number;
}

/** `first` plays White in the even games and Black in the odd ones. Sets with different seeds share no game. */
export async function gamesOf({ first, second = first, dice, seed, count }: GameSet): Promise<FinishedGame[]> {
  const [one, other] = [await player(first), await player(second)];
  return Array.from({ length: count }, (_, at) => {
    const players = at % 2 === 0 ? { white: one, black: other } : { white: other, black: one };
    return playGame(players, seed * 1_000_000 + at, { dice });
  });
}
