/**
 * The one search: a Monte Carlo tree search with expectimax backups. Random throws pick the leaf to expand, but not what
 * a position is worth. Each side picks its moves by what it could know, so no one in the tree acts on the other's card.
 */
import { FIFTY_MOVES, see, type Seen } from '../rules/endings.js';
import { generateMoves, inCheck, MAX_MOVES, moveFrom, moveText, WHITE, type Board } from '../rules/engine.js';
import { PASS, type Game, type KnownCards, type Move } from '../rules/index.js';
import { BOTH, canMove, DRAW, knowing, PUBLIC, setDrawn, VALUES, type Evaluator } from './evaluator.js';
import { CHECKED, FREE } from './network.js';
import { chance, facesOf, THROWN_FACES } from './odds.js';
import type { Random } from './random.js';
import { bestBy, PASSED, SearchNode } from './search-node.js';

/** Each ply turns this much of a result into a draw, so that a side that is ahead doesn't dawdle. */
export const DISCOUNT = 0.0005;
/** A check is answered at once, since answers are few. A king and a crowned knight can trade checks without end. */
const MAX_CHECKS_IN_A_ROW = 2;
/** UCB's exploration constant, as a lead. At the root only the final choice counts, so the runners-up get more effort. */
const CURIOSITY = 0.03;
const ROOT_CURIOSITY = 0.08;
const MAX_PLY = 60;
/** What a walk to a leaf that can't be expanded counts as, so that a budget runs out in a solved position too. */
const IDLE_NODES = 20;

export interface SearchOptions {
  /** How many more positions may be valued. */
  readonly nodes: number;
  /** The point of view whose knowledge decides where the tree grows. */
  readonly guide: number;
  readonly random: Random;
  /** The root's moves to search, by their places. Without them, each walk begins with a random throw. */
  readonly candidates?: readonly number[];
  /** What a candidate is worth to the mover, if that is not just its lead. */
  readonly worth?: (index: number) => number;
  readonly timeIsUp?: () => boolean;
}

const generated = new Int32Array(MAX_MOVES);
const means = new Float64Array(VALUES);

export class SearchTree {
  readonly board: Board;
  readonly root: SearchNode;

  /** Values each of `moves`, or each legal move and the pass. The position must have a legal move. */
  constructor(
    { position, seen }: Game<KnownCards>,
    readonly evaluator: Evaluator,
    moves?: readonly Move[],
  ) {
    this.board = position.toBoard();
    const drawing: string[] = [];
    for (let one: Seen | null = seen; one; one = one.earlier) if (one.times >= 2) drawing.push(one.key);
    const codes = moves?.map((move) => this.board.encode(move)) ?? this.legalMoves();
    this.root = this.createNode(codes, seen, drawing, 0, 0);
  }

  /** The root's move at a place. */
  moveAt(index: number): Move {
    const code = this.root.moves[index]!;
    return code === PASSED ? PASS : moveText(code);
  }

  /** The place of a move among the root's, or -1. */
  placeOf(move: Move): number {
    return this.root.moves.indexOf(move === PASS ? PASSED : this.board.encode(move));
  }

  search({ nodes, guide, random, candidates, worth, timeIsUp }: SearchOptions): void {
    const { evaluator, root, board } = this;
    const view = guide & knowing(board.turn);
    for (const end = evaluator.nodes + nodes; evaluator.nodes < end && !timeIsUp?.();) {
      const index = candidates ? this.selectCandidate(candidates, view, worth) : this.select(root, view, random);
      this.descend(root, index, 1, guide, random);
    }
  }

  /** Writes the five numbers of a node, in which the mover picks by its own card where the point of view knows it. */
  backUp(node: SearchNode, values: Float32Array, at: number): void {
    const mover = node.sign > 0 ? WHITE : WHITE ^ 1;
    const [own, other] = [knowing(mover), knowing(mover ^ 1)];
    const kept = 1 - DISCOUNT;
    node.expect(PUBLIC, means);
    values[at + PUBLIC] = kept * means[PUBLIC]!;
    values[at + other] = kept * means[other]!;
    if (this.evaluator.knows(mover)) node.expect(own, means);
    values[at + own] = kept * means[own]!;
    values[at + BOTH] = kept * means[BOTH]!;
    values[at + DRAW] = kept * means[DRAW]! + DISCOUNT;
  }

