/**
 * npm run engine:train -- [DICE]...
 *
 * Trains the network of each dice setting by self-play, in rounds. A round's weights are written to `shared/engine/weights/`
 * only if they beat the last that were. Each round is kept in `.cache/training/`, so a run goes on where it stopped.
 */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Network } from '../../shared/engine/network.js';
import { pack, unpack } from '../../shared/engine/packed-weights.js';
import { seeded, seedFrom } from '../../shared/engine/random.js';
import { DICE_SETTINGS, type DiceSetting } from '../../shared/rules/index.js';
import { diceSetting } from '../options.js';
import { margin, mean } from '../statistics.js';
import { Learner, randomWeights } from './learner.js';
import { SCHEDULES, type Round } from './schedule.js';
import { quickGame, selfPlay, type Sample } from './self-play.js';

const FOLDER = '.cache/training';
/** It learns from a pool of the latest positions, drawing this many for each new one. */
const POOL = 300_000;
const DRAWS = 5;
const MATCH_PAIRS = 400;

interface Checkpoint {
  readonly weights: number[];
  /** The packed weights of the last round that won its match. */
  readonly champion: string;
  readonly report: string;
}

function learn(network: Network, round: Round, seed: number) {
  const random = seeded(seed);
  const learner = new Learner(network, round.rate);
  const pool: Sample[] = [];
  let positions = 0;
  for (let game = 0; game < round.games; game++) {
    const samples = selfPlay(network, random, round);
    for (const sample of samples) pool[positions++ % POOL] = sample;
    // A pool of a few games would be learned by heart.
    if (positions < POOL / 50) continue;
    for (let left = DRAWS * samples.length; left > 0; left--) learner.learn(pool[Math.floor(random() * pool.length)]!);
  }
  return { weights: learner.average, positions, error: Math.sqrt(learner.error / learner.samples) };
}

/** The challenger's scores, each the mean of two games with the same luck and the sides swapped. */
function match(dice: DiceSetting, packed: readonly string[], seed: number): number[] {
  const [one, other] = packed.map((text) => new Network(dice, unpack(Buffer.from(text, 'base64')))) as [
    Network,
    Network,
  ];
  return Array.from({ length: MATCH_PAIRS }, (_, pair) => {
    const asWhite = quickGame({ white: one, black: other }, seed + pair);
    return (asWhite + 1 - quickGame({ white: other, black: one }, seed + pair)) / 2;
  });
}

const packText = (weights: Float32Array): string => Buffer.from(pack(weights)).toString('base64');

function checkpoint(dice: DiceSetting, number: number): Checkpoint {
  const { from, rounds } = SCHEDULES[dice];
  if (number === 0) {
    if (from) return checkpoint(...from);
    const weights = randomWeights(new Network(dice), seeded(1));
    return { weights: [...weights], champion: packText(weights), report: '' };
  }
  const file = `${FOLDER}/${dice}-${number}.json`;
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as Checkpoint;

  const last = checkpoint(dice, number - 1);
  const round = rounds[number - 1]!;
  const seed = seedFrom(`${dice} ${number}`);
  const before = process.cpuUsage();
  const { weights, positions, error } = learn(new Network(dice, last.weights), round, seed);
  const challenger = packText(weights);
  const scores = match(dice, [challenger, last.champion], seed);
  const won = mean(scores) > 0.5;
  const report = [
    `${dice}, round ${number}: ${round.games} games, ${positions} positions, error ${error.toFixed(4)}`,
    `${(100 * mean(scores)).toFixed(1)}% ± ${(100 * margin(scores)).toFixed(1)}, ${won ? 'kept' : 'not kept'}`,
    `${Math.round(process.cpuUsage(before).user / 1e6)} s of CPU`,
  ].join('; ');
  const next = { weights: [...weights], champion: won ? challenger : last.champion, report };
  writeFileSync(`${file}.part`, JSON.stringify(next));
  renameSync(`${file}.part`, file);
  return next;
}

const { positionals } = parseArgs({ allowPositionals: true });
mkdirSync(FOLDER, { recursive: true });
for (const dice of positionals.length > 0 ? positionals.map(diceSetting) : DICE_SETTINGS) {
  for (let number = 1; number <= SCHEDULES[dice].rounds.length; number++) {
    const { champion, report } = checkpoint(dice, number);
    console.log(report);
    const module = `/** Written by \`npm run engine:train\`. */\nexport const WEIGHTS: string =\n  '${champion}';\n`;
    writeFileSync(`shared/engine/weights/${dice}.ts`, module);
  }
}
