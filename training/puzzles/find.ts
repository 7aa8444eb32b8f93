/** The miner's first step: a quick look at a position, for a throw that leaves one clearly best move. */
import { BOTH } from '../../shared/engine/evaluator.js';
import type { Random } from '../../shared/engine/random.js';
import { SearchTree } from '../../shared/engine/search-tree.js';
import { THROWN_FACES } from '../../shared/engine/odds.js';
import type { Theme } from '../../shared/protocol/constants.js';
import { gameOf, type Decision, type Problem } from '../../shared/puzzles/puzzle.js';
import { matesIn } from '../../shared/puzzles/throws.js';
import { evaluatorFor, movesOf, type Weighed } from '../../shared/puzzles/weigh.js';
import { CARDS, opponent, PASS, THROWS, type Card, type Move, type Position } from '../../shared/rules/index.js';
import { acceptedOf, isWorthSolving, LEAST_SCORE, type Margins } from './soundness.js';

const PROMISING: Margins = { within: 0.02, beyond: 0.14 };
/** The themes that an attacked hidden king brings about. */
const AT_RISK: readonly Theme[] = ['rescue', 'bluff'];

/** Whether a move is one that a player looks at first. */
export const isForcing = (position: Position, move: Move): boolean =>
  position.victim(move) !== null || position.apply(move).inCheck;

/** Whether the side to move can mate a crowned piece, and has a piece that could be its captured hidden king. */
export const mayDrawByMate = (position: Position): boolean =>
  position.isCrowned(opponent(position.turn)) &&
  !position.isCrowned(position.turn) &&
  position.livingCards(position.turn).length < CARDS.length &&
  matesIn(position).length > 0;

/**
 * The cards to try a position with. A puzzle shows no earlier move, so any card fits. Beside the one that was held, the
 * themes that are still wanted may need a piece that is attacked, or one that has been captured.
 */
export function cardsToTry(position: Position, held: Card, wanted: readonly Theme[], random: Random): Card[] {
  const { turn } = position;
  const oneOf = (cards: readonly Card[]) => cards[Math.floor(random() * cards.length)] ?? held;
  const cards = new Set([held]);
  if (wanted.includes('drawing-mate') && mayDrawByMate(position)) {
    cards.add(oneOf(CARDS.filter((card) => !position.piece(turn, card))));
  }
  if (AT_RISK.some((theme) => wanted.includes(theme)) && !position.inCheck && !position.isCrowned(turn)) {
    const passed = position.apply(PASS);
    cards.add(oneOf(passed.moves().flatMap((move) => (passed.victim(move)?.name as Card | undefined) ?? [])));
  }
  return [...cards];
}

/**
 * A candidate for each move that some throw makes the clear best, the best move first. Its throw is one that also allows a tempting
 * wrong move, and that names several pieces. `nodes` are searched first, by which a deeper idea can show.
 */
export function findDecisions(start: Omit<Problem, 'throw'>, nodes: number, random: Random): Decision[] {
  const problem = { ...start, throw: null };
  const game = gameOf(problem);
  if (!game.goesOn) return [];
  const tree = new SearchTree(game, evaluatorFor(problem));
  tree.search({ nodes, guide: BOTH, random, candidates: tree.root.places });
  const moves = movesOf(tree).map((one) => ({ ...one, faces: tree.root.facesOf(tree.placeOf(one.move)) }));
  if (moves[0]!.score < LEAST_SCORE || moves[0]!.score - moves.at(-1)!.score < PROMISING.beyond) return [];

  const found = new Map<Move, { decision: Decision; appeal: number }>();
  let forcing: Set<Move> | undefined;
  const appealOf = (wrong: readonly Weighed[], joker: boolean) => {
    forcing ??= new Set(moves.flatMap(({ move }) => (isForcing(game.position, move) ? move : [])));
    const tempts = wrong.some(({ move }) => forcing!.has(move));
    const pieces = new Set(wrong.map(({ move }) => move.slice(0, 2))).size;
    return (tempts ? 2 : 0) + Math.min(pieces, 3) - (joker ? 2.1 : 0) + random() / 2;
  };
  for (const [index, thrown] of (game.needsThrow ? THROWS : [null]).entries()) {
    const allowed = thrown ? moves.filter(({ faces }) => faces & THROWN_FACES[index]!) : moves;
    const accepted = acceptedOf(allowed, PROMISING);
    if (!accepted || !isWorthSolving(allowed, accepted)) continue;
    const appeal = appealOf(allowed.slice(accepted.length), thrown?.includes('J') ?? false);
    if (appeal > (found.get(accepted[0]!)?.appeal ?? -Infinity))
      found.set(accepted[0]!, { decision: { ...start, throw: thrown, accepted }, appeal });
  }
  return moves.flatMap(({ move }) => found.get(move)?.decision ?? []);
}
