/** The games that the network learns from, and those in which it must beat its last self. */
import { pickCard } from '../../shared/engine/cards.js';
import { BOTH, DRAW, Evaluator, knowing, VALUES } from '../../shared/engine/evaluator.js';
import type { Network } from '../../shared/engine/network.js';
import { facesShown } from '../../shared/engine/odds.js';
import { gaussian, seeded, type Random } from '../../shared/engine/random.js';
import { bestBy, volatility, type SearchNode } from '../../shared/engine/search-node.js';
import { DISCOUNT, SearchTree } from '../../shared/engine/search-tree.js';
import { WHITE, type Board } from '../../shared/rules/engine.js';
import { bySide, CARDS, Game, NAMES, PASS, SIDES, THROWS, type BySide } from '../../shared/rules/index.js';
import { whiteScore } from '../bot/play.js';

/** A position, and the chances that its side to move should be given. */
export interface Sample {
  readonly board: Board;
  /** The places in `NAMES` of the mover's card and the other's. */
  readonly own: number;
  readonly other: number;
  readonly win: number;
  readonly loss: number;
}

export interface PlayOptions {
  /** TD(λ): how much of what happens later counts towards a position's target. */
  readonly lambda: number;
}

const EQUAL_ODDS = bySide(() => NAMES.map((name) => (name === 'Ke' ? 0 : 1 / CARDS.length)));

/** The search values bad moves too, so the games need some. Without dice nothing else varies them. */
const RANDOM_MOVES = { pieces: 0.02, kinds: 0.03, off: 0.06 };
const RANDOM_OPENING_PLIES = 4;
const NOISE = 0.01;

const pick = <T>(list: readonly T[], random: Random): T => list[Math.floor(random() * list.length)]!;

const newGame = ({ dice }: Network, random: Random) => Game.start({ dice, cards: bySide(() => pickCard(random)) });

/** The places of the moves that a throw allows, or else that of the pass. */
function allowedBy(thrown: number, node: SearchNode): number[] {
  const allowed = node.places.filter((index) => node.facesOf(index) & thrown);
  return allowed.length > 0 ? allowed : node.places.slice(-1);
}

const bestOf = ({ root, board }: SearchTree, allowed: readonly number[], noise: () => number): number =>
  bestBy(allowed, (index) => {
    const lead = root.lead(index, knowing(board.turn));
    return lead + noise() * volatility(lead);
  });

/** With both hidden kings dead, nothing can change the result. */
const isOpen = ({ result, position, cards }: Game): boolean =>
  !result && SIDES.some((side) => position.piece(side, cards[side]));

/**
 * Plays one game, in which each side knows only its own card. A position's target is the mean over all throws, corrected
 * by how the position that followed was misjudged. So neither the luck of a throw nor a random move is learned as truth.
 */
export function selfPlay(network: Network, random: Random, { lambda }: PlayOptions): Sample[] {
  let game = newGame(network, random);
  const evaluator = new Evaluator(network, game.cards, EQUAL_ODDS);
  const cards = SIDES.map((side) => NAMES.indexOf(game.cards[side]));
  const means = new Float32Array(VALUES);
  const turns = [];
  while (isOpen(game)) {
    const tree = new SearchTree(game, evaluator);
    const { root, board } = tree;
    tree.backUp(root, means, 0);
    const allowed = allowedBy(facesShown(pick(THROWS, random)), root);
    const explores = game.ply < RANDOM_OPENING_PLIES || random() < RANDOM_MOVES[network.dice];
    const index = explores ? pick(allowed, random) : bestOf(tree, allowed, () => NOISE * gaussian(random));
    const [nextLead, nextDraw] = [root.values[index * VALUES + BOTH]!, root.values[index * VALUES + DRAW]!];
    turns.push({ board, lead: means[BOTH]!, draw: means[DRAW]!, nextLead, nextDraw });
    game = game.after(tree.moveAt(index));
  }

  let lead = 2 * whiteScore(game) - 1;
  let draw = 1 - Math.abs(lead);
  return turns.reverse().map(({ board, ...turn }) => {
    lead = turn.lead + lambda * (1 - DISCOUNT) * (lead - turn.nextLead);
    draw = turn.draw + lambda * (1 - DISCOUNT) * (draw - turn.nextDraw);
    const ownLead = board.turn === WHITE ? lead : -lead;
    const [win, loss] = [(1 - draw + ownLead) / 2, (1 - draw - ownLead) / 2];
    return { board, own: cards[board.turn]!, other: cards[board.turn ^ 1]!, win, loss };
  });
}

/** White's score in a game between two networks that take one look at each move. */
export function quickGame(networks: BySide<Network>, seed: number): number {
  const random = seeded(seed);
  let game = newGame(networks.white, random);
  const evaluators = bySide((side) => new Evaluator(networks[side], game.cards, EQUAL_ODDS));
  while (isOpen(game)) {
    const moves = game.moves(pick(THROWS, random));
    const choose = () =>
      bestOf(new SearchTree(game, evaluators[game.position.turn], moves), [...moves.keys()], () => 0);
    const move = moves.length < 2 || game.ply < RANDOM_OPENING_PLIES ? pick(moves, random) : moves[choose()];
    game = game.after(move ?? PASS);
  }
  return whiteScore(game);
}
