import type { View } from '../../../shared/protocol/index.js';
import { PASS, Position, stepsOf, type Step } from '../../../shared/rules/index.js';

/** The latest view, with the whole game that led to it. */
export interface Known {
  readonly view: View;
  readonly steps: readonly Step[];
  readonly position: Position;
  /** When the view came, by `performance.now`: its clocks count from then. */
  readonly at: number;
}

/** Adds a view to what is known, replaying only its new turns. Null if turns are missing between the two. */
export function advance(known: Known | null, view: View, at: number): Known | null {
  if (known && view.version < known.view.version) return known;
  const old = known?.steps ?? [];
  if (view.log.from > old.length) return null;
  const fresh = stepsOf(
    { ...view, log: { from: old.length, turns: view.log.turns.slice(old.length - view.log.from) } },
    known?.position,
  );
  const steps = fresh.length > 0 ? [...old, ...fresh] : old;
  return { view, steps, position: steps.at(-1)?.after ?? Position.initial, at };
}

/** Until both sides have made a move, a game can be called off. */
export const bothHaveMoved = (steps: readonly Step[]): boolean =>
  [0, 1].every((parity) => steps.some(({ move }, ply) => ply % 2 === parity && move !== PASS));
