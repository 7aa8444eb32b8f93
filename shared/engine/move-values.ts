import type { Seen } from '../rules/endings.js';
import { moveFrom, type Board } from '../rules/engine.js';
import { PASS, type Move } from '../rules/index.js';
import { flipped, withLead, type Chances } from './chances.js';
import type { Situation } from './line.js';
import { ALL_FACES, facesOf } from './odds.js';
import type { Predictor } from './predictor.js';
import { seeded } from './random.js';
import { PASSED, SearchTree } from './search-tree.js';

/** The search's exploration constant, as a lead. */
const CURIOSITY = 0.08;

/** The positions that a move is given at each depth from 1 on. One is enough to have every reply looked at. */
const NODES = [1, 600, 2500, 10_000, 40_000];
export const MAX_DEPTH = NODES.length;

const DRAWN: Chances = { win: 0, draw: 1, loss: 0 };

/**
 * What the moves of one position are worth to their maker, as leads. Each move has a search of its own, so its value at
 * a depth doesn't depend on which others were asked for. Depth 0 is the predictor's estimate.
 */
export class MoveValues {
  private readonly board: Board;
  /** The positions that have stood twice. */
  private readonly drawing = new Set<string>();

  constructor(
    private readonly situation: Situation,
    private readonly predictor: Predictor,
  ) {
    this.board = situation.position.toBoard();
    for (let seen: Seen | null = situation.seen; seen; seen = seen.earlier) {
      if (seen.times >= 2) this.drawing.add(seen.key);
    }
  }

  lead(move: Move, depth: number): number {
    const { board, predictor } = this;
    if (depth === 0) return this.after(move, 0, () => -predictor.value(board, 1));
    if (this.after(move, true, () => false)) return 0;
    const code = move === PASS ? PASSED : board.encode(move);
    const nodes = NODES[depth - 1]!;
    const tree = new SearchTree(board, this.situation.dice, predictor, seeded(code), { nodes, curiosity: CURIOSITY });
    const root = tree.addRoot(code);
    for (const end = predictor.nodes + nodes; predictor.nodes < end;) tree.simulate(root);
    return tree.value(root);
  }

  /** The maker's chances after a move that was found to have this lead. */
  chances(move: Move, lead: number): Chances {
    return this.after(move, DRAWN, () => withLead(flipped(this.predictor.chances(this.board)), lead));
  }

  /** The faces that allow a move. */
  faces(move: Move): number {
    const { board, situation } = this;
    if (!situation.needsThrow) return ALL_FACES;
    const from = moveFrom(board.encode(move));
    return facesOf(board.cells[from]!, from === board.royal(board.turn), situation.dice);
  }

  /** Looks at the board after a move, unless the move draws by repetition. */
  private after<T>(move: Move, ifRepeated: T, look: () => T): T {
    const { board, drawing } = this;
    const code = move === PASS ? PASSED : board.encode(move);
    const undo = code === PASSED ? board.pass() : board.make(code);
    const found = code !== PASSED && drawing.size > 0 && drawing.has(board.key()) ? ifRepeated : look();
    if (code === PASSED) board.unpass(undo);
    else board.unmake(code, undo);
    return found;
  }
}

export interface ValuedMove {
  readonly move: Move;
  readonly lead: number;
}

/** The best first. Equal moves keep their order. */
export const rank = (values: MoveValues, moves: readonly Move[], depth: number): ValuedMove[] =>
  moves.map((move) => ({ move, lead: values.lead(move, depth) })).sort((a, b) => b.lead - a.lead);

export const movesOf = (ranked: readonly ValuedMove[]): Move[] => ranked.map(({ move }) => move);
