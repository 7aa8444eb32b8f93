/**
 * A tree that grows where sampled throws lead, and is valued exactly: a node is a position before its throw, and its
 * value is the mean, over all throws, of the best move that each allows.
 */
import { generateMoves, inCheck, MAX_MOVES, moveFrom, type Board } from '../rules/engine.js';
import type { DiceSetting } from '../rules/index.js';
import type { Judge } from './judge.js';
import { ALL_FACES, chance, facesOf, Options, THROWN_FACES } from './odds.js';
import type { Random } from './random.js';

/** No move goes from a1 to a1. */
const PASSED = 0;
const UNOPENED = -1;
const MAX_PLY = 40;

export interface Growth {
  /** How many positions the judge may value. */
  readonly nodes: number;
  /** About how much worse than the best, in log-odds, an untried move may look and still get a turn. */
  readonly curiosity: number;
}

export class Tree {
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
  private readonly options = new Options();

  constructor(
    private readonly board: Board,
    private readonly dice: DiceSetting,
    private readonly judge: Judge,
    private readonly random: Random,
    private readonly growth: Growth,
  ) {
    const capacity = growth.nodes + 3 * MAX_MOVES;
    this.moves = new Int32Array(capacity);
    this.values = new Float32Array(capacity);
    this.faces = new Uint16Array(capacity);
    this.visits = new Int32Array(capacity);
    this.first = new Int32Array(capacity);
    this.end = new Int32Array(capacity);
  }

  /** Adds a move of the root position, and returns its node. */
  plant(move: number): number {
    this.add(move, ALL_FACES, 1);
    return this.size - 1;
  }

  value(node: number): number {
    return this.values[node]!;
  }

  /** Follows one sampled line from a node to a leaf, opens the leaf, and brings the values on the way up to date. */
  grow(node: number, ply = 1): void {
    const { board } = this;
    const move = this.moves[node]!;
    const undo = move === PASSED ? board.pass() : board.make(move);
    this.visits[node]!++;
    if (this.first[node] === UNOPENED && ply < MAX_PLY) this.open(node, ply);
    else if (this.first[node]! >= 0 && this.end[node]! > this.first[node]!) this.grow(this.pick(node), ply + 1);
    else this.judge.nodes += 4;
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
    this.first[node] = UNOPENED;
    this.values[node] = -this.judge.value(board, ply);
    if (move === PASSED) board.unpass(undo);
    else board.unmake(move, undo);
  }

  private open(node: number, ply: number): void {
    const { board, moves, judge } = this;
    const first = (this.first[node] = this.end[node] = this.size);
    const end = generateMoves(board, moves, first);
    if (end === first) this.values[node] = -judge.stuck(board, ply);
    if (end === first || judge.expired(board)) return;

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
  private pick(node: number): number {
    const { faces, values, visits } = this;
    const thrown = THROWN_FACES[Math.floor(this.random() * THROWN_FACES.length)]!;
    const curiosity = this.growth.curiosity * Math.sqrt(Math.log(visits[node]!));
    const end = this.end[node]!;
    let picked = end - 1;
    let best = -Infinity;
    for (let child = this.first[node]!; child < end; child++) {
      if ((faces[child]! & thrown) === 0) continue;
      const promise = values[child]! + curiosity / Math.sqrt(1 + visits[child]!);
      if (promise > best) {
        best = promise;
        picked = child;
      }
    }
    return picked;
  }

  private expected(node: number): number {
    const { faces, values, options } = this;
    const end = this.end[node]!;
    options.clear();
    let child = this.first[node]!;
    while (child < end && faces[child] !== 0) {
      const group = faces[child]!;
      let best = -Infinity;
      for (; child < end && faces[child] === group; child++) best = Math.max(best, values[child]!);
      options.add(best, group);
    }
    return options.expected(child < end ? values[child]! : 0);
  }
}
