/** A player's progress is a set of facts that only grows. All that is shown of it is derived from them. */
import type { Fact } from '../protocol/index.js';

export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>;

/** The facts of one type, the oldest first, in the same order on every device. */
export const factsOf = <Type extends Fact['type']>(facts: readonly Fact[], type: Type): FactOf<Type>[] =>
  facts
    .filter((fact): fact is FactOf<Type> => fact.type === type)
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
