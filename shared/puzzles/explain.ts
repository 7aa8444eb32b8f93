/** Why a move solves a puzzle or doesn't: what it is worth, what refutes it, and how play is likely to go on. */
import { required } from '../common/required.js';
import { BOTH, knowing, PUBLIC, type Evaluator } from '../engine/evaluator.js';
import type { Situation } from '../engine/line.js';
import { seeded } from '../engine/random.js';
import { reasonFor, type Reason } from '../engine/reasons.js';
import { SearchTree } from '../engine/search-tree.js';
import { choicesOf, ranked } from '../engine/throws.js';
import { isMated, PASS, type Move, type Square } from '../rules/index.js';
import { gameOf, type Decision } from './puzzle.js';
import { ALL_THROWS, throwsFor, throwsToCapture } from './throws.js';
import { movesOf, QUICK, searchProblem } from './weigh.js';

/** A turn of a line. `throws` is how many of the 216 lead to it, or null where no throw is made. */
export interface LikelyTurn {
  readonly move: Move;
  readonly throws: number | null;
}

export type Refutation =
  | Extract<Reason, { readonly throws: number | null }>
  /** The hidden king can be captured, which costs far more than the piece. */
  | { readonly type: 'exposes'; readonly square: Square; readonly throws: number | null }
  /** Nothing goes wrong at once. What the move missed is not said, as that would be the answer. */
  | { readonly type: 'weaker' };

export interface Explanation {
  /** The solver's expected score after the move. */
  readonly score: number;
  /** After a wrong move, that of the solution; after a right one, that of the best move that is not accepted. */
  readonly otherScore: number;
  readonly refutation: Refutation | null;
  /** The reply that refutes the move, or else the likeliest reply and the solver's best move after it. */
  readonly line: readonly LikelyTurn[];
}

function searched(situation: Situation, evaluator: Evaluator): SearchTree {
  const tree = new SearchTree(situation, evaluator);
  tree.search({ nodes: QUICK.nodes, guide: BOTH, random: seeded(QUICK.seed) });
  return tree;
}

/** The other side's reply that the most throws lead to, and then the solver's best move. */
function likelyLine(after: Situation, evaluator: Evaluator): LikelyTurn[] {
  if (!after.goesOn) return [];
  const replies = searched(after, evaluator);
  const { index, share } = required(choicesOf(replies.root, PUBLIC).toSorted((a, b) => b.share - a.share)[0]);
  const reply = { move: replies.moveAt(index), throws: after.needsThrow ? Math.round(share * ALL_THROWS) : null };
  const next = after.after(reply.move);
  if (!next.goesOn) return [reply];
  const move = required(movesOf(searched(next, evaluator))[0]).move;
  return [reply, { move, throws: next.needsThrow ? throwsFor(next.position, [move], next.dice) : null }];
}

function refutingReply(refutation: Refutation, after: Situation, evaluator: Evaluator): LikelyTurn[] {
  if (refutation.type === 'weaker') return likelyLine(after, evaluator).slice(0, 1);
  const { throws } = refutation;
  if (refutation.type === 'allows') return [{ move: refutation.reply, throws }];
  const { position } = after;
  const refutes = (move: Move) =>
    'square' in refutation ? position.victim(move)?.square === refutation.square : isMated(position.apply(move));
  const tree = new SearchTree(after, evaluator);
  const moves = ranked(tree.root, tree.root.places, PUBLIC).map((index) => tree.moveAt(index));
  return [{ move: required(moves.find((move) => move !== PASS && refutes(move))), throws }];
}

export function explain(decision: Decision, move: Move): Explanation {
  const game = gameOf(decision);
  const tree = searchProblem(decision, QUICK);
  const { root, evaluator } = tree;
  const moves = movesOf(tree);
  const right = decision.accepted.includes(move);
  const { score } = required(moves.find((one) => one.move === move));
  const other = required(moves.find((one) => decision.accepted.includes(one.move) !== right));
  const after = game.after(move);
  if (right) return { score, otherScore: other.score, refutation: null, line: likelyLine(after, evaluator) };

  const own = knowing(tree.board.turn);
  const [place, bestPlace] = [tree.placeOf(move), tree.placeOf(other.move)];
  const lossIn = (view: number) => (root.lead(bestPlace, view) - root.lead(place, view)) / 2;
  const king = after.position.piece(game.position.turn, decision.card);
  const risk = king && !king.crowned && after.goesOn ? throwsToCapture(after.position, king.square, game.dice) : 0;
  const mistake = { before: game.position, after, move, best: other.move, loss: lossIn(own), own };
  const reason = reasonFor({ ...mistake, bestLead: root.lead(bestPlace, own) }, evaluator, QUICK.nodes);
  const refutation: Refutation =
    king && risk > 0 && lossIn(PUBLIC) < lossIn(own) / 2
      ? { type: 'exposes', square: king.square, throws: after.needsThrow ? risk : null }
      : 'throws' in reason
        ? reason
        : { type: 'weaker' };
  return { score, otherScore: other.score, refutation, line: refutingReply(refutation, after, evaluator) };
}
