import type { Side, Step } from '../../../shared/rules/index.js';

/**
 * The passes that a viewer has yet to take in: a player's since their own last move, as the opponent may have moved
 * on within the second, and a spectator's since anyone's.
 */
export function recentPasses(steps: readonly Step[], side: Side | null) {
  const since = steps.slice(steps.findLastIndex(({ piece }) => piece && (!side || piece.side === side)) + 1);
  const passes = since.filter(({ piece }) => !piece);
  const first = since.findIndex(({ piece }) => !piece);
  return { passes, inARow: passes.every((step, index) => step === since[first + index]) };
}
