/** Fits an observer's weights: a multinomial logistic regression of the card on the tells of the moves so far. */
import { softmax, tellsOf } from '../../shared/engine/belief.js';
import { TELLS } from '../../shared/engine/tells.js';
import { trainedNetwork } from '../../shared/engine/trained.js';
import { CARDS, NAMES, replay, SIDES } from '../../shared/rules/index.js';
import type { FinishedGame } from '../bot/play.js';

/** After the tells, a card has an input for its kind, by which an observer learns which cards a player prefers. */
const KINDS = 'PNBRQ';
const INPUTS = TELLS + KINDS.length;

/** One side at one moment of a game. */
export interface Sighting {
  readonly ply: number;
  /** Each card's inputs, and the place of the real card among them. */
  readonly inputs: readonly (readonly number[])[];
  readonly card: number;
}

/** Each side that is still uncrowned, after every 20th turn. */
export function sightingsOf({ dice, cards, turns }: FinishedGame): Sighting[] {
  const blank = (name: string) => Array.from({ length: INPUTS }, (_, at) => Number(KINDS[at - TELLS] === name[0]));
  const sums = { white: NAMES.map(blank), black: NAMES.map(blank) };
  return replay(turns, cards).flatMap((step, index) => {
    const board = step.before.toBoard();
    const own = sums[step.before.turn];
    const add = (name: number, tell: number, value: number) => (own[name]![tell]! += value);
    tellsOf(trainedNetwork(dice), board, step)?.read(board.encode(step.move), add);
    const ply = index + 1;
    return SIDES.filter((side) => ply % 20 === 0 && !step.after.isCrowned(side)).map((side) => ({
      ply,
      inputs: CARDS.map((card) => [...sums[side][NAMES.indexOf(card)]!]),
      card: CARDS.indexOf(cards[side]),
    }));
  });
}

export const predict = (weights: readonly number[], { inputs }: Sighting): number[] =>
  softmax(inputs.map((row) => weights.reduce((sum, weight, at) => sum + weight * row[at]!, 0)));

const STEPS = 60;
/** Keeps the weight of a rare tell small. */
const RIDGE = 5;

/** By Rprop: each weight's step grows while its gradient keeps its sign, and is halved when that turns. */
export function fit(sightings: readonly Sighting[]): number[] {
  const weights = new Array<number>(INPUTS).fill(0);
  const steps = weights.map(() => 0.05);
  let last = weights.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => RIDGE * weight);
    for (const sighting of sightings) {
      predict(weights, sighting).forEach((odds, card) => {
        const error = odds - Number(card === sighting.card);
        sighting.inputs[card]!.forEach((input, at) => (gradient[at]! += error * input));
      });
    }
    gradient.forEach((slope, at) => {
      steps[at]! *= slope * last[at]! < 0 ? 0.5 : 1.2;
      weights[at]! -= Math.sign(slope) * steps[at]!;
    });
    last = gradient;
  }
  return weights;
}
