/** The value network: one hidden layer of rectified units, and a softmax over the mover's win, draw and loss. */
import { BOARD_INPUTS, CARD_INPUTS, type Features } from './features.js';

export const HIDDEN = 24;
export const INPUTS = BOARD_INPUTS + 2 * CARD_INPUTS;

/** The weights are one list: a row for each input, a row of biases, a row each for win and loss, and their two biases. */
export const BIAS_ROW = INPUTS * HIDDEN;
export const WIN_ROW = BIAS_ROW + HIDDEN;
export const LOSS_ROW = WIN_ROW + HIDDEN;
export const OUTPUT_BIASES = LOSS_ROW + HIDDEN;
export const WEIGHT_COUNT = OUTPUT_BIASES + 2;

/** Keeps an estimate short of certainty, so that a mate on the board is always worth more. */
const MAX_LOGIT = 5;

export class Network {
  /** The mover's chances in the last position. */
  win = 0;
  loss = 0;

  private readonly common = new Float64Array(HIDDEN);
  private readonly own = new Float64Array(HIDDEN);
  private readonly other = new Float64Array(HIDDEN);

  constructor(private readonly weights: Float64Array) {}

  /** Averages over which hidden kings live. A side whose own is dead can't win, and with both dead it is a draw. */
  predict({ board, cards, alive }: Features): void {
    const own = alive[0]!;
    const other = alive[1]!;
    this.win = this.loss = 0;
    this.project(board, 0, this.common);
    this.project(cards[0], BOARD_INPUTS, this.own);
    this.project(cards[1], BOARD_INPUTS + CARD_INPUTS, this.other);
    this.addCase(own * other, 1, 1);
    this.addCase(own * (1 - other), 1, 0);
    this.addCase((1 - own) * other, 0, 1);
  }

  private project(inputs: Float64Array, firstRow: number, sums: Float64Array): void {
    const { weights } = this;
    sums.fill(0);
    for (let at = 0; at < inputs.length; at++) {
      const input = inputs[at]!;
      if (input === 0) continue;
      const row = (firstRow + at) * HIDDEN;
      for (let unit = 0; unit < HIDDEN; unit++) sums[unit]! += input * weights[row + unit]!;
    }
  }

  private addCase(share: number, ownLives: number, otherLives: number): void {
    if (share === 0) return;
    const { weights, common, own, other } = this;
    let winLogit = weights[OUTPUT_BIASES]!;
    let lossLogit = weights[OUTPUT_BIASES + 1]!;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const sum = weights[BIAS_ROW + unit]! + common[unit]! + ownLives * own[unit]! + otherLives * other[unit]!;
      if (sum <= 0) continue;
      winLogit += sum * weights[WIN_ROW + unit]!;
      lossLogit += sum * weights[LOSS_ROW + unit]!;
    }
    const win = ownLives * Math.exp(Math.min(MAX_LOGIT, winLogit));
    const loss = otherLives * Math.exp(Math.min(MAX_LOGIT, lossLogit));
    this.win += (share * win) / (1 + win + loss);
    this.loss += (share * loss) / (1 + win + loss);
  }
}
