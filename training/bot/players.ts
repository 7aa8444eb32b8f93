/** The players of a match, by the names that the command line gives them. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Computer } from '../../shared/engine/computer.js';
import { pickCard, think } from '../../shared/engine/index.js';
import type * as Engine from '../../shared/engine/index.js';
import { LEVELS, type Style } from '../../shared/engine/levels.js';
import { BOT_LEVELS, type BotLevel } from '../../shared/protocol/constants.js';
import type { View } from '../../shared/protocol/index.js';
import { UNKNOWN_CARDS, withSide, type Turn } from '../../shared/rules/index.js';
import type { Player } from './play.js';

const timer = (ms: number | undefined) => {
  const end = performance.now() + (ms ?? 0);
  return ms === undefined ? undefined : () => performance.now() >= end;
};

/** It remembers the game between moves, which is quicker than `think`. */
const remembering = (level: BotLevel, changes: Partial<Style>): Player => ({
  sit(seat) {
    const computer = new Computer(seat);
    const style = { ...LEVELS[level][seat.dice], ...changes };
    return {
      observe: (turn, shown) => computer.observe(turn, shown),
      choose: (decision) => computer.choose(decision, style),
    };
  },
});

/** It goes through the public `think`, so it may be another release's, and its time includes reading the game's log. */
const thinking = (engine: Pick<typeof Engine, 'think' | 'pickCard'>, level: BotLevel, ms?: number): Player => ({
  pickCard: engine.pickCard,
  sit({ dice, start, side, card }) {
    const turns: Turn[] = [];
    let cards = withSide(UNKNOWN_CARDS, side, card);
    let id = '';
    return {
      observe(turn, shown) {
        turns.push(turn);
        cards = withSide(shown, side, card);
      },
      choose({ moves, throw: thrown, random }) {
        id ||= String(random());
        const view = {
          id,
          dice,
          start: start.fenWithNames,
          you: side,
          cards,
          moves,
          throw: thrown,
          log: { from: 0, turns },
        };
        return engine.think(view as unknown as View, { seed: random() * 2 ** 32, level, timeIsUp: timer(ms) });
      },
    };
  },
});

const randomMover: Player = {
  sit: () => ({
    observe: () => undefined,
    choose: ({ moves, random }) => moves[Math.floor(random() * moves.length)]!,
  }),
};

/**
 * `random`, or a level with any changed numbers, as in `level3:nodes=5000:secrecy=0`. `level3:ms=40` limits its time
 * for a move, and `level3@FOLDER` is that level of the build in another folder.
 */
export async function player(description: string): Promise<Player> {
  if (description === 'random') return randomMover;
  const [own = '', folder] = description.split('@');
  const [name, ...changes] = own.split(':');
  const level = BOT_LEVELS.find((number) => `level${number}` === name);
  if (!level) throw new Error(`a player is random, or level and one of ${BOT_LEVELS.join(', ')}; not ${name}`);
  const { ms, ...numbers } = Object.fromEntries(
    changes.map((change) => {
      const [key = '', value] = change.split('=');
      if (key !== 'ms' && !(key in LEVELS[level].pieces)) throw new Error(`a level has no figure called ${key}`);
      if (!value || Number.isNaN(Number(value))) throw new Error(`${change} should be like nodes=5000`);
      return [key, Number(value)] as const;
    }),
  );
  if (!folder && ms === undefined) return remembering(level, numbers);
  if (Object.keys(numbers).length > 0) throw new Error(`${description}: only ms goes with a folder or a time limit`);
  if (!folder) return thinking({ think, pickCard }, level, ms);
  const module = pathToFileURL(resolve(folder, 'dist/shared/engine/index.js')).href;
  return thinking((await import(module)) as typeof Engine, level, ms);
}
