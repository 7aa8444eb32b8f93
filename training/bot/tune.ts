/**
 * npm run bot:tune -- [--rounds 4] [--games 400] [--nodes 300] [--seed 1]
 *
 * Fits the evaluation's weights to self-play, and rewrites shared/engine/fitted.ts after each round. A position's
 * target is a blend of the later evaluations and the end of its game, as in TD(λ), which takes out most of the dice's noise.
 */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Evaluator } from '../../shared/engine/evaluator.js';
import { FITTED } from '../../shared/engine/fitted.js';
import { search } from '../../shared/engine/think.js';
import { TERMS, type Weights } from '../../shared/engine/weights.js';
import { LEVELS } from '../../shared/engine/levels.js';
import type { Game } from '../../shared/rules/index.js';
import { wholeNumbers } from '../options.js';
import { playGame, type Player } from './play.js';
import { fitLogistic, sigmoid, type Sample } from './regression.js';

const FILE = fileURLToPath(new URL('../../shared/engine/fitted.ts', import.meta.url));
const LAMBDA = 0.88;
/** A search meets mostly positions after bad moves, so the games need some. */
const RANDOM_MOVES = 0.04;

const options = wholeNumbers({ rounds: 4, games: 400, nodes: 300, seed: 1 });

function samplesOf(seed: number, weights: Weights): Sample[] {
  const evaluator = new Evaluator('pieces', weights);
  const style = { ...LEVELS[3], nodes: options.nodes, noise: 0.03, weights };
  const player: Player = (request) =>
    request.random() < RANDOM_MOVES
      ? { move: request.moves[Math.floor(request.random() * request.moves.length)]! }
      : search(request, style);
  const samples: (Sample & { estimate: number; white: boolean })[] = [];
  const onTurn = ({ position }: Game) => {
    if (position.inCheck) return;
    const estimate = sigmoid(evaluator.evaluate(position.toBoard()));
    const { terms, fullness } = evaluator;
    const inputs = new Float32Array(2 * terms.length);
    terms.forEach((term, at) => inputs.set([term * fullness, term * (1 - fullness)], 2 * at));
    samples.push({ inputs, target: 0.5, estimate, white: position.turn === 'white' });
  };
  const { result, position } = playGame({ white: player, black: player }, seed, { onTurn });

  // The evaluation is about who gets beaten. What the cards make of that is up to the scorer.
  const beaten = result?.reason === 'checkmate' || result?.reason === 'both-kings-dead';
  let forWhite = beaten ? Number(position.turn === 'black') : 0.5;
  for (const sample of samples.toReversed()) {
    sample.target = sample.white ? forWhite : 1 - forWhite;
    forWhite = LAMBDA * forWhite + (1 - LAMBDA) * (sample.white ? sample.estimate : 1 - sample.estimate);
  }
  return samples;
}

let weights: Weights = FITTED;
for (let round = 0; round < options.rounds; round++) {
  const firstSeed = -(options.seed * 100 + round) * 100_000;
  const samples = Array.from({ length: options.games }, (_, game) => samplesOf(firstSeed + game, weights)).flat();
  const fitted = fitLogistic(
    samples,
    TERMS.flatMap((term) => weights[term]),
  ).map((weight) => Number(weight.toFixed(3)));
  weights = { ...weights, ...Object.fromEntries(TERMS.map((term, at) => [term, fitted.slice(2 * at, 2 * at + 2)])) };
  const lines = TERMS.map((term) => `  ${term}: [${weights[term].join(', ')}],\n`);
  writeFileSync(
    FILE,
    `/** Written by \`npm run bot:tune\`. */\nexport const FITTED = {\n${lines.join('')}} as const;\n`,
  );
  console.log(`round ${round + 1}, ${samples.length} positions:${lines.slice(0, 5).join('').replaceAll('\n', '')}`);
}
