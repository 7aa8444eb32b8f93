/**
 * npm run engine:cards -- [--games 4000] [--dice pieces] [PLAYER]
 *
 * The score of each kind of card, in a player's games against itself.
 */
import { parseArgs } from 'node:util';
import { diceSetting, wholeNumber } from '../options.js';
import { margin, mean } from '../statistics.js';
import { playGame } from './play.js';
import { player } from './players.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '4000' }, dice: { type: 'string', default: 'pieces' } },
});
const one = await player(positionals[0] ?? 'level3:nodes=0');
const dice = diceSetting(values.dice);
const results = Array.from({ length: wholeNumber('games', values.games) }, (_, at) => {
  const { cards, score } = playGame({ white: one, black: one }, 204_000_000 + at, { dice });
  return [
    { card: cards.white, score },
    { card: cards.black, score: 1 - score },
  ];
}).flat();

for (const group of ['Pa Ph', 'Pb Pg', 'Pc Pf', 'Pd Pe', 'Nb Ng', 'Bc Bf', 'Ra Rh', 'Qd']) {
  const scores = results.filter(({ card }) => group.includes(card)).map(({ score }) => score);
  console.log(`${group.padEnd(6)}${(100 * mean(scores)).toFixed(1)}% ± ${(100 * margin(scores)).toFixed(1)}`);
}
