import { moveText } from '../rules/engine.js';
import { AlphaBeta } from './alpha-beta.js';
import { FITTED } from './fitted.js';
import { Scorer } from './scorer.js';
import { rootMoves, type SearchResult, type SearchRequest, type SearchOptions } from './search-request.js';
import type { Weights } from './weights.js';

const MAX_DEPTH = 12;

/** Without luck a lead is kept more surely, and threats are played out rather than estimated. Estimated, not fitted. */
const WITHOUT_DICE: Weights = {
  ...FITTED,
  pawn: [0.5, 0.8],
  knight: [1.4, 1.4],
  bishop: [1.3, 1.4],
  rook: [1.8, 2],
  queen: [3.2, 3.4],
  crownedPawn: [-5, -4],
  crownedKnight: [-5, -4],
  crownedBishop: [-5, -4],
  crownedRook: [-5, -4],
  crownedQueen: [-3.5, -3.5],
  attack: [0, 0],
  rescue: [0, 0],
  menace: [-0.05, -0.05],
};

/** Those weights are about twice the fitted ones, so the hidden king's worth is scaled to match. */
const GUARD_SCALE = 2;

/** Runs alpha-beta one ply deeper each round, the best move first. The first round ignores the budget. */
export function iterativeDeepening(request: SearchRequest, options: SearchOptions): SearchResult {
  const { tracker, secret, timeIsUp } = request;
  const scorer = new Scorer(tracker, secret, { weights: WITHOUT_DICE, ...options, guard: GUARD_SCALE * options.guard });
  const moves = rootMoves(request, options, scorer).map((move) => ({ ...move, value: 0 }));
  let depth = 1;
  const mustStop = () => depth > 1 && (scorer.nodes >= options.nodes || Boolean(timeIsUp?.()));
  const alphaBeta = new AlphaBeta(tracker, scorer, mustStop);

  for (; depth <= MAX_DEPTH && !mustStop(); depth++) {
    let bestValue = -Infinity;
    for (const move of [...moves]) {
      const { code, scale, offset } = move;
      const value = scale === 0 ? 0 : alphaBeta.after(code, depth, (bestValue - offset) / scale);
      if (alphaBeta.stopped) break;
      if (scale * value + offset <= bestValue + 1e-9) continue;
      bestValue = scale * value + offset;
      move.value = value;
      moves.unshift(...moves.splice(moves.indexOf(move), 1));
    }
    if (moves.length === 1) break;
  }
  const best = moves[0]!;
  return { move: moveText(best.code), value: best.value, nodes: scorer.nodes };
}
