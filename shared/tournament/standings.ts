/** Points, tie-breaks and places. The articles are those of FIDE's tie-break regulations (C.07) of 1 March 2026. */
import type { Standing } from '../protocol/index.js';
import { encountersOf, totalOf, type Encounter } from './encounters.js';
import type { Tournament } from './tournament.js';

type Encounters = ReadonlyMap<string, readonly Encounter[]>;

/** The opponent's score that a round brings to the tie-breaks of a player who has `ownPoints`. */
type Weigh = (encounter: Encounter, ownPoints: number) => number;

function scoresBy(encounters: Encounters, score: (own: readonly Encounter[]) => number) {
  const scores = new Map([...encounters].map(([id, own]) => [id, score(own)]));
  return (id: string | null): number => scores.get(id ?? '') ?? 0;
}

/** A bye has no opponent, and a forfeit counts as a game (15.2). */
function weighPlainly(encounters: Encounters): Weigh {
  const pointsOf = scoresBy(encounters, totalOf);
  return ({ kind, opponent }) => (kind === 'open' || kind === 'void' ? 0 : pointsOf(opponent));
}

const stayedAway = ({ kind, points }: Encounter): boolean => kind === 'absence' || (kind === 'forfeit' && points === 0);

/** What a player is worth to their opponents: each absence from which they never came back counts as a draw (16.3). */
function adjustedScore(own: readonly Encounter[]): number {
  const sinceLastThere = own.slice(own.findLastIndex((encounter) => !stayedAway(encounter)) + 1);
  return totalOf(own) + sinceLastThere.filter(({ kind }) => kind === 'absence').length / 2;
}

/**
 * An unplayed round of a Swiss counts as a game against a dummy with the player's own points (16.4). The dummy has no more
 * than the opponent who was to be met or, if there was none, than a draw in every round.
 */
function weighWithDummies(encounters: Encounters, rounds: number): Weigh {
  const adjustedOf = scoresBy(encounters, adjustedScore);
  return ({ kind, opponent }, ownPoints) => {
    if (kind === 'open') return 0;
    if (kind === 'game') return adjustedOf(opponent);
    return Math.min(ownPoints, opponent === null ? rounds / 2 : adjustedOf(opponent));
  };
}

export function standingsOf(tournament: Tournament): Standing[] {
  const { entrants, rounds, options, tieBreaks } = tournament;
  const [swiss, fide] = [options.system === 'swiss', tieBreaks === 'fide'];
  const encounters = encountersOf(tournament);
  const weighRounds = swiss && fide ? weighWithDummies(encounters, rounds.length) : weighPlainly(encounters);
  // An arena has no tie-breaks, as its players have different numbers of games.
  const weigh = options.system === 'arena' ? () => 0 : weighRounds;
  const rows = entrants.flatMap(({ id, name, status, group }, index): Standing[] => {
    const own = encounters.get(id) ?? [];
    if (status === 'pending') return [];
    if (status !== 'active' && own.every(({ kind }) => kind === 'absence')) return [];
    const points = totalOf(own);
    let [buchholz, sonnebornBerger] = [0, 0];
    for (const encounter of own) {
      const theirs = weigh(encounter, points);
      buchholz += theirs;
      sonnebornBerger += encounter.points * theirs;
    }
    return [
      {
        player: id,
        name,
        points,
        buchholz,
        sonnebornBerger,
        rank: 0,
        number: index + 1,
        status,
        ...(group && { group }),
      },
    ];
  });

  // Buchholz must not rank an all-play-all (8).
  const byBuchholz = swiss || !fide;
  const compare = (a: Standing, b: Standing): number =>
    (a.group ?? 0) - (b.group ?? 0) ||
    b.points - a.points ||
    (byBuchholz && b.buchholz - a.buchholz) ||
    b.sonnebornBerger - a.sonnebornBerger;
  let place = 0;
  rows.sort(compare).forEach((row, index) => {
    const above = rows[index - 1];
    place = above?.group === row.group ? place + 1 : 1;
    row.rank = above && compare(above, row) === 0 ? above.rank : place;
  });
  return rows;
}
