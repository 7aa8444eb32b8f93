/** The computer at one seat: what it remembers of the game, and how it chooses a move. */
import { isMated } from '../rules/endings.js';
import { bySide, Game, NAMES, UNKNOWN_CARDS, withSide } from '../rules/index.js';
import type { BySide, Card, DiceSetting, KnownCards, Move, Position, Side, Throw, Turn } from '../rules/index.js';
import { equalOdds, Observer, tellsOf } from './belief.js';
import { BOTH, DRAW, Evaluator, knowing, PUBLIC, VALUES } from './evaluator.js';
import type { Style } from './levels.js';
import { gaussian, type Random } from './random.js';
import { bestBy } from './search-node.js';
import { SearchTree } from './search-tree.js';
import { trainedNetwork } from './trained.js';

/**
 * With its hidden king captured it can only draw. It then adds this share of what a move seems worth to the opponent, so
 * that it still plays like someone who might win.
 */
const PRETENCE = 0.2;

export interface Seat {
  readonly dice: DiceSetting;
  readonly start: Position;
  readonly side: Side;
  readonly card: Card;
}

export interface Decision {
  /** What the throw allows; at least one. */
  readonly moves: readonly Move[];
  readonly throw: Throw | null;
  readonly random: Random;
  /** Polled during the search. Once it is true, the best move so far is played. */
  readonly timeIsUp?: () => boolean;
}

export class Computer {
  /** It is given no card, so it holds nothing that a spectator doesn't see. */
  game: Game<KnownCards>;
  private readonly observers: BySide<Observer>;

  constructor(private readonly seat: Seat) {
    const { dice, start } = seat;
    this.game = Game.start({ dice, position: start, cards: UNKNOWN_CARDS });
    this.observers = bySide((side) => new Observer(trainedNetwork(dice), start, side));
  }

  /** `shown` need hold a card only once a checkmate has shown it. */
  observe(turn: Turn, shown: KnownCards): void {
    const { position } = this.game;
    this.observers[position.turn].observe(position, turn);
    this.game = this.game.after(turn.move, shown);
  }

  choose(decision: Decision, style: Style): Move {
    const { moves, random, timeIsUp } = decision;
    const { dice, start, side, card } = this.seat;
    if (moves.length === 1) return moves[0]!;
    const odds = bySide((one) => (style.reads > 0 ? this.observers[one].odds : equalOdds(start, one)));
    const evaluator = new Evaluator(trainedNetwork(dice), withSide(UNKNOWN_CARDS, side, card), odds);
    const tree = new SearchTree(this.game, evaluator, moves);
    const { root, board } = tree;
    const own = knowing(board.turn);
    const candidates = [...moves.keys()];

    // Noise must not hide a checkmate that is the best move, or a weak level would never finish what it has won.
    const best = bestBy(candidates, (index) => root.lead(index, own));
    if (style.nodes === 0 && isMated(this.game.position.apply(moves[best]!))) return moves[best]!;

    const lapses = random() < style.lapses;
    if (lapses) for (const index of candidates) ignoreThreats(tree, index);
    const stake = stakeOf(tree, best);
    const leaks = style.secrecy > 0 ? this.leaksOf(tree, decision) : [];
    const bonus = candidates.map(
      (index) => stake * (style.noise * gaussian(random) - style.secrecy * (leaks[index] ?? 0)),
    );
    const pretence = this.game.position.piece(side, card) ? 0 : PRETENCE;
    const worth = (index: number) => root.lead(index, own) + pretence * root.lead(index, PUBLIC) + bonus[index]!;

    tree.search({ nodes: lapses ? 0 : style.nodes, guide: BOTH, random, candidates, worth, timeIsUp });
    return moves[bestBy(candidates, worth)]!;
  }

  /** For each move, by how much it raises the logarithm of an observer's odds on its card. */
  private leaksOf({ board, root, evaluator }: SearchTree, { moves, throw: thrown }: Decision): number[] {
    const tells = tellsOf(evaluator.network, board, { move: moves[0]!, throw: thrown });
    if (!tells) return [];
    const observer = this.observers[this.seat.side];
    const name = NAMES.indexOf(this.seat.card);
    const before = observer.odds[name]!;
    if (before === 0) return [];
    return moves.map((_, index) => Math.log(observer.oddsAfter(tells, root.moves[index]!)[name]! / before));
  }
}

/** The variance of the result after the best move, which is 1 in a level game with no draws. */
function stakeOf({ root }: SearchTree, best: number): number {
  return 1.02 - root.values[best * VALUES + DRAW]! - root.lead(best, BOTH) ** 2;
}

/** Values a move as if the opponent passed in reply. A check, and a move that ends the game, keep their values. */
function ignoreThreats({ root, board, evaluator }: SearchTree, index: number): void {
  if (root.children[index] !== undefined) return;
  const move = root.moves[index]!;
  const undo = board.make(move);
  const unpass = board.pass();
  evaluator.estimate(board, root.values, index * VALUES);
  board.unpass(unpass);
  board.unmake(move, undo);
}