  /** Follows a move and then one sampled line to a leaf, expands the leaf, and backs the values up. */
  private descend(node: SearchNode, index: number, ply: number, guide: number, random: Random): void {
    const { board } = this;
    const child = node.children[index];
    node.visits[index]!++;
    node.total++;
    if (child === null || ply >= MAX_PLY) {
      this.evaluator.nodes += IDLE_NODES;
      return;
    }
    const move = node.moves[index]!;
    const undo = move === PASSED ? board.pass() : board.make(move);
    if (child) {
      this.descend(child, this.select(child, guide & knowing(board.turn), random), ply + 1, guide, random);
      this.backUp(child, node.values, index * VALUES);
    } else {
      this.expand(node, index, ply, 0);
    }
    if (move === PASSED) board.unpass(undo);
    else board.unmake(move, undo);
  }

  /** Throws the dice, and picks among the moves that they allow. */
  private select(node: SearchNode, view: number, random: Random): number {
    const thrown = THROWN_FACES[Math.floor(random() * THROWN_FACES.length)]!;
    const curiosity = CURIOSITY * Math.sqrt(Math.log(node.total + 2));
    let picked = node.moves.length - 1;
    let best = -Infinity;
    for (let index = 0; index < node.moves.length; index++) {
      if ((node.facesOf(index) & thrown) === 0) continue;
      const upperBound = node.lead(index, view) + curiosity * node.doubt(index, view);
      if (upperBound <= best) continue;
      best = upperBound;
      picked = index;
    }
    return picked;
  }

  private selectCandidate(candidates: readonly number[], view: number, worth: SearchOptions['worth']): number {
    const { root } = this;
    const curiosity = ROOT_CURIOSITY * Math.sqrt(Math.log(root.total + 2));
    const upperBound = (index: number) =>
      (worth?.(index) ?? root.lead(index, view)) + curiosity * root.doubt(index, view);
    return bestBy(candidates, upperBound);
  }

  private legalMoves(): number[] {
    const moves: number[] = [];
    for (let at = 0, end = generateMoves(this.board, generated); at < end; at++) moves.push(generated[at]!);
    return moves;
  }

  /** The board is that after the move. */
  private expand(parent: SearchNode, index: number, ply: number, checks: number): void {
    const { board } = this;
    const moves = this.legalMoves();
    if (moves.length === 0) {
      this.finish(parent, index, inCheck(board));
      return;
    }
    const passed = parent.moves[index] === PASSED;
    const seen = passed ? parent.seen : see({ key: board.key(), quietMoves: board.quietMoves }, parent.seen);
    const earlier = seen.earlier ? parent.drawing : [];
    const drawing = !passed && seen.times >= 2 ? [...earlier, seen.key] : earlier;
    const child = (parent.children[index] = this.createNode(moves, seen, drawing, ply, checks));
    this.backUp(child, parent.values, index * VALUES);
  }

  private finish(node: SearchNode, index: number, mated: boolean): void {
    node.children[index] = null;
    if (mated) this.evaluator.checkmate(this.board, node.values, index * VALUES);
    else setDrawn(node.values, index * VALUES);
  }

  private createNode(legal: readonly number[], seen: Seen, drawing: readonly string[], ply: number, checks: number) {
    const { board } = this;
    const dice = inCheck(board) ? 'off' : this.evaluator.network.dice;
    const royal = board.royal(board.turn);
    const groups: number[] = [];
    const faces: number[] = [];
    let movable = 0;
    for (let index = 0, from = -1, group = 0; index < legal.length; index++) {
      if (moveFrom(legal[index]!) !== from) {
        from = moveFrom(legal[index]!);
        const naming = facesOf(board.cells[from]!, from === royal, dice);
        group = faces.indexOf(naming);
        if (group < 0) group = faces.push(naming) - 1;
        movable |= naming;
      }
      groups.push(group);
    }
    const passes = chance(movable) < 1;
    if (passes) groups.push(faces.push(0) - 1);
    const moves = passes ? [...legal, PASSED] : legal;
    const node = new SearchNode(board.turn === WHITE ? 1 : -1, moves, groups, faces, seen, drawing);
    for (let index = 0; index < moves.length; index++) this.valueMove(node, index, ply + 1, checks);
    return node;
  }

  private valueMove(node: SearchNode, index: number, ply: number, checks: number): void {
    const { board } = this;
    const move = node.moves[index]!;
    node.captures.push(move !== PASSED && board.victim(move) >= 0);
    const undo = move === PASSED ? board.pass() : board.make(move);
    const status = this.evaluator.estimate(board, node.values, index * VALUES);
    const checked = status === CHECKED;
    const repeats = move !== PASSED && node.drawing.length > 0 && node.drawing.includes(board.key());
    if (repeats || board.quietMoves >= FIFTY_MOVES) this.finish(node, index, checked && !canMove(board));
    else if (checked && checks < MAX_CHECKS_IN_A_ROW) this.expand(node, index, ply, checks + 1);
    else if (status !== FREE && !canMove(board)) this.finish(node, index, checked);
    if (move === PASSED) board.unpass(undo);
    else board.unmake(move, undo);
  }
}
