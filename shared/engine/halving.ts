import { inCheck, moveText, type Board } from '../rules/engine.js';
import { Judge } from './judge.js';
import { optionsOf, type Answer, type Question, type Style } from './question.js';
import { Tree } from './tree.js';

/** The number of candidates grows with the root of the budget: ten at 2,500 nodes. */
const NODES_PER_WIDTH = 25;
/** The part of the budget that finding the candidates may take. */
const SECOND_LOOKS = 0.7;
const DISAPPOINTMENT = 0.15;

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
export function halve(question: Question, style: Style): Answer {
  const { memory, secret, random, timeIsUp } = question;
  const judge = new Judge(memory, secret, style);
  const tree = new Tree(memory.board, memory.dice, judge, random, style);
  let candidates = optionsOf(question, style, judge).map((option) => ({
    ...option,
    checks: givesCheck(memory.board, option.code),
    node: tree.plant(option.code),
    spent: 0,
  }));
  type Candidate = (typeof candidates)[number];
  const worth = ({ node, scale, offset }: Candidate): number => scale * tree.value(node) + offset;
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
