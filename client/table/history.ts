import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { Position, type Step } from '../../shared/rules/index.js';

/** A place in a game's steps. It follows the latest turn until it is moved back. */
export class History {
  private readonly pinned = signal<number | null>(null);

  /** How many turns have been played in the position on show. */
  readonly ply = computed(() => Math.min(this.pinned.value ?? Infinity, this.steps.value.length));
  readonly atEnd = computed(() => this.ply.value === this.steps.value.length);
  /** The turn that led to the position on show. */
  readonly step = computed(() => this.steps.value[this.ply.value - 1] ?? null);
  readonly position = computed(() => this.step.value?.after ?? Position.initial);

  constructor(readonly steps: ReadonlySignal<readonly Step[]>) {}

  goTo(ply: number): void {
    this.pinned.value = ply >= this.steps.value.length ? null : Math.max(0, ply);
  }
}

/** The last turn up to `ply` that was no pass. */
export const lastMoved = (steps: readonly Step[], ply = steps.length): Step | undefined =>
  steps.findLast((step, index) => index < ply && step.piece);
