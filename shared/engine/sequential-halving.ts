import { inCheck, moveText, type Board } from '../rules/engine.js';
import { Scorer } from './scorer.js';
import { rootMoves, type SearchResult, type SearchRequest, type SearchOptions } from './search-request.js';
import { SearchTree } from './search-tree.js';

/** The number of candidates grows with the square root of the budget: ten at 2,500 nodes. */
const NODES_PER_WIDTH = 25;
/** The part of the budget that finding the candidates may take. */
const SCREENING_SHARE = 0.7;
/** A move outside the first `width` is still searched if its static value beats the best searched one by this much. */
const SCREENING_MARGIN = 0.15;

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
export function sequentialHalving(request: SearchRequest, options: SearchOptions): SearchResult {
  const { tracker, secret, random, timeIsUp } = request;
  const scorer = new Scorer(tracker, secret, options);
  const tree = new SearchTree(tracker.board, tracker.dice, scorer, random, options);
  let candidates = rootMoves(request, options, scorer).map((move) => ({
    ...move,
    checks: givesCheck(tracker.board, move.code),
    node: tree.addRoot(move.code),
    spent: 0,
  }));
  type Candidate = (typeof candidates)[number];
  const worth = ({ node, scale, offset }: Candidate): number => scale * tree.value(node) + offset;
  const keepBest = (count: number) => (candidates = candidates.sort((a, b) => worth(b) - worth(a)).slice(0, count));

  const searchOnce = (candidate: Candidate) => {
    const before = scorer.nodes;
    tree.simulate(candidate.node);
    candidate.spent += 1 + scorer.nodes - before;
  };

  // Screening: search the checks and the statically best moves once, and others that still look better than those.
  const width = Math.floor(Math.sqrt(options.nodes / NODES_PER_WIDTH));
  const ranked = keepBest(candidates.length);
  let bestValue = -Infinity;
  for (const [rank, candidate] of ranked.entries()) {
    if (ranked.length === 1 || scorer.nodes >= SCREENING_SHARE * options.nodes || timeIsUp?.()) break;
    if (rank >= width && !candidate.checks && worth(candidate) < bestValue + SCREENING_MARGIN) continue;
    searchOnce(candidate);
    bestValue = Math.max(bestValue, worth(candidate));
  }
  if (bestValue > -Infinity) candidates = ranked.filter(({ spent }) => spent > 0);
  keepBest(Math.max(1, width));

  let allowance = 0;
  while (candidates.length > 1) {
    const rounds = Math.ceil(Math.log2(candidates.length));
    const step = (options.nodes - scorer.nodes) / rounds / candidates.length;
    allowance += step;
    // Taking turns keeps the efforts equal even if time runs out.
    for (let busy = true; busy && scorer.nodes < options.nodes && !timeIsUp?.();) {
      busy = false;
      for (const candidate of candidates) {
        if (candidate.spent >= allowance || scorer.nodes >= options.nodes) continue;
        searchOnce(candidate);
        busy = true;
      }
    }
    keepBest(Math.ceil(candidates.length / 2));
  }
  const best = candidates[0]!;
  return { move: moveText(best.code), value: tree.value(best.node), nodes: scorer.nodes };
}
