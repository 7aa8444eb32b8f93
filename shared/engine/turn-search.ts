/** The review's search of one turn: the chances before its throw, the throw's luck, and what the move gave away. */
import { PASS, type Move, type Step } from '../rules/index.js';
import { BOTH, knowing, PUBLIC, VALUES, type Evaluator } from './evaluator.js';
import type { Situation } from './line.js';
import { ALL_FACES, facesShown } from './odds.js';
import { seeded } from './random.js';
import { bestBy } from './search-node.js';
import { SearchTree } from './search-tree.js';
import type { Judgement } from './summary.js';
import { outlookOf, type Outlook } from './throws.js';

/** White's lead from each point of view. */
export type Leads = readonly number[];

const VIEWS = [0, 1, 2, BOTH];

/** A turn that fails to add up by more than this lead takes on what the later searches found. */
const SURPRISE = 0.06;

/** A move that seems to lose more than this is searched again, up to this many times. */
const DOUBTFUL = 0.04;
const LONG_LOOK = 6;

export const rounded = (points: number): number => Math.round(points * 1e4) / 1e4 + 0;

/** What the throw allowed. Where a record lacks the throw, only the piece that moved is known to have been named. */
export function allowedAt({ position, dice, needsThrow }: Situation, { move, throw: thrown }: Step): Move[] {
  if (!needsThrow) return position.moves();
  return thrown ? position.moves(thrown, dice) : position.moves().filter((other) => other.startsWith(move.slice(0, 2)));
}

export function checkAllowed(move: Move, allowed: readonly Move[], ply: number): void {
  if (allowed.length > 0 ? allowed.includes(move) : move === PASS) return;
  throw new RangeError(`${move} is not allowed at ply ${ply}`);
}

/**
 * One tree serves all four points of view. It grows first by what is public and only then by the mover's card, and a
 * point of view is read before the tree grows by anything that it doesn't know. So nothing in a player's figures
 * depends on the other card.
 */
export class TurnSearch {
  readonly tree: SearchTree;
  /** The mover's own point of view. */
  readonly own: number;

  /** How much more the played move gained on the best one with both cards known than its player could see. */
  cardsPart = 0;

  private readonly random = seeded(0);
  private readonly outlooks: Outlook[];
  private allowed: number[] = [];
  private best = 0;
  /** The faces of the throw; null if the record lacks it. */
  private shown: number | null = null;

  /** Searches `nodes` positions without looking at the throw or the move, so that luck averages 0. */
  constructor(
    private readonly situation: Situation,
    evaluator: Evaluator,
    private readonly nodes: number,
  ) {
    const { root, board } = (this.tree = new SearchTree(situation, evaluator));
    this.own = evaluator.knows(board.turn) ? knowing(board.turn) : PUBLIC;
    this.search(PUBLIC, situation.needsThrow ? undefined : root.places, 1);
    this.outlooks = VIEWS.map((view) => outlookOf(root, view & this.own, view));
  }

  /** Before the throw. */
  get leads(): Leads {
    return this.outlooks.map(({ mean }) => this.tree.root.sign * mean);
  }

  /** In points of expected score, for the player who threw. */
  get luck(): number {
    const { mean, after } = this.outlooks[BOTH]!;
    return this.shown === null ? 0 : rounded((after(this.shown) - mean) / 2);
  }

