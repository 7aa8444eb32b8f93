import type { BotLevel, View } from '../../shared/protocol/index.js';
import type { Side } from '../../shared/rules/index.js';
import { FITTED } from './engine/fitted.js';
import type { Random } from './engine/random.js';
import type { Style } from './engine/search.js';
import type { Weights } from './engine/weights.js';

export interface Level extends Style {
  /** How often it looks only at what it can take, and not at what can be taken from it. */
  readonly lapses: number;
  /** How long a reply takes when the clock allows. */
  readonly paceMs: number;
}

export const LEVELS: Readonly<Record<BotLevel, Level>> = {
  1: { nodes: 0, curiosity: 0.25, noise: 0.2, lapses: 0.35, guard: 1, bluff: 0, caution: 1, contempt: 0, paceMs: 700 },
  2: {
    nodes: 600,
    curiosity: 0.25,
    noise: 0.1,
    lapses: 0.05,
    guard: 2,
    bluff: 0.3,
    caution: 1,
    contempt: 0.4,
    paceMs: 800,
  },
  3: {
    nodes: 250_000,
    curiosity: 0.25,
    noise: 0.002,
    lapses: 0,
    guard: 2,
    bluff: 0.3,
    caution: 1,
    contempt: 0.6,
    paceMs: 1000,
  },
};

export function levelOf({ players }: View, side: Side): Level {
  const level = players[side]?.bot;
  if (!level) throw new RangeError(`the computer doesn't play ${side}`);
  return LEVELS[level];
}

const NOTHING = [0, 0] as const;

/** After its move the opponent is the side to move, so these are the terms for the opponent's threats. */
const HEEDLESS: Weights = { ...FITTED, attack: NOTHING, checkInHand: NOTHING, mateInHand: NOTHING };

/** How a level thinks about one move, with this share of its budget. */
export function styleFor(level: Level, random: Random, share = 1): Style {
  if (random() < level.lapses) return { ...level, nodes: 0, weights: HEEDLESS };
  return { ...level, nodes: Math.floor(share * level.nodes) };
}
