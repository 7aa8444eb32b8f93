/**
 * Swiss pairing as a weighted matching, by Edmonds's blossom algorithm. It is not FIDE's Dutch system.
 *
 * Never: the same opponent twice, a bye after a bye or a win by forfeit, colours that differ by more than two, or one
 * colour three times running.
 * Of the pairings that keep to that, it takes the best by these aims, each outweighing all that follow:
 *
 * 1. the bye goes to a player with as few points as can be
 * 2. the sum of the squared differences in points is as small as can be
 * 3. as few players as can be are denied the colour that they are due
 * 4. among equal points the upper half meets the lower half, and the last has the bye
 */
import blossom from 'edmonds-blossom';
import { opponent, type Side } from '../rules/index.js';
import { encountersOf, totalOf } from './encounters.js';
import { activeIn, type Pair, type Tournament } from './tournament.js';

export interface Contender {
  readonly id: string;
  readonly points: number;
  readonly opponents: readonly string[];
  /** In the order of their games. A round without a game doesn't break a run. */
  readonly colours: readonly Side[];
  /** Whether they have had a bye or won by forfeit. */
  readonly wonUnplayed: boolean;
}

/** Those who are to be paired: by points, then by rating, then in the order of joining. */
export function contendersOf(tournament: Tournament): Contender[] {
  const encounters = encountersOf(tournament);
  return activeIn(tournament)
    .sort((a, b) => b.rating - a.rating)
    .map(({ id }) => {
      const own = encounters.get(id) ?? [];
      const games = own.filter(({ opponent }) => opponent !== null);
      return {
        id,
        points: totalOf(own),
        opponents: games.flatMap(({ opponent }) => opponent ?? []),
        colours: games.map(({ side }) => side),
        wonUnplayed: own.some(({ kind, points }) => kind !== 'game' && points === 1),
      };
    })
    .sort((a, b) => b.points - a.points);
}

/** How much a player is due White, or below zero Black: by the balance of colours, and then by the last one. */
function dueWhite({ colours }: Contender): number {
  const owed = colours.reduce((sum, colour) => sum + (colour === 'black' ? 1 : -1), 0);
  const [beforeLast, last] = [colours.at(-2), colours.at(-1)];
  if (Math.abs(owed) >= 2) return owed * Infinity;
  if (last === undefined) return 0;
  const change = opponent(last) === 'white' ? 1 : -1;
  return last === beforeLast ? change * Infinity : 2 * owed + change;
}

/** The boards in order with any bye last, or null if no pairing keeps the rules. `field` is as `contendersOf` gives it. */
export function pairSwiss(field: readonly Contender[]): Pair[] | null {
  if (field.length < 2) return null;
  const due = field.map(dueWhite);
  const mates = blossom(weighEdges(field, due), true);
  const boards: Pair[] = [];
  const byes: Pair[] = [];
  for (const [index, { id }] of field.entries()) {
    const mate = mates[index] ?? -1;
    if (mate < 0) return null;
    if (mate < index) continue;
    const other = field[mate]?.id;
    const [mine = 0, theirs = 0] = [due[index], due[mate]];
    // Between equal claims the higher placed has their due. With no claims the colours alternate down the boards.
    const hasWhite = mine === theirs ? (mine === 0 ? boards.length % 2 === 0 : mine > 0) : mine > theirs;
    if (other === undefined) byes.push({ white: id, black: null });
    else boards.push(hasWhite ? { white: id, black: other } : { white: other, black: id });
  }
  return [...boards, ...byes];
}

/** An edge for each pair that may meet. In an odd field, one more vertex stands for the bye. */
function weighEdges(field: readonly Contender[], due: readonly number[]): [number, number, number][] {
  const size = field.length;
  const halves = field.map(({ points }) => 2 * points);
  const lowest = Math.min(...halves);
  const span = Math.max(...halves) - lowest;
  // Each unit is more than the aims below it can add up to over all boards. The sums stay exact in a double.
  const boards = Math.ceil(size / 2);
  const clashUnit = boards * size + 1;
  const gapUnit = (boards + 1) * clashUnit;
  const byeUnit = (boards * span ** 2 + 1) * gapUnit;
  const ceiling = (span + 1) * byeUnit;

  const edges: [number, number, number][] = [];
  for (const [a, { opponents, wonUnplayed }] of field.entries()) {
    const [own = 0, mine = 0] = [halves[a], due[a]];
    const met = new Set(opponents);
    const halfGroup = (halves.lastIndexOf(own) - halves.indexOf(own) + 1) >> 1;
    for (let b = a + 1; b < size; b++) {
      const [gap, theirs = 0] = [own - (halves[b] ?? 0), due[b]];
      if (met.has(field[b]?.id ?? '') || (mine === theirs && !Number.isFinite(mine))) continue;
      const clash = Number(Math.sign(mine) * Math.sign(theirs) > 0);
      const offset = gap === 0 ? Math.abs(b - a - halfGroup) : b - a;
      edges.push([a, b, ceiling - gap ** 2 * gapUnit - clash * clashUnit - offset]);
    }
    if (size % 2 === 1 && !wonUnplayed) edges.push([a, size, ceiling - (own - lowest) * byeUnit - (size - 1 - a)]);
  }
  return edges;
}
