import { inCheck, moveText, type Board } from '../../../shared/rules/engine.js';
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

/** The number of candidates grows with the root of the budget: ten at 2,500 nodes. */
const NODES_PER_WIDTH = 25;
/** The part of the budget that finding the candidates may take. */
const SECOND_LOOKS = 0.7;
const DISAPPOINTMENT = 0.15;

/** What is left of a lead after a move to a position that has stood never, once or twice before. */
const AFTER_REPEATING = [1, 0.85, 0];

function givesCheck(board: Board, move: number): boolean {
  const undo = board.make(move);
  const check = inCheck(board);
  board.unmake(move, undo);
  return check;
}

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
    return {
      code,
      share,
      checks: givesCheck(memory.board, code),
      node: tree.plant(code),
      error: style.noise * wobble(random),
      spent: 0,
    };
  });
  type Candidate = (typeof candidates)[number];
  const worth = ({ node, share, error }: Candidate): number =>
    judge.drawn + (tree.value(node) - judge.drawn) * share + error;
  const keepBest = (count: number) => (candidates = candidates.sort((a, b) => worth(b) - worth(a)).slice(0, count));

  const tryOut = (candidate: Candidate) => {
    const before = judge.nodes;
    tree.grow(candidate.node);
    candidate.spent += 1 + judge.nodes - before;
  };

  // The best-looking moves and the checks get a second look, and so do the rest for as long as those disappoint.
  const width = Math.floor(Math.sqrt(style.nodes / NODES_PER_WIDTH));
  const looks = keepBest(candidates.length);
  let bar = -Infinity;
  for (const [rank, candidate] of looks.entries()) {
    if (looks.length === 1 || judge.nodes >= SECOND_LOOKS * style.nodes || timeIsUp?.()) break;
    if (rank >= width && !candidate.checks && worth(candidate) < bar + DISAPPOINTMENT) continue;
    tryOut(candidate);
    bar = Math.max(bar, worth(candidate));
  }
  if (bar > -Infinity) candidates = looks.filter(({ spent }) => spent > 0);
  keepBest(Math.max(1, width));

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
        tryOut(candidate);
        busy = true;
      }
    }
    keepBest(Math.ceil(candidates.length / 2));
  }
  const best = candidates[0]!;
  return { move: moveText(best.code), value: tree.value(best.node), nodes: judge.nodes };
}
