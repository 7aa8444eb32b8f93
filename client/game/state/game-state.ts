import type { View } from '../../../shared/protocol/index.js';
import { startOf, stepsOf, type Position, type Side, type Step } from '../../../shared/rules/index.js';

/** The latest view, with the whole game that led to it. */
export interface GameState {
  readonly view: View;
  readonly start: Position;
  readonly steps: readonly Step[];
  readonly position: Position;
  /** By `performance.now`. The view's clocks count from then. */
  readonly receivedAt: number;
}

/** Adds a view to the state, replaying only its new turns. Null if turns are missing between the two. */
export function advance(state: GameState | null, view: View, receivedAt: number): GameState | null {
  if (state && view.version < state.view.version) return state;
  const old = state?.steps ?? [];
  if (view.log.from > old.length) return null;
  const start = state?.start ?? startOf(view);
  const log = { from: old.length, turns: view.log.turns.slice(old.length - view.log.from) };
  const fresh = stepsOf({ ...view, log }, state?.position ?? start);
  const steps = fresh.length > 0 ? [...old, ...fresh] : old;
  return { view, start, steps, position: steps.at(-1)?.after ?? start, receivedAt };
}

/** Whether a view with the whole log holds every turn of the state. It may not after a restore from a backup. */
export const continues = ({ steps }: GameState, { log: { turns } }: View): boolean =>
  steps.every(({ move, throw: faces }, ply) => move === turns[ply]?.move && String(faces) === String(turns[ply].throw));

/** The state that a view with the whole log gives, whatever came before. Steps that still hold are not replayed. */
export function restart(state: GameState | null, view: View, receivedAt: number): GameState | null {
  const shown = ({ cards, crownedAt }: View) => JSON.stringify([cards, crownedAt]);
  const reusable = state && continues(state, view) && shown(state.view) === shown(view);
  return advance(reusable ? { ...state, view } : null, view, receivedAt);
}

/** A view that comes this soon after the last has not waited for a sleeping tab. */
const PROMPT_MS = 2000;

/** How many milliseconds more the clocks hold than they would without an outage. `first` is as for `Session.onView`. */
export function timeRefunded(before: GameState, now: GameState, first: boolean): number {
  const [old, next] = [before.view.clock, now.view.clock];
  if (!old?.running || !next?.running) return 0;
  const increments = now.steps.slice(before.steps.length).filter(({ piece }) => piece).length * next.increment * 1000;
  const gain = next.remaining.white + next.remaining.black - old.remaining.white - old.remaining.black - increments;
  const elapsed = now.receivedAt - before.receivedAt;
  // A late view would pass for a refund, so the time in between counts only if this one is surely fresh.
  const isFresh = first || now.view.version === before.view.version || elapsed < PROMPT_MS;
  return gain + (isFresh ? elapsed : 0);
}

/**
 * The passes to tell a viewer about. For a player, those since their own last move, as a quick reply by the opponent
 * would otherwise hide them. For a spectator, those since the last move of either side.
 */
export function recentPasses(steps: readonly Step[], side: Side | null): Step[] {
  const since = steps.slice(steps.findLastIndex(({ piece }) => piece && (!side || piece.side === side)) + 1);
  return since.filter(({ piece }) => !piece);
}
