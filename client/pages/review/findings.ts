/** The engine's figures, as the page sorts and rounds them. */
import type { Moment, Review, ReviewedTurn } from '../../../shared/engine/index.js';
import { MISTAKE } from '../../../shared/engine/summary.js';
import type { Side, Step } from '../../../shared/rules/index.js';

/** A move that loses less is as good as the best, for all that the engine can tell. */
export const NEGLIGIBLE = 0.02;

/** A turn with its figures. `ply` turns were played before it. */
export interface JudgedTurn extends ReviewedTurn {
  readonly ply: number;
  readonly step: Step;
}

export const judgedTurns = (steps: readonly Step[], review: Review | null): JudgedTurn[] =>
  steps.flatMap((step, ply) => (review?.turns[ply] ? { ...review.turns[ply], ply, step } : []));

/** Points in a hundred, with no sign. */
export const points = (score: number): number => Math.round(Math.abs(score) * 100);

export const isMistake = ({ loss }: ReviewedTurn): boolean => loss >= MISTAKE;

/** A side's mistakes, the worst first. */
export const mistakesOf = (review: Review, turns: readonly JudgedTurn[], side: Side): JudgedTurn[] =>
  review.totals[side].mistakes.flatMap((ply) => turns[ply] ?? []).sort((a, b) => b.loss - a.loss);

/** A side's expected score before each turn, and at the end. */
export const chancesOf = ({ initialChance, turns }: Review, side: Side): number[] =>
  [initialChance, ...turns.map(({ chance }) => chance)].map((chance) => (side === 'white' ? chance : 1 - chance));

/** A decisive moment, seen from one side. */
export interface SeenMoment {
  readonly kind: Exclude<Moment['type'], 'luck'> | 'lucky' | 'unlucky';
  /** Whose move, throw or hidden king it is. */
  readonly whose: 'own' | 'other';
  readonly turn: JudgedTurn;
  /** What it gave that side; below 0, what it took. */
  readonly gain: number;
}

export function momentsOf({ moments }: Review, turns: readonly JudgedTurn[], viewer: Side): SeenMoment[] {
  return moments.flatMap(({ type, ply, side, points }) => {
    const turn = turns[ply];
    if (!turn) return [];
    const gain = type === 'mistake' ? -points : points;
    return {
      kind: type === 'luck' ? (points > 0 ? 'lucky' : 'unlucky') : type,
      whose: side === viewer ? 'own' : 'other',
      turn,
      gain: side === viewer ? gain : -gain,
    };
  });
}
