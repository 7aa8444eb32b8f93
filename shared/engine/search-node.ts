/** A position in the search tree, before its throw, with the values of its moves. */
import type { Seen } from '../rules/endings.js';
import { VALUES } from './evaluator.js';
import { chance } from './odds.js';

/** The code of a pass: no move goes from a1 to a1. */
export const PASSED = 0;

/**
 * A player also picks a move that looks a little worse than the best, by up to this much in a level position. A capture
 * tempts more, so a bluff isn't counted on just because the opponent has something slightly better to do.
 */
const INDIFFERENCE = 0.02;
const TEMPTATION = 0.15;

/** A check forces the reply, so one search of it may show much. Until then it is doubted this many times more. */
const CHECK_DOUBT = 3;

/** How much a lead can still change: the most in a level position, and little in one that is decided. */
export const volatility = (lead: number): number => 1.02 - lead * lead;

/** The first of the places with the highest score. */
export function bestBy(places: readonly number[], score: (index: number) => number): number {
  const scores = places.map(score);
  return places[scores.indexOf(Math.max(...scores))]!;
}

/** By group. There is at most one for each piece, and one for the pass. */
const bests = new Float64Array(17);
const weights = new Float64Array(17);
const sums = new Float64Array(17 * VALUES);
const order = new Int32Array(17);

export class SearchNode {
  /** The evaluator's five numbers for the position after each move. */
  readonly values: Float32Array;
  /** For each move: nothing until it is searched, and null if its values are final. */
  readonly children: (SearchNode | null | undefined)[];
  readonly visits: number[];
  readonly captures: boolean[] = [];
  total = 0;

  constructor(
    /** 1 if White is to move, and otherwise -1. */
    readonly sign: number,
    readonly moves: readonly number[],
    /** Moves that the same faces allow form a group. This gives each move's. */
    readonly groups: readonly number[],
    /** By group. The pass has none. */
    readonly faces: readonly number[],
    readonly seen: Seen,
    /** The positions that have stood twice, so that a move to one of them draws. */
    readonly drawing: readonly string[],
  ) {
    this.values = new Float32Array(moves.length * VALUES);
    this.children = new Array<undefined>(moves.length).fill(undefined);
    this.visits = new Array<number>(moves.length).fill(0);
  }

  /** The places of all its moves, the pass included. */
  get places(): number[] {
    return [...this.moves.keys()];
  }

  facesOf(index: number): number {
    return this.faces[this.groups[index]!]!;
  }

  /** The mover's lead after a move. */
  lead(index: number, view: number): number {
    return this.sign * this.values[index * VALUES + view]!;
  }

  /** How far that lead may be from the truth, counting an unsearched move in a level position as 1. It shrinks as the move is searched. */
  doubt(index: number, view: number): number {
    const visits = this.visits[index]!;
    // Only a check has a node before its first visit.
    return (
      volatility(this.lead(index, view)) *
      (visits === 0 && this.children[index] ? CHECK_DOUBT : 1 / Math.sqrt(1 + visits))
    );
  }

  /**
   * Writes the mean of the five numbers over all throws, for a mover who picks by what `view` knows. No throw is gone
   * through: with the groups in the order of their best moves, each gets the throws that name it and none before it.
   */
  expect(view: number, means: Float64Array): void {
    const { values, groups, faces, sign } = this;
    const count = faces.length;
    for (let group = 0; group < count; group++) {
      bests[group] = -Infinity;
      weights[group] = 0;
      for (let place = 0; place < VALUES; place++) sums[group * VALUES + place] = 0;
    }
    for (let index = 0; index < groups.length; index++) {
      const lead = sign * values[index * VALUES + view]!;
      if (lead > bests[groups[index]!]!) bests[groups[index]!] = lead;
    }
    for (let index = 0; index < groups.length; index++) {
      const group = groups[index]!;
      const best = bests[group]!;
      const window = (this.captures[index] ? TEMPTATION : INDIFFERENCE) * volatility(best);
      const closeness = 1 - (best - sign * values[index * VALUES + view]!) / window;
      if (closeness <= 0) continue;
      const weight = closeness * closeness * closeness;
      weights[group]! += weight;
      for (let place = 0; place < VALUES; place++) {
        sums[group * VALUES + place]! += weight * values[index * VALUES + place]!;
      }
    }
    for (let group = 0; group < count; group++) {
      if (faces[group] === 0) bests[group] = -Infinity;
      let at = group;
      for (; at > 0 && bests[order[at - 1]!]! < bests[group]!; at--) order[at] = order[at - 1]!;
      order[at] = group;
    }

    means.fill(0);
    for (let at = 0, named = 0, covered = 0; at < count; at++) {
      const group = order[at]!;
      const reached = faces[group] === 0 ? 1 : chance((named |= faces[group]!));
      const share = (reached - covered) / weights[group]!;
      for (let place = 0; place < VALUES; place++) means[place]! += share * sums[group * VALUES + place]!;
      covered = reached;
    }
  }
}
