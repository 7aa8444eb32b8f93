/** Backpropagation through the kernel's last evaluation, with Adam. The loss is the cross-entropy of win, draw and loss. */
import { LOSS, LOSS_ALONE, WIN, WIN_ALONE, type Network } from '../../shared/engine/network.js';
import { gaussian, type Random } from '../../shared/engine/random.js';
import type { Sample } from './self-play.js';

const BATCH = 128;
const [MOMENTUM, SMOOTHING] = [0.9, 0.999];
/** The share of each step's weights in their running average, which plays better than the last step's. */
const AVERAGING = 0.0005;
/** Keeps a chance near 0 from giving a huge gradient. */
const FLOOR = 0.002;
/** The output that scales the mover's lasting risks; the next is the other side's. */
const FIERCENESS = 4;

const share = (odds: number): number => odds / (1 + odds);

export function randomWeights(network: Network, random: Random): Float32Array {
  const [second, risks] = [network.read('SECOND_LAYER'), network.read('RISK_WEIGHTS')];
  const output = network.read('OUTPUT_LAYER');
  const spread = (at: number) => (at < second ? 0.02 : at < output ? 0.2 : 0.05);
  return network.weights.map((_, at) => (at < risks ? spread(at) * gaussian(random) : 0.1));
}

export class Learner {
  readonly average: Float32Array;
  /** The sum of the squared errors of the lead, and the number of samples. */
  error = 0;
  samples = 0;

  private readonly gradient: Float32Array;
  private readonly mean: Float32Array;
  private readonly square: Float32Array;
  private readonly width: number;
  private readonly layers: { second: number; output: number; risks: number };
  private readonly active: Int32Array;
  private readonly inputs: Float32Array;
  private readonly hidden: Float32Array;
  private readonly riskTerms: Int32Array;
  private readonly byOutput: Float64Array;
  private readonly byHidden: Float64Array;

  constructor(
    private readonly network: Network,
    private readonly rate: number,
  ) {
    const { length } = network.weights;
    this.average = network.weights.slice();
    this.gradient = new Float32Array(length);
    this.mean = new Float32Array(length);
    this.square = new Float32Array(length);
    this.width = network.read('WIDTH');
    this.layers = {
      second: network.read('SECOND_LAYER'),
      output: network.read('OUTPUT_LAYER'),
      risks: network.read('RISK_WEIGHTS'),
    };
    this.active = network.integers('ACTIVE', 256);
    this.inputs = network.floats('VALUES', 256);
    this.hidden = network.floats('HIDDEN', 2 * this.width);
    this.riskTerms = network.integers('RISK_TERMS', 32 * 4);
    this.byOutput = new Float64Array(network.outputs.length);
    this.byHidden = new Float64Array(2 * this.width);
  }

  learn(sample: Sample): void {
    this.network.run(sample.board);
    this.throughOutputs(sample);
    this.throughLayers();
    if (++this.samples % BATCH === 0) this.step(this.samples / BATCH);
  }

  /** The gradient by each output's logit, and by the weights of the two hidden kings' risks. */
  private throughOutputs({ board, ...sample }: Sample): void {
    const { byOutput } = this;
    const { outputs, survival } = this.network;
    const [ownCrowned, otherCrowned] = [board.isCrowned(board.turn), board.isCrowned(board.turn ^ 1)];
    const own = ownCrowned ? 1 : survival[sample.own]!;
    const other = otherCrowned ? 1 : survival[16 + sample.other]!;
    const total = 1 + outputs[WIN]! + outputs[LOSS]!;
    const [win, loss] = [outputs[WIN]! / total, outputs[LOSS]! / total];
    const [winAlone, lossAlone] = [share(outputs[WIN_ALONE]!), share(outputs[LOSS_ALONE]!)];
    const winsIfAlive = winAlone + other * (win - winAlone);
    const losesIfAlive = lossAlone + own * (loss - lossAlone);
    const [wins, loses] = [own * winsIfAlive, other * losesIfAlive];

    const byDraw = (sample.win + sample.loss - wins - loses) / (1 - wins - loses + FLOOR);
    const byWins = (wins - sample.win) / (wins + FLOOR) - byDraw;
    const byLoses = (loses - sample.loss) / (loses + FLOOR) - byDraw;
    const both = byWins * win + byLoses * loss;
    byOutput.fill(0);
    byOutput[WIN] = own * other * win * (byWins - both);
    byOutput[LOSS] = own * other * loss * (byLoses - both);
    byOutput[WIN_ALONE] = byWins * own * (1 - other) * winAlone * (1 - winAlone);
    byOutput[LOSS_ALONE] = byLoses * other * (1 - own) * lossAlone * (1 - lossAlone);
    if (own > 0 && !ownCrowned)
      this.throughRisks(sample.own, byWins * winsIfAlive + byLoses * other * (loss - lossAlone));
    if (other > 0 && !otherCrowned) {
      this.throughRisks(16 + sample.other, byLoses * losesIfAlive + byWins * own * (win - winAlone));
    }
    this.error += (wins - loses - sample.win + sample.loss) ** 2;
  }

