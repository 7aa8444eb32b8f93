import type { BotLevel, View } from '../protocol/index.js';
import type { DiceSetting, Side } from '../rules/index.js';

/** How the computer plays. `noise` and `secrecy` are leads in a level position, and shrink as the game is decided. */
export interface Style {
  /** The positions that it searches for a move, beyond one look at each. */
  readonly nodes: number;
  /** The standard deviation of the random error in each move's value. */
  readonly noise: number;
  /** The chance that on a move it ignores the opponent's threats. */
  readonly lapses: number;
  /** What it gives up to make its card less of a suspect, for each factor of e in the observer's odds. */
  readonly secrecy: number;
  /** 1 if it reads the opponent's moves for their card, and 0 if it takes every piece for as likely. */
  readonly reads: number;
}

export interface Level extends Readonly<Record<DiceSetting, Style>> {
  /** How long a reply takes when the clock allows. */
  readonly paceMs: number;
}

type Figures = Partial<Style>;

/** A level's figures with dice by piece, and those that differ in the other settings. */
function level(paceMs: number, figures: Figures, kinds: Figures = {}, off: Figures = {}): Level {
  const pieces = { nodes: 0, noise: 0, lapses: 0, secrecy: 0, reads: 0, ...figures };
  return { paceMs, pieces, kinds: { ...pieces, ...kinds }, off: { ...pieces, ...off } };
}

const WARY = { secrecy: 0.025, reads: 1 };

/** Each level's noise was fitted by matches, so that it keeps its strength. */
export const LEVELS: Readonly<Record<BotLevel, Level>> = {
  1: level(700, { lapses: 0.6, noise: 0.275 }, { noise: 0.3 }, { noise: 0.3 }),
  1.25: level(700, { lapses: 0.45, noise: 0.2 }, { noise: 0.22 }, { noise: 0.235 }),
  1.5: level(750, { lapses: 0.3, noise: 0.15 }, { noise: 0.16 }, { noise: 0.175 }),
  1.75: level(750, { lapses: 0.15, noise: 0.1 }, { noise: 0.125 }, { noise: 0.145 }),
  2: level(800, { noise: 0.06 }, { noise: 0.09 }, { noise: 0.055 }),
  2.5: level(900, { secrecy: 0.01, nodes: 300, noise: 0.03 }, { nodes: 0 }, { nodes: 500, noise: 0.02 }),
  2.75: level(900, { ...WARY, nodes: 1500, noise: 0.005 }, {}, { nodes: 5000 }),
  3: level(1000, { ...WARY, nodes: 400_000 }),
};

export function levelOf({ players }: Pick<View, 'players'>, side: Side): Level {
  const level = players[side]?.bot;
  if (!level) throw new RangeError(`the computer doesn't play ${side}`);
  return LEVELS[level];
}
