/** Gradient descent for the value network: cross-entropy, with Adam and weight decay. */
import {
  BIAS_ROW,
  HIDDEN,
  INPUTS,
  LOSS_ROW,
  OUTPUT_BIASES,
  WEIGHT_COUNT,
  WIN_ROW,
} from '../../shared/engine/network.js';
import { gaussian, type Random } from '../../shared/engine/random.js';

const DECAY = 0.02;

/** A position as the side to move has it, and its chances to learn. */
export interface Sample {
  readonly inputs: Float32Array;
  readonly ownLives: number;
  readonly otherLives: number;
  readonly white: boolean;
  win: number;
  loss: number;
}

export class Learner {
  weights: Float64Array;

  /** The mover's chances in the last sample. */
  win = 0;
  loss = 0;

  #hidden = new Float64Array(HIDDEN);
  #gradient = new Float64Array(WEIGHT_COUNT);
  #mean = new Float64Array(WEIGHT_COUNT);
  #square = new Float64Array(WEIGHT_COUNT);
  #steps = 0;

  constructor(random: Random) {
    this.weights = Float64Array.from({ length: WEIGHT_COUNT }, () => 0.15 * gaussian(random));
  }

  /** As `Network` does with both cards known, keeping the hidden units for `learn`. */
  predict({ inputs, ownLives, otherLives }: Sample): void {
    const { weights } = this;
    const hidden = this.#hidden;
    for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] = weights[BIAS_ROW + unit]!;
    for (let at = 0; at < INPUTS; at++) {
      const input = inputs[at]!;
      if (input !== 0) for (let unit = 0; unit < HIDDEN; unit++) hidden[unit]! += input * weights[at * HIDDEN + unit]!;
    }
    let winLogit = weights[OUTPUT_BIASES]!;
    let lossLogit = weights[OUTPUT_BIASES + 1]!;
    for (let unit = 0; unit < HIDDEN; unit++) {
      hidden[unit] = Math.max(0, hidden[unit]!);
      winLogit += hidden[unit]! * weights[WIN_ROW + unit]!;
      lossLogit += hidden[unit]! * weights[LOSS_ROW + unit]!;
    }
    const win = ownLives * Math.exp(winLogit);
    const loss = otherLives * Math.exp(lossLogit);
    this.win = win / (1 + win + loss);
    this.loss = loss / (1 + win + loss);
  }

  /** Adds the gradient towards a sample's `win` and `loss`. */
  learn(sample: Sample): void {
    this.predict(sample);
    const { weights } = this;
    const hidden = this.#hidden;
    const gradient = this.#gradient;
    const winError = this.win - sample.win;
    const lossError = this.loss - sample.loss;
    gradient[OUTPUT_BIASES]! += winError;
    gradient[OUTPUT_BIASES + 1]! += lossError;
    for (let unit = 0; unit < HIDDEN; unit++) {
      gradient[WIN_ROW + unit]! += winError * hidden[unit]!;
      gradient[LOSS_ROW + unit]! += lossError * hidden[unit]!;
      // From here on the array holds each unit's error.
      if (hidden[unit]! > 0) hidden[unit] = winError * weights[WIN_ROW + unit]! + lossError * weights[LOSS_ROW + unit]!;
      gradient[BIAS_ROW + unit]! += hidden[unit]!;
    }
    for (let at = 0; at < INPUTS; at++) {
      const input = sample.inputs[at]!;
      if (input !== 0) for (let unit = 0; unit < HIDDEN; unit++) gradient[at * HIDDEN + unit]! += input * hidden[unit]!;
    }
  }

  step(rate: number): void {
    const [weights, gradient, mean, square] = [this.weights, this.#gradient, this.#mean, this.#square];
    const correction = 1 - 0.999 ** ++this.#steps;
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      mean[at]! += 0.1 * (gradient[at]! - mean[at]!);
      square[at]! += 0.001 * (gradient[at]! ** 2 - square[at]!);
      weights[at]! -= rate * (mean[at]! / (Math.sqrt(square[at]! / correction) + 1e-6) + DECAY * weights[at]!);
    }
    gradient.fill(0);
  }
}
