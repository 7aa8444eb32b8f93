/**
 * npm run puzzles:check -- [--sample 200] [--seed 1]
 *
 * Describes the shipped puzzles, and searches a sample of them again with ten times the effort of their proof.
 */
import { seeded } from '../../shared/engine/random.js';
import { movePuzzles } from '../../server/puzzles/shipped.js';
import { MOVE_THEMES } from '../../shared/protocol/constants.js';
import { decisionsOf } from '../../shared/puzzles/puzzle.js';
import { weigh } from '../../shared/puzzles/weigh.js';
import { wholeNumbers } from '../options.js';
import { mean } from '../statistics.js';
import { PROOF_NODES } from './prove.js';
import { blindGuess } from './rate.js';
import { acceptedOf, PROMISED, sameMoves } from './soundness.js';
import { isFreeCapture } from './themes.js';

const { sample, seed } = wholeNumbers({ sample: 200, seed: 1 });
const puzzles = movePuzzles();
const percent = (shares: readonly (number | boolean)[]) => `${(100 * mean(shares.map(Number))).toFixed(1)}%`;

console.log(`${puzzles.length} puzzles, ${puzzles.filter(({ followUps }) => followUps).length} with several decisions`);
for (const theme of MOVE_THEMES)
  console.log(`  ${theme.padEnd(18)}${puzzles.filter(({ themes }) => themes.includes(theme)).length}`);
const ratings = puzzles.map(({ rating }) => rating).sort((a, b) => a - b);
console.log(`ratings from ${ratings[0]} to ${ratings.at(-1)}, median ${ratings[ratings.length >> 1]}`);
console.log(
  `free captures ${percent(puzzles.map(isFreeCapture))}, a blind guess solves ${percent(puzzles.map(blindGuess))}`,
);

const random = seeded(seed);
const drawn = puzzles
  .map((puzzle) => ({ puzzle, order: random() }))
  .sort((a, b) => a.order - b.order)
  .slice(0, sample);
const verdicts = drawn.map(({ puzzle }) => {
  const searches = decisionsOf(puzzle).map((decision) => ({
    decision,
    moves: weigh(decision, { nodes: 10 * PROOF_NODES, seed }),
  }));
  const best = searches.every(({ decision, moves }) => decision.accepted.includes(moves[0]!.move));
  const whole = searches.every(({ decision, moves }) => sameMoves(acceptedOf(moves, PROMISED), decision.accepted));
  if (!whole) console.log(puzzle.id, JSON.stringify(searches.map(({ moves }) => moves.slice(0, 3))));
  return { best, whole };
});
console.log(`of ${verdicts.length}, the best move is an accepted one in ${percent(verdicts.map(({ best }) => best))}`);
console.log(
  `and the same moves are accepted, with none in the grey zone, in ${percent(verdicts.map(({ whole }) => whole))}`,
);
