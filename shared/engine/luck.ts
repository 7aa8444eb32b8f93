/** What a turn's throw was worth, with both cards known. */
import { PASS, type Throw } from '../rules/index.js';
import type { MoveValues, ValuedMove } from './move-values.js';
import { facesShown } from './odds.js';
import { choicesOf, meanLead, type Choice } from './throws.js';

/**
 * The choices that a player would make by what they know, each at its true value. A throw that allows more is never the
 * worse for it: where the truth disagrees with the player's order, the choices share their mean (isotonic regression).
 */
export function trueChoices(known: MoveValues, truth: MoveValues, ranked: readonly ValuedMove[]): Choice[] {
  const pools: { members: Choice[]; share: number; lead: number }[] = [];
  for (const choice of choicesOf(known, ranked, 0)) {
    let pool = { members: [choice], share: choice.share, lead: truth.lead(choice.move, 0) };
    while (choice.move !== PASS && pools.length > 0 && pools.at(-1)!.lead < pool.lead) {
      const last = pools.pop()!;
      const share = last.share + pool.share;
      const lead = (last.share * last.lead + pool.share * pool.lead) / share;
      pool = { members: [...last.members, ...pool.members], share, lead };
    }
    pools.push(pool);
  }
  return pools.flatMap(({ members, lead }) => members.map((choice) => ({ ...choice, lead })));
}

/** In points of expected score, for the player who threw. Over all throws it sums to 0. */
export function luckOf(choices: readonly Choice[], thrown: Throw): number {
  const shown = facesShown(thrown);
  const { lead } = choices.find(({ faces }) => faces & shown) ?? choices.at(-1)!;
  return (lead - meanLead(choices)) / 2;
}
