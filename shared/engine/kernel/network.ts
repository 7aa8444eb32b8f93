/** The network: two hidden layers of rectified units. The outputs also read the first layer's sums directly. */
import { ACTIVE, activeCount, INPUTS, VALUES } from './inputs';

export const WIDTH = 32;
/** Six are used. */
export const OUTPUT_WIDTH = 8;

/** The weights are one list, with a row for each thing that feeds a layer. The second layer's last row is its biases. */
export const SECOND_LAYER = INPUTS * WIDTH;
export const OUTPUT_LAYER = SECOND_LAYER + (WIDTH + 1) * WIDTH;
export const RISK_WEIGHTS = OUTPUT_LAYER + 2 * WIDTH * OUTPUT_WIDTH;
export const WEIGHT_COUNT = RISK_WEIGHTS + 6 * WIDTH;
export const WEIGHTS = changetype<StaticArray<f32>>(memory.data(WEIGHT_COUNT * 4, 64));

/** The first layer's sums, and then the second layer's rectified units. */
export const HIDDEN = changetype<StaticArray<f32>>(memory.data(2 * WIDTH * 4, 16));
/** As odds. */
export const OUTPUTS = changetype<StaticArray<f32>>(memory.data(OUTPUT_WIDTH * 4, 16));

/** The first layer's units that are above 0, and their values. */
const UNITS = changetype<StaticArray<i32>>(memory.data((WIDTH + 1) * 4));
const UNIT_VALUES = changetype<StaticArray<f32>>(memory.data((WIDTH + 1) * 4));

/** Adds up rows of weights, each times its value. It is unrolled so that all the sums stay in registers. */
function sumRows(first: i32, rows: StaticArray<i32>, values: StaticArray<f32>, count: i32, sums: usize): void {
  let a = f32x4.splat(0);
  let b = f32x4.splat(0);
  let c = f32x4.splat(0);
  let d = f32x4.splat(0);
  let e = f32x4.splat(0);
  let f = f32x4.splat(0);
  let g = f32x4.splat(0);
  let h = f32x4.splat(0);
  for (let at = 0; at < count; at++) {
    const row = changetype<usize>(WEIGHTS) + (first + rows[at] * WIDTH) * 4;
    const value = f32x4.splat(values[at]);
    a = f32x4.add(a, f32x4.mul(value, v128.load(row, 0)));
    b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
    c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
    d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
    e = f32x4.add(e, f32x4.mul(value, v128.load(row, 64)));
    f = f32x4.add(f, f32x4.mul(value, v128.load(row, 80)));
    g = f32x4.add(g, f32x4.mul(value, v128.load(row, 96)));
    h = f32x4.add(h, f32x4.mul(value, v128.load(row, 112)));
  }
  v128.store(sums, a, 0);
  v128.store(sums, b, 16);
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
  v128.store(sums, e, 64);
  v128.store(sums, f, 80);
  v128.store(sums, g, 96);
  v128.store(sums, h, 112);
}

/** Keeps an estimate short of certainty, so that a mate on the board is always worth more. */
const MAX_LOGIT: f32 = 7;

/** Close to e to the x: a short series for a 32nd of x, squared five times. */
function exponential(logits: v128): v128 {
  const one = f32x4.splat(1);
  const bounded = f32x4.pmax(f32x4.pmin(logits, f32x4.splat(MAX_LOGIT)), f32x4.splat(-16));
  const x = f32x4.mul(bounded, f32x4.splat(1.0 / 32));
  let power = f32x4.add(one, f32x4.mul(x, f32x4.add(one, f32x4.mul(x, f32x4.splat(0.5)))));
  for (let times = 0; times < 5; times++) power = f32x4.mul(power, power);
  return power;
}

export function propagate(): void {
  const first = changetype<usize>(HIDDEN);
  const second = first + WIDTH * 4;
  sumRows(0, ACTIVE, VALUES, activeCount, first);

  let count = 0;
  for (let unit = 0; unit < WIDTH; unit++) {
    UNITS[count] = unit;
    UNIT_VALUES[count] = HIDDEN[unit];
    count += i32(HIDDEN[unit] > 0);
  }
  UNITS[count] = WIDTH;
  UNIT_VALUES[count] = 1;
  sumRows(SECOND_LAYER, UNITS, UNIT_VALUES, count + 1, second);
  for (let at = second; at < second + WIDTH * 4; at += 16) v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));

  let low = f32x4.splat(0);
  let high = f32x4.splat(0);
  for (let unit = 0; unit < 2 * WIDTH; unit++) {
    const row = changetype<usize>(WEIGHTS) + (OUTPUT_LAYER + unit * OUTPUT_WIDTH) * 4;
    const value = f32x4.splat(HIDDEN[unit]);
    low = f32x4.add(low, f32x4.mul(value, v128.load(row)));
    high = f32x4.add(high, f32x4.mul(value, v128.load(row, 16)));
  }
  v128.store(changetype<usize>(OUTPUTS), exponential(low));
  v128.store(changetype<usize>(OUTPUTS), exponential(high), 16);
}
