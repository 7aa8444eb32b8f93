/**
 * npm run review:measure -- [--games 1000] [--seed 201] [--dice pieces] [--full] [--no-cards] [PLAYER [OPPONENT]]
 *
 * For a player's games against itself it gives the review's calibration, how much of the results luck explains, and how
 * well the turns add up. With an opponent, it gives how often the opponent has the larger mean loss.
 */
import { parseArgs } from 'node:util';
import { reviewGame } from '../../shared/engine/index.js';
import { errorRateOf } from '../../shared/engine/luck-weight.js';
import { bySide, replay } from '../../shared/rules/index.js';
import type { FinishedGame } from '../bot/play.js';
import { gamesOf } from '../bot/games.js';
import { diceSetting, wholeNumber } from '../options.js';
import { margin, mean, sum, variance } from '../statistics.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '201' },
    dice: { type: 'string', default: 'pieces' },
    full: { type: 'boolean', default: false },
    'no-cards': { type: 'boolean', default: false },
  },
});
const [first = 'level2', second = first] = positionals;

/** Without cards, a game can be read only as far as its first checkmate. */
function withoutCards(game: FinishedGame) {
  const mate = replay(game.turns, game.cards).findIndex((step) => step.mate);
  return { ...game, cards: bySide(() => null), turns: mate < 0 ? game.turns : game.turns.slice(0, mate + 1) };
}

const count = wholeNumber('games', values.games);
const games = (
  await gamesOf({ first, second, dice: diceSetting(values.dice), seed: wholeNumber('seed', values.seed), count })
).map((game) => ({
  ...reviewGame(values['no-cards'] ? withoutCards(game) : game, { quick: !values.full }),
  score: game.score,
  reason: game.reason,
}));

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
  const slope = mean(totals.map((total, at) => (total - mean(totals)) * scores[at]!)) / variance(totals);
  const errorRate = mean(games.map(({ turns, initialChance }) => errorRateOf(turns, initialChance)));
  console.log(`a point of luck moves the result by ${slope.toFixed(2)}, at an error rate of ${errorRate.toFixed(4)}`);
}

function unseen() {
  const sizes = games.flatMap(({ turns }) => turns.map((turn) => Math.abs(turn.unseen)));
  const large = sizes.filter((size) => size > 0.05).length;
  console.log(
    `unseen is over 0.05 in ${large} of ${sizes.length} turns, and at most ${sizes.reduce((a, b) => Math.max(a, b))}`,
  );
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
  if (!values['no-cards']) calibration();
  if (!values['no-cards'] && values.dice !== 'off') luck();
  unseen();
  const stalled = games.filter(({ reason }) => ['repetition', 'fifty-moves', 'stalemate'].includes(reason));
  console.log(`${stalled.length} of ${games.length} games ended by repetition, the fifty moves or stalemate`);
} else {
  skill();
}
