import { expect, test } from 'vitest';
import { Network } from '../../shared/engine/network.js';
import { seeded } from '../../shared/engine/random.js';
import { Learner, randomWeights } from '../../training/network/learner.js';
import { selfPlay } from '../../training/network/self-play.js';

function untrained() {
  const network = new Network('pieces');
  network.weights.set(randomWeights(network, seeded(1)));
  return network;
}

const play = (network, seed) => selfPlay(network, seeded(seed), { lambda: 0.9 });

test('a game of self-play follows from its seed', () => {
  expect(play(untrained(), 1)).toEqual(play(untrained(), 1));
  expect(play(untrained(), 2)).not.toEqual(play(untrained(), 1));
});

test('learning brings the network nearer to its targets', () => {
  const network = untrained();
  const samples = [1, 2, 3].flatMap((seed) => play(network, seed));
  const errorOf = (rate, passes) => {
    const learner = new Learner(network, rate);
    for (let pass = 0; pass < passes; pass++) for (const sample of samples) learner.learn(sample);
    return learner.error / learner.samples;
  };
  const before = errorOf(0, 1);
  errorOf(0.002, 60);
  expect(errorOf(0, 1)).toBeLessThan(before / 2);
});