  /** Searches the moves that the throw allowed. `next` is what the search of the next turn made of the one played. */
  follow(step: Step, next: Leads | null): void {
    const { tree, situation } = this;
    const allowed = allowedAt(situation, step);
    checkAllowed(step.move, allowed, situation.ply);
    const played = tree.placeOf(step.move);
    // A record without throws may have a pass that no throw explains.
    if (played < 0) return;
    this.allowed = allowed.length > 0 ? allowed.map((move) => tree.placeOf(move)) : [played];
    this.shown = situation.needsThrow ? step.throw && facesShown(step.throw) : ALL_FACES;
    // A crowning shows a card, and what follows from that is not for those who didn't know it.
    const unknowing = (view: number) => step.mate && !(view & knowing(tree.board.turn ^ 1));
    const carried = next?.map((lead, view) => (unknowing(view) ? tree.root.values[played * VALUES + view]! : lead));

    this.compare(PUBLIC, played);
    // Taken before anything is carried back, when the two points of view differ by the other card alone.
    const gaps = tree.root.places.map((index) => tree.root.lead(index, BOTH) - tree.root.lead(index, this.own));
    if (carried) this.carryBack(PUBLIC, played, carried);
    if (this.own !== PUBLIC) {
      this.compare(this.own, played);
      if (carried) this.carryBack(this.own, played, carried);
    }
    this.best = this.bestFrom(this.own);
    this.cardsPart = (gaps[played]! - gaps[this.best]!) / 2;
  }

  /** The verdict on one of the allowed moves. */
  judge(move: Move): Judgement {
    const { tree, best } = this;
    if (this.allowed.length <= 1) return { best: move, loss: 0 };
    const loss = rounded(this.lossOf(tree.placeOf(move), best, this.own));
    return loss > 0 ? { best: tree.moveAt(best), loss } : { best: move, loss: 0 };
  }

  /** Gives a move that wasn't played the search that the played one had. */
  examine(move: Move): void {
    const index = this.tree.placeOf(move);
    if (index !== this.best) this.search(this.own, [index], 0.5);
    for (let look = 0; look < LONG_LOOK && this.lossOf(index, this.best, this.own) > DOUBTFUL; look++) {
      this.search(this.own, [index], 1);
    }
  }

  /** `effort` is a multiple of the positions that the first search had. */
  private search(guide: number, candidates: readonly number[] | undefined, effort: number): void {
    this.tree.search({ nodes: effort * this.nodes, guide, candidates, random: this.random });
  }

  private bestFrom(view: number): number {
    return bestBy(this.allowed, (index) => this.tree.root.lead(index, view));
  }

  private lossOf(index: number, best: number, view: number): number {
    return (this.tree.root.lead(best, view) - this.tree.root.lead(index, view)) / 2;
  }

  private compare(chooser: number, played: number): void {
    if (this.allowed.length === 1) return;
    if (this.bestFrom(chooser) !== played) this.search(chooser, [played], 0.15);
    this.search(chooser, this.allowed, 0.35);
    // A move is called a mistake only after a long look, in which a bluff may turn out to be sound.
    const looks = chooser === PUBLIC ? 1 : LONG_LOOK;
    for (let look = 0; look < looks && this.lossOf(played, this.bestFrom(chooser), chooser) > DOUBTFUL; look++) {
      this.search(chooser, [played], 1);
      this.search(chooser, this.allowed, 0.25);
    }
  }

  /** Settles the points of view that expect the mover to go by `chooser`. */
  private carryBack(chooser: number, played: number, next: Leads): void {
    const { root } = this.tree;
    const surprises = (view: number) => {
      const sinceMove = root.sign * next[view]! - root.lead(played, view);
      const expected = this.shown === null ? null : this.outlooks[view]!.after(this.shown);
      const sinceThrow = expected === null ? 0 : root.lead(this.bestFrom(chooser), view) - expected;
      return Math.abs(sinceMove + sinceThrow) > SURPRISE;
    };
    const surprised = surprises(chooser);
    if (surprised) {
      root.values.set(next, played * VALUES);
      root.children[played] = null;
      // If the move turned out worse than it looked, so may the others.
      const others = this.allowed.filter((index) => index !== played);
      if (others.length > 0) this.search(chooser, others, 1.5);
    }
    for (const view of VIEWS) {
      if ((view & this.own) !== chooser || !(surprised || surprises(view))) continue;
      root.values[played * VALUES + view] = next[view]!;
      this.outlooks[view] = outlookOf(root, chooser, view);
    }
  }
}
