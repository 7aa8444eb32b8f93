/** What a throw can come to: which move it leads to, and how often. */
import { PASS } from '../rules/index.js';
import type { MoveValues, ValuedMove } from './move-values.js';
import { chance } from './odds.js';

/** A move that is the best one for some throws. */
export interface Choice extends ValuedMove {
  /** The faces that allow it; none for a pass. */
  readonly faces: number;
  /** The share of all throws. */
  readonly share: number;
}

/** From all the legal moves, the best first. A throw leads to the first choice that it allows, or else to the pass. */
export function choicesOf(values: MoveValues, ranked: readonly ValuedMove[], depth: number): Choice[] {
  const choices: Choice[] = [];
  let named = 0;
  for (const valued of ranked) {
    const faces = values.faces(valued.move);
    const share = chance(named | faces) - chance(named);
    if (share > 0) choices.push({ ...valued, faces, share });
    named |= faces;
    if (chance(named) === 1) return choices;
  }
  return [...choices, { move: PASS, lead: values.lead(PASS, depth), faces: 0, share: 1 - chance(named) }];
}

export const meanLead = (choices: readonly Choice[]): number =>
  choices.reduce((sum, { share, lead }) => sum + share * lead, 0);
