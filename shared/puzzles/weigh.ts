/** The engine's verdict on each move of a problem. The miner and the page's explanations both use it, and so agree. */
import { evaluatorOf } from '../engine/analysis.js';
import { leadToScore } from '../engine/chances.js';
import { BOTH, type Evaluator } from '../engine/evaluator.js';
import { seeded } from '../engine/random.js';
import { SearchTree } from '../engine/search-tree.js';
import { ranked } from '../engine/throws.js';
import type { Move } from '../rules/index.js';
import { gameOf, type Problem } from './puzzle.js';

export interface Effort {
  /** The positions to search. */
  readonly nodes: number;
  readonly seed: number;
}

/** One look at each move. */
export const GLANCE: Effort = { nodes: 0, seed: 0 };
/** The search that finds a puzzle, and that explains it. */
export const QUICK: Effort = { nodes: 4000, seed: 0 };

export interface Weighed {
  readonly move: Move;
  /** The solver's expected score after it. */
  readonly score: number;
}

/** Knows the solver's card, and takes any of the other side's pieces for their hidden king, as the analysis board does. */
export const evaluatorFor = (problem: Problem): Evaluator => evaluatorOf({ steps: [], situations: [gameOf(problem)] });

/** Half the effort is shared equally, so that a move which only looks bad gets its chance. The rest goes to the best. */
export function searchProblem(
  problem: Problem,
  { nodes, seed }: Effort,
  evaluator = evaluatorFor(problem),
): SearchTree {
  const game = gameOf(problem);
  const tree = new SearchTree(game, evaluator, game.moves(problem.throw));
  const candidates = tree.root.places.filter((index) => tree.root.facesOf(index) !== 0);
  const random = seeded(seed);
  for (const index of candidates) {
    tree.search({ nodes: nodes / 2 / candidates.length, guide: BOTH, random, candidates: [index] });
  }
  tree.search({ nodes: nodes / 2, guide: BOTH, random, candidates });
  return tree;
}

/** The root's moves, the best first. */
export function movesOf(tree: SearchTree): Weighed[] {
  const { root } = tree;
  const places = root.places.filter((index) => root.facesOf(index) !== 0);
  return ranked(root, places, BOTH).map((index) => ({
    move: tree.moveAt(index),
    score: leadToScore(root.lead(index, BOTH)),
  }));
}

export const weigh = (problem: Problem, effort: Effort, evaluator?: Evaluator): Weighed[] =>
  movesOf(searchProblem(problem, effort, evaluator));
