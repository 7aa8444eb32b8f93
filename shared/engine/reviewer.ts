import type { Move, Side } from '../rules/index.js';
import { evaluatorOf, finalValues } from './analysis.js';
import { leadToScore } from './chances.js';
import { BOTH, DRAW, type Evaluator } from './evaluator.js';
import type { Line } from './line.js';
import { reasonFor, type Reason } from './reasons.js';
import { MISTAKE, type Judgement, type ReviewedTurn } from './summary.js';
import { rounded, TurnSearch, type Leads } from './turn-search.js';

/** The unit of the full pass's effort on a turn, in positions. */
const FULL_NODES = 2000;

interface Found extends Judgement {
  readonly luck: number;
  readonly cardsPart: number;
  readonly reason?: Reason;
}

/** One pass over a game. It goes from the last turn to the first, so that each turn can use what the next one found. */
export class Reviewer {
  private readonly evaluator: Evaluator;
  private readonly nodes: number;
  /** By ply, as far back as the pass has come. */
  private readonly leads: Leads[] = [];
  private readonly found: Found[] = [];
  private reached: number;

  constructor(
    private readonly line: Line,
    private readonly full: boolean,
  ) {
    const evaluator = (this.evaluator = evaluatorOf(line));
    const last = line.situations.at(-1)!;
    this.nodes = full ? FULL_NODES : 0;
    this.reached = line.steps.length;
    this.leads[this.reached] = last.goesOn
      ? new TurnSearch(last, evaluator, this.nodes).leads
      : [...finalValues(last, evaluator).subarray(0, DRAW)];
  }

  /** Works out the turns from `ply` on, unless it has done so. */
  goBackTo(ply: number): void {
    while (this.reached > ply) {
      const at = --this.reached;
      const search = this.search(at);
      const { before, move } = this.line.steps[at]!;
      const { best, loss } = search.judge(move);
      this.leads[at] = search.leads;
      this.found[at] = { best, loss, luck: search.luck, cardsPart: search.cardsPart };
      if (loss < MISTAKE) continue;
      const { own, tree } = search;
      const bestLead = tree.root.lead(tree.placeOf(best), own);
      const mistake = { before, after: this.line.situations[at + 1]!, move, best, loss, own, bestLead };
      this.found[at] = { ...this.found[at], reason: reasonFor(mistake, this.evaluator, this.nodes) };
    }
  }

  /** White's expected score as a turn begins, with both cards known. */
  chanceAt(ply: number): number {
    return rounded(Math.min(1, Math.max(0, leadToScore(this.leads[ply]![BOTH]!))));
  }

  turnAt(ply: number): ReviewedTurn {
    const { move, before } = this.line.steps[ply]!;
    const { best, loss, luck, cardsPart, ...why } = this.found[ply]!;
    const chance = this.chanceAt(ply + 1);
    const change = signOf(before.turn) * (chance - this.chanceAt(ply));
    const unseen = rounded(change - luck + loss);
    const byCards = Math.abs(unseen) >= MISTAKE && cardsPart / unseen >= 0.5;
    return { move, best, loss, luck, unseen, byCards, chance, ...why };
  }

  judge(ply: number, move: Move): Judgement {
    this.goBackTo(ply + 1);
    const search = this.search(ply);
    if (move !== this.line.steps[ply]!.move) search.examine(move);
    return search.judge(move);
  }

  private search(ply: number): TurnSearch {
    const search = new TurnSearch(this.line.situations[ply]!, this.evaluator, this.nodes);
    search.follow(this.line.steps[ply]!, this.full ? this.leads[ply + 1]! : null);
    return search;
  }
}

const signOf = (side: Side): number => (side === 'white' ? 1 : -1);
