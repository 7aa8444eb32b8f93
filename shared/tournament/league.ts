/** A league is an all-play-all whose games all begin together. A large one is played in groups. */
import type { Standing } from '../protocol/index.js';
import { bergerRound } from './berger.js';
import { groupCount, suggestRounds } from './planning.js';
import type { Entrant, Pair } from './tournament.js';

/** Above 1, so that a group's winner comes before the last of the group above: one goes up, and one down. */
const GROUP_SPAN = 1.1;

function seedsFrom(standings: readonly Standing[]): Map<string, number> {
  return new Map(
    standings.map(({ player, group = 1, rank }) => {
      const size = standings.filter((row) => (row.group ?? 1) === group).length;
      return [player, group + (GROUP_SPAN * (rank - 1)) / Math.max(1, size - 1)];
    }),
  );
}

/**
 * The strongest group first. The field is ordered by rating, and those who played last season then take each other's
 * places in the order in which they finished.
 */
export function splitField(field: readonly Entrant[], lastSeason: readonly Standing[]): string[][] {
  const count = groupCount(field.length);
  if (count === 1) return [field.map(({ id }) => id)];
  const seeds = seedsFrom(lastSeason);
  const byRating = field.toSorted((a, b) => b.rating - a.rating).map(({ id }) => id);
  const returning = byRating.filter((id) => seeds.has(id)).sort((a, b) => (seeds.get(a) ?? 0) - (seeds.get(b) ?? 0));
  const order = byRating.map((id) => (seeds.has(id) ? (returning.shift() ?? id) : id));
  const startOf = (group: number) => Math.round((group * order.length) / count);
  return Array.from({ length: count }, (_, group) => order.slice(startOf(group), startOf(group + 1)));
}

/** Every round of every group, with the byes last in each. */
export function pairLeague(groups: readonly (readonly string[])[]): Pair[][] {
  const roundsOf = ({ length }: readonly string[]) => suggestRounds('round-robin', length);
  return Array.from({ length: Math.max(...groups.map(roundsOf)) }, (_, round) =>
    groups
      .flatMap((group) => (round < roundsOf(group) ? bergerRound(group, round + 1) : []))
      .sort((a, b) => Number(a.black === null) - Number(b.black === null)),
  );
}
