import type { BotLevel, View } from '../protocol/index.js';
import type { DiceSetting, Side } from '../rules/index.js';
import { FITTED } from './fitted.js';
import type { Random } from './random.js';
import type { SearchOptions } from './search-request.js';
import type { Weights } from './weights.js';

export interface Level extends SearchOptions {
  /** With every piece free to move, seeing as far takes more. */
  readonly nodesWithoutDice?: number;
  /** The chance that on a move it ignores the opponent's threats. */
  readonly lapses: number;
  /** How long a reply takes when the clock allows. */
  readonly paceMs: number;
}

const CAREFUL = { curiosity: 0.25, guard: 2, bluff: 0.3, caution: 1 };

export const LEVELS: Readonly<Record<BotLevel, Level>> = {
  1: { ...CAREFUL, nodes: 0, noise: 0.35, lapses: 0.6, guard: 1, bluff: 0, contempt: 0, paceMs: 700 },
  1.25: { ...CAREFUL, nodes: 0, noise: 0.27, lapses: 0.44, guard: 1.25, bluff: 0, contempt: 0.1, paceMs: 700 },
  1.5: { ...CAREFUL, nodes: 0, noise: 0.2, lapses: 0.29, guard: 1.5, bluff: 0.15, contempt: 0.2, paceMs: 750 },
  1.75: { ...CAREFUL, nodes: 0, noise: 0.13, lapses: 0.15, contempt: 0.3, paceMs: 750 },
  2: { ...CAREFUL, nodes: 600, nodesWithoutDice: 5000, noise: 0.1, lapses: 0.05, contempt: 0.4, paceMs: 800 },
  2.5: { ...CAREFUL, nodes: 2500, nodesWithoutDice: 20_000, noise: 0.02, lapses: 0, contempt: 0.5, paceMs: 900 },
  3: { ...CAREFUL, nodes: 250_000, noise: 0.002, lapses: 0, contempt: 0.6, paceMs: 1000 },
};

export function levelOf({ players }: Pick<View, 'players'>, side: Side): Level {
  const level = players[side]?.bot;
  if (!level) throw new RangeError(`the computer doesn't play ${side}`);
  return LEVELS[level];
}

const NOTHING = [0, 0] as const;

/** After its move the opponent is the side to move, so these are the terms for the opponent's threats. */
const IGNORING_THREATS: Weights = { ...FITTED, attack: NOTHING, checkInHand: NOTHING, mateInHand: NOTHING };

/** A level's search options for one move, with this share of its budget. */
export function styleFor(level: Level, dice: DiceSetting, random: Random, share = 1): SearchOptions {
  if (random() < level.lapses) return { ...level, nodes: 0, weights: IGNORING_THREATS };
  const nodes = dice === 'off' ? (level.nodesWithoutDice ?? level.nodes) : level.nodes;
  return { ...level, nodes: Math.floor(share * nodes) };
}
