import { search } from '../../shared/engine/think.js';
import type { SearchOptions, SearchRequest } from '../../shared/engine/search-request.js';
import { LEVELS, styleFor } from '../../shared/engine/levels.js';
import { BOT_LEVELS, type BotLevel } from '../../shared/protocol/constants.js';
import { baseline } from './baseline.js';
import { expectimax } from './expectimax.js';
import type { Player } from './play.js';

type Changes = Partial<Record<string, number>>;
type Method = (request: SearchRequest, options: SearchOptions) => ReturnType<Player>;

const level =
  (number: BotLevel, method: Method) =>
  (changes: Changes): Player =>
  (request) =>
    method(request, styleFor({ ...LEVELS[number], ...changes }, request.tracker.dice, request.random));

const PLAYERS: Record<string, (changes: Changes) => Player> = {
  random:
    () =>
    ({ moves, random }) => ({ move: moves[Math.floor(random() * moves.length)]! }),
  baseline:
    ({ plies }) =>
    (request) =>
      baseline(request, plies),
  ...Object.fromEntries(BOT_LEVELS.map((number) => [`level${number}`, level(number, search)])),
  expectimax: level(3, expectimax),
};

/** A player from its name and any changed numbers, as in `level3:nodes=5000:bluff=0`. */
export function player(description: string): Player {
  const [name = '', ...changes] = description.split(':');
  if (!Object.hasOwn(PLAYERS, name)) throw new Error(`the players are ${Object.keys(PLAYERS).join(', ')}, not ${name}`);
  const numbers = changes.map((change) => {
    const [key = '', value] = change.split('=');
    if (!value || Number.isNaN(Number(value))) throw new Error(`${change} should be like nodes=5000`);
    return [key, Number(value)] as const;
  });
  return PLAYERS[name]!(Object.fromEntries(numbers));
}
