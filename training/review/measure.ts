/**
 * npm run review:measure -- [--games 1000] [--dice pieces] [--full] [PLAYER [OPPONENT]]
 *
 * Reviews games that the network was not trained on. For self-play it gives the calibration, and how much of the results
 * luck explains. With an opponent, it gives how often the opponent has the larger mean loss.
 */
import { parseArgs } from 'node:util';
import { reviewGame } from '../../shared/engine/index.js';
import { diceSetting } from '../options.js';
import { margin, mean, sum, variance } from '../statistics.js';
import { gamesOf } from './games.js';

/** The training sets' seeds are below this. */
const SEED = 201;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '1000' },
    dice: { type: 'string', default: 'pieces' },
    full: { type: 'boolean', default: false },
  },
});
if (!/^[1-9]\d*$/.test(values.games)) throw new Error('--games must be a whole number');
const [first = 'level2', second = first] = positionals;
const games = gamesOf({ first, second, dice: diceSetting(values.dice), seed: SEED, count: Number(values.games) }).map(
  (game) => ({
    ...reviewGame(game, { quick: !values.full }),
    score: game.score,
  }),
);

/** The turns of one game share its result, so the game is the unit of the interval. */
function calibration() {
  console.log('tenth  turns  predicted  real   error   95% margin');
  for (let tenth = 0; tenth < 10; tenth++) {
    const parts = games.map(({ turns, score }) => {
      const chances = turns
        .map(({ chance }) => chance)
        .filter((chance) => Math.min(9, Math.floor(10 * chance)) === tenth);
      return { count: chances.length, predicted: sum(chances), real: score * chances.length };
    });
    const count = sum(parts.map((part) => part.count));
    const [predicted, real] = [
      sum(parts.map((part) => part.predicted)) / count,
      sum(parts.map((part) => part.real)) / count,
    ];
    const error = predicted - real;
    const spread = Math.sqrt(sum(parts.map((part) => (part.predicted - part.real - error * part.count) ** 2))) / count;
    const figures = [predicted, real, error, 1.96 * spread].map((figure) => figure.toFixed(3).padStart(8));
    console.log(`${tenth}   ${String(count).padStart(8)}${figures.join('')}`);
  }
}

function luck() {
  const totals = games.map(({ totals }) => totals.white.luck);
  console.log(`White's total luck: ${mean(totals).toFixed(4)} ± ${margin(totals).toFixed(4)}`);
  const scores = games.map(({ score }) => score);
  const rests = scores.map((score, at) => score - totals[at]!);
  const left = variance(rests) / variance(scores);
  // The delta method, for a ratio of two variances.
  const [meanRest, meanScore] = [mean(rests), mean(scores)];
  const terms = rests.map((rest, at) => (rest - meanRest) ** 2 - left * (scores[at]! - meanScore) ** 2);
  const percent = (share: number) => (100 * share).toFixed(1);
  console.log(`variance removed: ${percent(1 - left)}% ± ${percent(margin(terms) / variance(scores))}`);
}

function skill() {
  const losses = games.map(({ totals: { white, black } }, at) =>
    at % 2 === 0 ? ([white, black] as const) : ([black, white] as const),
  );
  const count = losses.filter(([one, other]) => other.meanLoss > one.meanLoss).length;
  const means = ([0, 1] as const).map((player) => mean(losses.map((pair) => pair[player].meanLoss)).toFixed(4));
  const score = mean(games.map(({ score }, at) => (at % 2 === 0 ? score : 1 - score)));
  console.log(`${first} scores ${(100 * score).toFixed(1)}% against ${second}; mean losses ${means.join(' and ')}`);
  console.log(`${second} has the larger mean loss in ${count} of ${games.length} games`);
}

if (first === second) {
  calibration();
  if (values.dice !== 'off') luck();
} else {
  skill();
}
