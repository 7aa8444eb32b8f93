import { moveText } from '../../../shared/rules/engine.js';
import type { Move } from '../../../shared/rules/index.js';
import { Judge, type Secret, type Temper } from './judge.js';
import type { Memory } from './memory.js';
import { wobble, type Random } from './random.js';
import { Tree, type Growth } from './tree.js';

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

/** About what opening one node costs. */
const LINE_COST = 60;

/** What is left of a lead after a move to a position that has stood never, once or twice before. */
const AFTER_REPEATING = [1, 0.85, 0];

/**
 * Sequential halving: the candidates get equal effort in each round, and the worse half then drops out. Each allowed
 * move is valued once, whatever the budget.
 */
export function search({ memory, secret, moves, random, timeIsUp }: Question, style: Style): Answer {
  const judge = new Judge(memory, secret, style);
  const tree = new Tree(memory.board, memory.dice, judge, random, style);
  let candidates = moves.map((move) => {
    const code = memory.encode(move);
    const share = AFTER_REPEATING[memory.timesSeenAfter(code)] ?? 0;
    return { code, share, node: tree.plant(code), error: style.noise * wobble(random), spent: 0 };
  });
  type Candidate = (typeof candidates)[number];
  const worth = ({ node, share, error }: Candidate): number => tree.value(node) * share + error;
  const keepBest = (count: number) => (candidates = candidates.sort((a, b) => worth(b) - worth(a)).slice(0, count));

  keepBest(Math.max(1, Math.floor(Math.sqrt((2.5 * style.nodes) / LINE_COST))));
  let allowance = 0;
  while (candidates.length > 1) {
    const rounds = Math.ceil(Math.log2(candidates.length));
    const step = (style.nodes - judge.nodes) / rounds / candidates.length;
    allowance += step;
    // Taking turns keeps the efforts equal even if time runs out.
    for (let busy = true; busy && judge.nodes < style.nodes && !timeIsUp?.();) {
      busy = false;
      for (const candidate of candidates) {
        if (candidate.spent >= allowance || judge.nodes >= style.nodes) continue;
        const before = judge.nodes;
        tree.grow(candidate.node);
        candidate.spent += 1 + judge.nodes - before;
        busy = true;
      }
    }
    keepBest(Math.ceil(candidates.length / 2));
  }
  const best = candidates[0]!;
  return { move: moveText(best.code), value: tree.value(best.node), nodes: judge.nodes };
}
