import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { SIDES, type KnownCards } from '../../../shared/rules/index.js';
import type { Card, Position, Side, Square, Step } from '../../../shared/rules/index.js';

/** A cursor over a game's steps. It follows the latest turn until it is moved back. */
export class History {
  private readonly pinned = signal<number | null>(null);

  /** How many turns have been played in the position on show. */
  readonly ply = computed(() => Math.min(this.pinned.value ?? Infinity, this.steps.value.length));
  readonly atEnd = computed(() => this.ply.value === this.steps.value.length);
  /** The turn that led to the position on show. */
  readonly step = computed(() => this.steps.value[this.ply.value - 1] ?? null);
  readonly played = computed(() => this.steps.value.slice(0, this.ply.value));
  readonly position = computed(() => this.step.value?.after ?? this.start.value);

  constructor(
    readonly start: ReadonlySignal<Position>,
    readonly steps: ReadonlySignal<readonly Step[]>,
  ) {}

  goTo(ply: number): void {
    this.pinned.value = ply >= this.steps.value.length ? null : Math.max(0, ply);
  }
}

/** One full move in a list: White's turn and Black's, each as the ply that it leads to. Null is a gap. */
export interface MoveRow {
  readonly number: number;
  readonly plies: readonly (number | null)[];
}

/** Lays out a game's turns in rows. If Black moves first, the first row begins with a gap. */
export function moveRows(start: Position, turns: number): MoveRow[] {
  const plies: (number | null)[] = Array.from({ length: turns }, (_, index) => index + 1);
  if (turns > 0 && start.turn === 'black') plies.unshift(null);
  return Array.from({ length: Math.ceil(plies.length / 2) }, (_, row) => ({
    number: start.fullMoves + row,
    plies: plies.slice(row * 2, row * 2 + 2),
  }));
}

/** The plies of the first and the last of several passes in a row. */
export interface PassRun {
  readonly first: number;
  readonly last: number;
}

/** Folding fewer passes than this would save no room. */
const SHORTEST_RUN = 3;

export function passRuns(steps: readonly Step[]): PassRun[] {
  const runs: PassRun[] = [];
  let first = 1;
  for (const [index, step] of steps.entries()) {
    const last = index + 1;
    const endsRun = !step.piece && steps[last]?.piece !== null;
    if (step.piece) first = last + 1;
    else if (endsRun && last - first + 1 >= SHORTEST_RUN) runs.push({ first, last });
  }
  return runs;
}

/** The capture of a hidden king: the ply that it led to, and its move's number. */
export interface Fall {
  readonly ply: number;
  readonly number: number;
}

export function fallOf(steps: readonly Step[], side: Side, card: Card | null): Fall | null {
  const index = steps.findIndex(({ captured }) => captured?.side === side && captured.name === card);
  const step = steps[index];
  return step ? { ply: index + 1, number: step.before.fullMoves } : null;
}

/** Whether a finished game marks both hidden kings. Turned off, it can be watched as its players saw it. */
export const markKings = signal(true);

export const hiddenKings = (position: Position, cards: KnownCards): Square[] =>
  SIDES.flatMap((side) => (cards[side] && position.piece(side, cards[side])?.square) ?? []);
