import { search } from '../../../shared/engine/think.js';
import { LEVELS, styleFor } from '../../../shared/engine/levels.js';
import { BOT_LEVELS } from '../../../shared/protocol/constants.js';
import { baseline } from './baseline.js';
import { expectimax } from './expectimax.js';

const level = (number, method) => (changes) => (request) =>
  method(request, styleFor({ ...LEVELS[number], ...changes }, request.tracker.dice, request.random));

const PLAYERS = {
  random:
    () =>
    ({ moves, random }) => ({ move: moves[Math.floor(random() * moves.length)] }),
  baseline:
    ({ plies }) =>
    (request) =>
      baseline(request, plies),
  ...Object.fromEntries(BOT_LEVELS.map((number) => [`level${number}`, level(number, search)])),
  expectimax: level(3, expectimax),
};

/** A player from its name and any changed numbers, as in `level3:nodes=5000:bluff=0`. */
export function player(description) {
  const [name, ...changes] = description.split(':');
  if (!Object.hasOwn(PLAYERS, name)) throw new Error(`the players are ${Object.keys(PLAYERS).join(', ')}, not ${name}`);
  const numbers = changes.map((change) => {
    const [key, value] = change.split('=');
    if (!value || Number.isNaN(Number(value))) throw new Error(`${change} should be like nodes=5000`);
    return [key, Number(value)];
  });
  return PLAYERS[name](Object.fromEntries(numbers));
}
