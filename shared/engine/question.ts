import type { Move } from '../rules/index.js';
import type { Judge, Secret, Temper } from './judge.js';
import type { Memory } from './memory.js';
import { wobble, type Random } from './random.js';
import type { Growth } from './tree.js';

export interface Style extends Temper, Growth {
  /** The spread of its misjudgement of each move, in log-odds. */
  readonly noise: number;
}

export interface Question {
  readonly memory: Memory;
  readonly secret: Secret;
  /** What the throw allows; at least one. */
  readonly moves: readonly Move[];
  readonly random: Random;
  /** Asked between lines; once true, the best move so far is played. */
  readonly timeIsUp?: () => boolean;
}

export interface Answer {
  readonly move: Move;
  readonly value: number;
  readonly nodes: number;
}

/** What is left of a lead after a move to a position that has stood never, once or twice before. */
const AFTER_REPEATING = [1, 0.85, 0];

/** An allowed move, and what the computer makes of its searched value: `scale * value + offset`. */
export interface Option {
  readonly code: number;
  readonly scale: number;
  readonly offset: number;
}

export const optionsOf = ({ memory, moves, random }: Question, { noise }: Style, { drawn }: Judge): Option[] =>
  moves.map((move) => {
    const code = memory.encode(move);
    const scale = AFTER_REPEATING[memory.timesSeenAfter(code)] ?? 0;
    return { code, scale, offset: (1 - scale) * drawn + noise * wobble(random) };
  });
