/**
 * npm run review:train -- [--percent 100] [--epochs 12]
 *
 * Trains the value network on self-play, and rewrites shared/engine/trained.ts. A position's target is a blend of the
 * later predictions and the end of its game, as in TD(λ), which takes out most of the dice's noise.
 */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Features } from '../../shared/engine/features.js';
import { HIDDEN, WIN_ROW } from '../../shared/engine/network.js';
import { seeded } from '../../shared/engine/random.js';
import { NAMES, replay, SIDES } from '../../shared/rules/index.js';
import { wholeNumbers } from '../options.js';
import { gamesOf, type GameSet, type KeptGame } from './games.js';
import { Learner, type Sample } from './learner.js';

const FILE = fileURLToPath(new URL('../../shared/engine/trained.ts', import.meta.url));
/** The first set sets the scale. The others are by one look at each move, which is five times as fast. */
const SETS: GameSet[] = [
  { first: 'level2', seed: 101, count: 600 },
  { first: 'level2:nodes=0:noise=0.05', seed: 102, count: 1500 },
  { first: 'level2:nodes=0:noise=0.05', dice: 'kinds', seed: 103, count: 500 },
  { first: 'level2:nodesWithoutDice=0:noise=0.05', dice: 'off', seed: 104, count: 400 },
];
const LAMBDA = 0.9;
const BATCH = 256;
const RATE = 0.005;
const FACTORS = [0.9, 0.95, 1, 1.05, 1.1, 1.15, 1.2];

const { percent, epochs } = wholeNumbers({ percent: 100, epochs: 12 });

interface SampledGame {
  readonly samples: Sample[];
  readonly score: number;
}

/** The network is never asked about a side in check, whose evasions are searched. */
function samplesOf({ dice, cards, turns, score }: KeptGame): SampledGame {
  const features = new Features(dice);
  const names = SIDES.map((side) => NAMES.indexOf(cards[side]));
  const samples = replay(turns, cards).flatMap(({ before }) => {
    if (before.inCheck) return [];
    features.read(before.toBoard(), names);
    const inputs = new Float32Array([...features.board, ...features.cards[0], ...features.cards[1]]);
    const [ownLives, otherLives] = [features.alive[0]!, features.alive[1]!];
    return [{ inputs, ownLives, otherLives, white: before.turn === 'white', win: 0.5, loss: 0.5 }];
  });
  return { samples, score };
}

function setTargets({ samples, score }: SampledGame, learner: Learner, lambda: number): void {
  let white = Number(score === 1);
  let black = Number(score === 0);
  for (const sample of samples.toReversed()) {
    sample.win = sample.white ? white : black;
    sample.loss = sample.white ? black : white;
    learner.predict(sample);
    white += (1 - lambda) * ((sample.white ? learner.win : learner.loss) - white);
    black += (1 - lambda) * ((sample.white ? learner.loss : learner.win) - black);
  }
}

/** Temperature scaling: of the factors for the output layer, keeps the one that best predicts how these games ended. */
function calibrate(learner: Learner, games: readonly SampledGame[]): number {
  const learned = learner.weights.map((weight) => Math.round(1000 * weight) / 1000);
  const scaled = (factor: number) => learned.map((weight, at) => (at < WIN_ROW ? weight : weight * factor));
  for (const game of games) setTargets(game, learner, 1);
  const samples = games.flatMap((game) => game.samples);
  const errors = FACTORS.map((factor) => {
    learner.weights = scaled(factor);
    return samples.reduce((sum, sample) => {
      learner.predict(sample);
      return sum + (learner.win - learner.loss - (sample.win - sample.loss)) ** 2;
    }, 0);
  });
  const factor = FACTORS[errors.indexOf(Math.min(...errors))]!;
  learner.weights = scaled(factor);
  return factor;
}

const sets = SETS.map((set) => gamesOf({ ...set, count: Math.ceil((set.count * percent) / 100) }).map(samplesOf));
const games = sets.flat();
const samples = games.flatMap((game) => game.samples).filter(({ ownLives, otherLives }) => ownLives || otherLives);
const random = seeded(1);
const learner = new Learner(random);
for (let epoch = 0; epoch < epochs; epoch++) {
  for (const game of games) setTargets(game, learner, epoch === 0 ? 1 : LAMBDA);
  for (let count = 1; count <= samples.length; count++) {
    learner.learn(samples[Math.floor(random() * samples.length)]!);
    if (count % BATCH === 0) learner.step(RATE * (1 - (epoch + count / samples.length) / epochs));
  }
}

const factor = calibrate(learner, sets[0]!);

const rows = [];
for (let at = 0; at < learner.weights.length; at += HIDDEN) {
  rows.push(Array.from(learner.weights.subarray(at, at + HIDDEN), (weight) => Math.round(1000 * weight)).join(' '));
}
const about = "The value network's weights, in thousandths. Written by `npm run review:train`.";
writeFileSync(FILE, `/** ${about} */\nexport const TRAINED: string = \`\n${rows.join('\n')}\n\`;\n`);
console.log(`${games.length} games, ${samples.length} positions, outputs scaled by ${factor}`);
