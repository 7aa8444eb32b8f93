/** npm run bot:match -- [--games 200] [--seed 1] [--dice pieces] [PLAYER OPPONENT]... */
import { parseArgs } from 'node:util';
import type { Game } from '../../shared/rules/index.js';
import { diceSetting, wholeNumber } from '../options.js';
import { margin, mean } from '../statistics.js';
import { playGame, whiteScore, type Player } from './play.js';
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
const firstSeed = wholeNumber('seed', values.seed) * 1_000_000;
const dice = diceSetting(values.dice);
if (names.length % 2 !== 0) throw new Error('name the players in pairs');

const percent = (share: number) => (100 * Math.min(1, Math.max(0, share))).toFixed(1);

function match(one: Player, other: Player): string {
  const games: { game: Game; score: number }[] = [];
  const pairScores = Array.from({ length: pairs }, (_, pair) => {
    const seed = firstSeed + pair;
    const asWhite = playGame({ white: one, black: other }, seed, { dice });
    const asBlack = playGame({ white: other, black: one }, seed, { dice });
    games.push({ game: asWhite, score: whiteScore(asWhite) }, { game: asBlack, score: 1 - whiteScore(asBlack) });
    return mean(games.slice(-2).map(({ score }) => score));
  });
  // The two games of a pair share their luck, so the pair is the unit of the interval.
  const [share, error] = [mean(pairScores), margin(pairScores)];
  const count = (wanted: number) => games.filter(({ score }) => score === wanted).length;
  const draws: Record<string, number> = {};
  for (const { game, score } of games) {
    if (score === 0.5 && game.result) draws[game.result.reason] = (draws[game.result.reason] ?? 0) + 1;
  }
  return [
    `${percent(share)}% (95% interval ${percent(share - error)} to ${percent(share + error)})`,
    `+${count(1)} =${count(0.5)} -${count(0)}`,
    `${Math.round(mean(games.map(({ game }) => game.ply)))} plies a game`,
    `draws ${JSON.stringify(draws)}`,
  ].join(', ');
}

const players = names.map(player);
for (let at = 0; at < names.length; at += 2) {
  const before = process.cpuUsage();
  const result = match(players[at]!, players[at + 1]!);
  console.log(
    `${names[at]} against ${names[at + 1]}: ${result}, ${Math.round(process.cpuUsage(before).user / 1e6)} s of CPU`,
  );
}
