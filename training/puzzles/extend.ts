/** A quiet move or a check is followed to its point: the likeliest reply, and then the solver's next decision. */
import { BOTH, PUBLIC } from '../../shared/engine/evaluator.js';
import { facesShown } from '../../shared/engine/odds.js';
import type { Random } from '../../shared/engine/random.js';
import { SearchTree } from '../../shared/engine/search-tree.js';
import { choicesOf } from '../../shared/engine/throws.js';
import { gameOf, positionOf, type Decision, type FollowUp } from '../../shared/puzzles/puzzle.js';
import { evaluatorFor, QUICK } from '../../shared/puzzles/weigh.js';
import { THROWS, type Turn } from '../../shared/rules/index.js';
import { findDecisions, isForcing } from './find.js';
import { prove, solve } from './prove.js';

const MAX_FOLLOW_UPS = 2;

/** The reply that the most throws lead to, with one of those throws. Null if the move has ended the game. */
function likeliestReply(decision: Decision, random: Random): Turn | null {
  const game = gameOf(decision).after(decision.accepted[0]!);
  if (!game.goesOn) return null;
  const tree = new SearchTree(game, evaluatorFor(decision));
  tree.search({ nodes: QUICK.nodes, guide: BOTH, random });
  const choices = choicesOf(tree.root, PUBLIC);
  const likeliest = choices.toSorted((a, b) => b.share - a.share)[0]!;
  const move = tree.moveAt(likeliest.index);
  if (!game.needsThrow) return { move, throw: null };
  const leadsTo = (shown: number) => choices.find(({ faces }) => faces & shown) ?? choices.at(-1);
  const throws = THROWS.filter((thrown) => leadsTo(facesShown(thrown)) === likeliest);
  return { move, throw: throws[Math.floor(random() * throws.length)]! };
}

export function followUpsOf(decision: Decision, random: Random, most = MAX_FOLLOW_UPS): FollowUp[] {
  const [move, another] = decision.accepted as [string, string?];
  const before = positionOf(decision);
  if (most === 0 || another || before.victim(move)) return [];
  const reply = likeliestReply(decision, random);
  if (!reply) return [];
  const moved = before.after(move);
  // After a capture the first move would look like a mistake, whatever its odds were.
  if (moved.victim(reply.move)) return [];
  const position = moved.after(reply.move);

  const [found] = findDecisions({ fen: position.fenWithNames, card: decision.card }, QUICK.nodes, random);
  const solved = found && solve(found);
  const next = solved && isForcing(position, solved.accepted[0]!) ? prove(solved, random) : null;
  return next ? [{ reply, throw: next.throw, accepted: next.accepted }, ...followUpsOf(next, random, most - 1)] : [];
}
