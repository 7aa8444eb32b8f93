/** npm run bot:match -- [--games 200] [--seed 1] [--dice pieces] [PLAYER OPPONENT]... */
import { parseArgs } from 'node:util';
import { DICE_SETTINGS } from '../../../shared/rules/index.js';
import { playGame, whiteScore } from './play.js';
import { player } from './players.js';

const LEVEL_3 = 'level3:nodes=2500';
const TABLE = [
  [LEVEL_3, 'baseline'],
  [LEVEL_3, 'level2'],
  ['level2', 'level1.75'],
  ['level1.75', 'level1.5'],
  ['level1.5', 'level1.25'],
  ['level1.25', 'level1'],
  ['level2', 'level1'],
  ['level1', 'random'],
  ['level2', 'baseline'],
  ['level1', 'baseline'],
].flat();

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    dice: { type: 'string', default: 'pieces' },
  },
});
const names = positionals.length > 0 ? positionals : TABLE;
const pairs = Number(values.games) / 2;
if (!Number.isInteger(pairs) || pairs < 2) throw new Error('--games must be an even number, at least 4');
if (!/^\d+$/.test(values.seed)) throw new Error('--seed must be a whole number');
if (!DICE_SETTINGS.includes(values.dice)) throw new Error(`--dice must be one of ${DICE_SETTINGS.join(', ')}`);
if (names.length % 2 !== 0) throw new Error('name the players in pairs');

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const percent = (share) => (100 * Math.min(1, Math.max(0, share))).toFixed(1);

function match(one, other) {
  const games = [];
  const pairScores = Array.from({ length: pairs }, (_, pair) => {
    const seed = Number(values.seed) * 1_000_000 + pair;
    const asWhite = playGame({ white: one, black: other }, seed, values);
    const asBlack = playGame({ white: other, black: one }, seed, values);
    games.push({ game: asWhite, score: whiteScore(asWhite) }, { game: asBlack, score: 1 - whiteScore(asBlack) });
    return (games.at(-1).score + games.at(-2).score) / 2;
  });
  // The two games of a pair share their luck, so the pair is the unit of the interval.
  const mean = sum(pairScores) / pairs;
  const margin = 1.96 * Math.sqrt(sum(pairScores.map((score) => (score - mean) ** 2)) / (pairs - 1) / pairs);
  const count = (wanted) => games.filter(({ score }) => score === wanted).length;
  const draws = {};
  for (const { game, score } of games) {
    if (score === 0.5) draws[game.result.reason] = (draws[game.result.reason] ?? 0) + 1;
  }
  return [
    `${percent(mean)}% (95% interval ${percent(mean - margin)} to ${percent(mean + margin)})`,
    `+${count(1)} =${count(0.5)} -${count(0)}`,
    `${Math.round(sum(games.map(({ game }) => game.ply)) / games.length)} plies a game`,
    `draws ${JSON.stringify(draws)}`,
  ].join(', ');
}

const players = names.map(player);
for (let at = 0; at < names.length; at += 2) {
  const before = process.cpuUsage();
  const result = match(players[at], players[at + 1]);
  console.log(
    `${names[at]} against ${names[at + 1]}: ${result}, ${Math.round(process.cpuUsage(before).user / 1e6)} s of CPU`,
  );
}