  private throughRisks(slot: number, bySurvival: number): void {
    const { weights, outputs, captureChance } = this.network;
    const { gradient, riskTerms } = this;
    const slope = Math.max(-5, Math.min(5, bySurvival));
    const output = FIERCENESS + (slot >> 4);
    const fierceness = share(outputs[output]!);
    const capture = riskTerms[slot * 4 + 3]!;
    const escapes = 1 - captureChance[slot]! * weights[capture]!;
    let lasting = 1;
    for (let term = 0; term < 3; term++) lasting *= 1 - weights[riskTerms[slot * 4 + term]!]!;
    for (let term = 0; term < 3; term++) {
      const at = riskTerms[slot * 4 + term]!;
      gradient[at]! -= (slope * escapes * fierceness * lasting) / (1 - weights[at]!);
    }
    gradient[capture]! -= slope * (1 - fierceness * (1 - lasting)) * captureChance[slot]!;
    this.byOutput[output] = -slope * escapes * (1 - lasting) * fierceness * (1 - fierceness);
  }

  private throughLayers(): void {
    const { gradient, hidden, byHidden, byOutput, width, active, inputs } = this;
    const { weights } = this.network;
    const { second, output } = this.layers;
    for (let unit = 0; unit < 2 * width; unit++) {
      let sum = 0;
      if (unit < width || hidden[unit]! > 0) {
        for (let at = 0, row = output + unit * byOutput.length; at < byOutput.length; at++) {
          gradient[row + at]! += hidden[unit]! * byOutput[at]!;
          sum += weights[row + at]! * byOutput[at]!;
        }
      }
      byHidden[unit] = sum;
    }
    for (let unit = 0; unit < width; unit++) {
      gradient[second + width * width + unit]! += byHidden[width + unit]!;
      const value = hidden[unit]!;
      if (value <= 0) continue;
      let sum = 0;
      for (let at = 0, row = second + unit * width; at < width; at++) {
        gradient[row + at]! += value * byHidden[width + at]!;
        sum += weights[row + at]! * byHidden[width + at]!;
      }
      byHidden[unit]! += sum;
    }
    for (let input = this.network.read('activeCount') - 1; input >= 0; input--) {
      const value = inputs[input]!;
      for (let at = 0, row = active[input]! * width; at < width; at++) gradient[row + at]! += value * byHidden[at]!;
    }
  }

  private step(steps: number): void {
    const { gradient, mean, square, average } = this;
    const { weights } = this.network;
    // The estimates of the moments start anew in each round, so the first steps are small.
    const rate = this.rate * Math.min(1, steps / 200) * Math.sqrt(1 - SMOOTHING ** steps);
    const averaging = Math.max(AVERAGING, 1 / steps);
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at]!;
      // The tiny terms keep an idle weight's moments from becoming subnormal numbers, which are slow.
      mean[at] = MOMENTUM * mean[at]! + (1 - MOMENTUM) * slope + 1e-20;
      square[at] = SMOOTHING * square[at]! + (1 - SMOOTHING) * slope * slope + 1e-20;
      weights[at]! -= (rate * mean[at]!) / (Math.sqrt(square[at]!) + 0.01);
      average[at]! += averaging * (weights[at]! - average[at]!);
      gradient[at] = 0;
    }
    for (let at = this.layers.risks; at < weights.length; at++) weights[at] = Math.max(0, Math.min(0.99, weights[at]!));
  }
}
