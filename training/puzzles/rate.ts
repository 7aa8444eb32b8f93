/** A puzzle's first rating: the one at which Elo's formula expects as many of the levels to solve it as do. */
import { Computer } from '../../shared/engine/computer.js';
import { BOT_RATINGS } from '../../shared/engine/ladder.js';
import { LEVELS } from '../../shared/engine/levels.js';
import type { Random } from '../../shared/engine/random.js';
import { BOT_LEVELS, type BotLevel } from '../../shared/protocol/constants.js';
import { gameOf, type Decision } from '../../shared/puzzles/puzzle.js';
import { mean, sum } from '../statistics.js';
import { PROOF_NODES } from './prove.js';

/** A blind guess counts as one more level, so that a puzzle which all the others solve still has a rating. */
const BLIND_RATING = 400;

function shareSolved(decision: Decision, level: BotLevel, random: Random): number {
  const style = LEVELS[level].pieces;
  // A search as deep as the proof has solved it already.
  if (style.nodes >= PROOF_NODES) return 1;
  const game = gameOf(decision);
  const computer = new Computer({
    dice: 'pieces',
    start: game.position,
    side: game.position.turn,
    card: decision.card,
  });
  const turn = { moves: game.moves(decision.throw), throw: decision.throw, random };
  // A level with no search never misses a mate, which would make all mates equally easy.
  const fallible = { ...style, nodes: Math.max(1, style.nodes) };
  const tries = Array.from({ length: style.nodes === 0 ? 24 : 6 }, () => computer.choose(turn, fallible));
  return mean(tries.map((move) => Number(decision.accepted.includes(move))));
}

export const blindGuess = (decision: Decision): number =>
  decision.accepted.length / gameOf(decision).moves(decision.throw).length;

export function rate(decisions: readonly Decision[], random: Random): number {
  const all = (share: (decision: Decision) => number) => decisions.reduce((product, one) => product * share(one), 1);
  const solved = all(blindGuess) + sum(BOT_LEVELS.map((level) => all((one) => shareSolved(one, level, random))));
  const ratings = [BLIND_RATING, ...BOT_LEVELS.map((level) => BOT_RATINGS[level])];
  const expected = (rating: number) => sum(ratings.map((solver) => 1 / (1 + 10 ** ((rating - solver) / 400))));
  let rating = BLIND_RATING;
  while (expected(rating) > solved) rating += 10;
  return rating;
}
