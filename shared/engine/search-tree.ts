/**
 * Monte Carlo tree search with expectimax backups. Sampled throws pick the leaf to expand. A node is a position before
 * its throw, and its value is the mean, over all throws, of the best move that each allows.
 */
import { generateMoves, inCheck, MAX_MOVES, moveFrom, type Board } from '../rules/engine.js';
import type { DiceSetting } from '../rules/index.js';
import { ALL_FACES, chance, facesOf, ChanceNode, THROWN_FACES } from './odds.js';
import type { Random } from './random.js';

/** The code of a pass: no move goes from a1 to a1. */
export const PASSED = 0;
const UNEXPANDED = -1;
const MAX_PLY = 40;

/** Values positions for their side to move, so that one side's value is minus the other's. */
export interface Valuer {
  /** Positions valued so far: the unit of a search's budget. */
  nodes: number;
  /** The value before the throw. */
  value(board: Board, ply: number): number;
  /** The value for a side with no legal move. */
  terminalValue(board: Board, ply: number): number;
  isFiftyMoveDraw(board: Board): boolean;
}

export interface TreeOptions {
  /** How many positions may be evaluated. */
  readonly nodes: number;
  /** UCB's exploration constant, in the valuer's units: about how much worse an untried move may look and still be tried. */
  readonly curiosity: number;
}

export class SearchTree {
  private readonly moves: Int32Array;
  /** For the side that made the move. */
  private readonly values: Float32Array;
  /** The faces that allow the move. */
  private readonly faces: Uint16Array;
  private readonly visits: Int32Array;
  /** A node's children are `first` to `end`, grouped by piece, with the pass last. */
  private readonly first: Int32Array;
  private readonly end: Int32Array;
  private size = 0;
  private readonly chanceNode = new ChanceNode();

  constructor(
    private readonly board: Board,
    private readonly dice: DiceSetting,
    private readonly scorer: Valuer,
    private readonly random: Random,
    private readonly settings: TreeOptions,
  ) {
    const capacity = settings.nodes + 3 * MAX_MOVES;
    this.moves = new Int32Array(capacity);
    this.values = new Float32Array(capacity);
    this.faces = new Uint16Array(capacity);
    this.visits = new Int32Array(capacity);
    this.first = new Int32Array(capacity);
    this.end = new Int32Array(capacity);
  }

  /** Adds a move of the root position, and returns its node. */
  addRoot(move: number): number {
    this.add(move, ALL_FACES, 1);
    return this.size - 1;
  }

  value(node: number): number {
    return this.values[node]!;
  }

  /** Follows one sampled line from a node to a leaf, expands the leaf, and backs the values up. */
  simulate(node: number, ply = 1): void {
    const { board } = this;
    const move = this.moves[node]!;
    const undo = move === PASSED ? board.pass() : board.make(move);
    this.visits[node]!++;
    if (this.first[node] === UNEXPANDED && ply < MAX_PLY) this.expand(node, ply);
    else if (this.first[node]! >= 0 && this.end[node]! > this.first[node]!) this.simulate(this.select(node), ply + 1);
    else this.scorer.nodes += 4;
    if (this.first[node]! >= 0 && this.end[node]! > this.first[node]!) this.values[node] = -this.expected(node);
    if (move === PASSED) board.unpass(undo);
    else board.unmake(move, undo);
  }

  private add(move: number, faces: number, ply: number): void {
    const { board } = this;
    const node = this.size++;
    const undo = move === PASSED ? board.pass() : board.make(move);
    this.moves[node] = move;
    this.faces[node] = faces;
    this.first[node] = UNEXPANDED;
    this.values[node] = -this.scorer.value(board, ply);
    if (move === PASSED) board.unpass(undo);
    else board.unmake(move, undo);
  }

  private expand(node: number, ply: number): void {
    const { board, moves, scorer } = this;
    const first = (this.first[node] = this.end[node] = this.size);
    const end = generateMoves(board, moves, first);
    if (end === first) this.values[node] = -scorer.terminalValue(board, ply);
    if (end === first || scorer.isFiftyMoveDraw(board)) return;

    const free = inCheck(board);
    const royal = board.royal(board.turn);
    let movable = 0;
    for (let child = first; child < end; child++) {
      const from = moveFrom(moves[child]!);
      const faces = free ? ALL_FACES : facesOf(board.cells[from]!, from === royal, this.dice);
      movable |= faces;
      this.add(moves[child]!, faces, ply + 1);
    }
    if (chance(movable) < 1) this.add(PASSED, 0, ply + 1);
    this.end[node] = this.size;
  }

  /** Throws the dice, and picks among the moves that they allow, with a bonus for the less tried. */
  private select(node: number): number {
    const { faces, values, visits } = this;
    const thrown = THROWN_FACES[Math.floor(this.random() * THROWN_FACES.length)]!;
    const curiosity = this.settings.curiosity * Math.sqrt(Math.log(visits[node]!));
    const end = this.end[node]!;
    let picked = end - 1;
    let best = -Infinity;
    for (let child = this.first[node]!; child < end; child++) {
      if ((faces[child]! & thrown) === 0) continue;
      const upperBound = values[child]! + curiosity / Math.sqrt(1 + visits[child]!);
      if (upperBound > best) {
        best = upperBound;
        picked = child;
      }
    }
    return picked;
  }

  private expected(node: number): number {
    const { faces, values, chanceNode } = this;
    const end = this.end[node]!;
    chanceNode.clear();
    let child = this.first[node]!;
    while (child < end && faces[child] !== 0) {
      const group = faces[child]!;
      let best = -Infinity;
      for (; child < end && faces[child] === group; child++) best = Math.max(best, values[child]!);
      chanceNode.add(best, group);
    }
    return chanceNode.expected(child < end ? values[child]! : 0);
  }
}
