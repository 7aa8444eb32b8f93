/** Points and tie-breaks. A bye has no opponent, so it adds to neither tie-break; a forfeit counts as a game. */
import type { PairingScore, Standing } from '../protocol/index.js';
import type { Side } from '../rules/index.js';
import { verdictOf, type Tournament } from './tournament.js';

/** One round from one player's side. */
export interface Encounter {
  /** Null for a bye. */
  readonly opponent: string | null;
  readonly side: Side;
  /** Null while it has no result that counts. */
  readonly points: number | null;
}

export function pointsFor(score: PairingScore | null, side: Side): number | null {
  if (score === null || score === '*') return null;
  return score === '1/2-1/2' ? 0.5 : Number(score === (side === 'white' ? '1-0' : '0-1'));
}

/** Each entrant's rounds, in order. */
export function encountersOf({ entrants, rounds }: Tournament): Map<string, Encounter[]> {
  const encounters = new Map(entrants.map(({ id }): [string, Encounter[]] => [id, []]));
  for (const board of rounds.flat()) {
    const { white, black } = board;
    const score = verdictOf(board)?.score ?? null;
    encounters.get(white)?.push({ opponent: black, side: 'white', points: pointsFor(score, 'white') });
    if (black) encounters.get(black)?.push({ opponent: white, side: 'black', points: pointsFor(score, 'black') });
  }
  return encounters;
}

export const totalOf = (encounters: readonly Encounter[]): number =>
  encounters.reduce((sum, { points }) => sum + (points ?? 0), 0);

type Marks = Pick<Standing, 'points' | 'buchholz' | 'sonnebornBerger'>;

const byMarks = (a: Marks, b: Marks): number =>
  b.points - a.points || b.buchholz - a.buchholz || b.sonnebornBerger - a.sonnebornBerger;

export function standingsOf(tournament: Tournament): Standing[] {
  const encounters = encountersOf(tournament);
  const totals = new Map([...encounters].map(([id, own]) => [id, totalOf(own)]));
  const rows = tournament.entrants.flatMap(({ id, name, status }, index): Standing[] => {
    const own = encounters.get(id) ?? [];
    if (status !== 'active' && own.length === 0) return [];
    let [buchholz, sonnebornBerger] = [0, 0];
    for (const { opponent, points } of own) {
      if (opponent === null || points === null) continue;
      const theirs = totals.get(opponent) ?? 0;
      buchholz += theirs;
      sonnebornBerger += points * theirs;
    }
    return [{ player: id, name, points: totalOf(own), buchholz, sonnebornBerger, rank: 0, number: index + 1, status }];
  });
  rows.sort(byMarks).forEach((row, index) => {
    const above = rows[index - 1];
    row.rank = above && byMarks(above, row) === 0 ? above.rank : index + 1;
  });
  return rows;
}
