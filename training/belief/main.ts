/**
 * npm run engine:belief -- [--games 600] [--dice pieces] [PLAYER]...
 *
 * With no player, it fits the engine's belief and rewrites `shared/engine/weights/tells.ts`. With players, it measures on
 * each one's games against itself how well the belief is calibrated, and how much that player gives away.
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { TELLS } from '../../shared/engine/tells.js';
import { TELL_WEIGHTS } from '../../shared/engine/weights/tells.js';
import { DICE_SETTINGS, type DiceSetting } from '../../shared/rules/index.js';
import { gamesOf } from '../bot/games.js';
import { diceSetting, wholeNumber } from '../options.js';
import { margin, mean } from '../statistics.js';
import { fit, predict, sightingsOf, type Sighting } from './observer.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '600' }, dice: { type: 'string', default: 'pieces' } },
});
const count = wholeNumber('games', values.games);

/** From careful to careless. None uses the belief, so the games don't depend on the last fit. */
const TEACHERS = [0.01, 0.04, 0.1].map((noise) => `level2:noise=${noise}:nodes=0:lapses=0:secrecy=0:reads=0`);
const BINS = [0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7, 1];
const TURN = 60;

async function fitted(dice: DiceSetting): Promise<string> {
  const sets = TEACHERS.map((first, at) => gamesOf({ first, dice, seed: 100 + at, count: count / TEACHERS.length }));
  const weights = fit((await Promise.all(sets)).flat().flatMap(sightingsOf));
  return `  ${dice}: [${weights
    .slice(0, TELLS)
    .map((weight) => Number(weight.toFixed(3)))
    .join(', ')}],\n`;
}

function naming(weights: readonly number[], sightings: readonly Sighting[]): number[] {
  return sightings
    .filter(({ ply }) => ply === TURN)
    .map((sighting) => {
      const odds = predict(weights, sighting);
      return Number(odds.indexOf(Math.max(...odds)) === sighting.card);
    });
}

const percent = (hits: readonly number[]) => `${(100 * mean(hits)).toFixed(1)}% ± ${(100 * margin(hits)).toFixed(1)}`;

async function measure(first: string, dice: DiceSetting): Promise<void> {
  const games = (await gamesOf({ first, dice, seed: 203, count })).map(sightingsOf);
  const guesses = games
    .flat()
    .flatMap((one) =>
      predict(TELL_WEIGHTS[dice], one).map((odds, card) => ({ odds, right: Number(card === one.card) })),
    );
  console.log(`${first}\nbelief      guesses  predicted  real`);
  BINS.slice(1).forEach((high, at) => {
    const bin = guesses.filter(({ odds }) => odds > BINS[at]! && odds <= high);
    const figures = [mean(bin.map(({ odds }) => odds)), mean(bin.map(({ right }) => right))].map((one) =>
      one.toFixed(3),
    );
    console.log(`${`to ${high}`.padEnd(10)}${String(bin.length).padStart(9)}      ${figures.join('  ')}`);
  });
  console.log(`the belief names the card at turn ${TURN}: ${percent(naming(TELL_WEIGHTS[dice], games.flat()))}`);
  // Each half of the games is guessed by an observer that learned from the other half.
  const halves = [0, 1].map((half) => games.filter((_, at) => at % 2 === half).flat());
  const hits = halves.flatMap((half, at) => naming(fit(halves[1 - at]!), half));
  console.log(`an observer trained on this player names it: ${percent(hits)}`);
}

for (const name of positionals) await measure(name, diceSetting(values.dice));
if (positionals.length === 0) {
  const rows = (await Promise.all(DICE_SETTINGS.map(fitted))).join('');
  const head = '/** Written by `npm run engine:belief`. */\n// prettier-ignore\n';
  writeFileSync('shared/engine/weights/tells.ts', `${head}export const TELL_WEIGHTS = {\n${rows}};\n`);
}
