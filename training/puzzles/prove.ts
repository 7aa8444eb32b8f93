/** The miner's second step: other searches, on other seeds, must agree that a candidate is fair. */
import { equalOdds } from '../../shared/engine/belief.js';
import { Evaluator } from '../../shared/engine/evaluator.js';
import type { Random } from '../../shared/engine/random.js';
import { trainedNetwork } from '../../shared/engine/trained.js';
import { gameOf, type Decision, type Problem } from '../../shared/puzzles/puzzle.js';
import { QUICK, weigh } from '../../shared/puzzles/weigh.js';
import { bySide, Position } from '../../shared/rules/index.js';
import { acceptedOf, isWorthSolving, PROVEN, sameMoves, type Margins } from './soundness.js';

export const PROOF_NODES = 64_000;

const LIKELY: Margins = { within: PROVEN.within, beyond: PROVEN.beyond - 0.01 };

/** The problem's solution by the search that will explain it on the page, if that search finds it fair. */
export function solve(problem: Problem): Decision | null {
  const moves = weigh(problem, QUICK);
  const accepted = acceptedOf(moves, LIKELY);
  return accepted && isWorthSolving(moves, accepted) ? { ...problem, accepted } : null;
}

/** In a real game the other hidden king may have been captured. A player who reckons with that must find the same move. */
function holdsIfCardMayBeDead(decision: Decision): boolean {
  const odds = bySide((side) => equalOdds(Position.initial, side));
  const evaluator = new Evaluator(trainedNetwork('pieces'), gameOf(decision).cards, odds);
  return decision.accepted.includes(weigh(decision, QUICK, evaluator)[0]!.move);
}

/** The decision with its moves in the deep search's order, or null if that search disagrees. */
export function prove(decision: Decision, random: Random): Decision | null {
  if (!holdsIfCardMayBeDead(decision)) return null;
  const accepted = acceptedOf(
    weigh(decision, { nodes: PROOF_NODES, seed: 1 + Math.floor(random() * 2 ** 30) }),
    PROVEN,
  );
  return accepted && sameMoves(accepted, decision.accepted) ? { ...decision, accepted } : null;
}
