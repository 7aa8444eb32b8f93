/** Tie-breaks, rulings and the passing on of places, in the pure code. */
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../shared/common/outcome.js';
import { createTournamentSchema, RULINGS } from '../../shared/protocol/index.js';
import { join, leave, release, remove } from '../../shared/tournament/entrants.js';
import { record, setResult } from '../../shared/tournament/results.js';
import { beginRound } from '../../shared/tournament/rounds.js';
import { standingsOf } from '../../shared/tournament/standings.js';
import { contendersOf, pairSwiss } from '../../shared/tournament/swiss.js';
import { newTournament } from '../../shared/tournament/tournament.js';
import { picker } from '../support/random.js';

let ids = 0;
const newId = () => `id ${ids++}`;

const enter = (tournament, id) => unwrap(join(tournament, { id, name: `name ${id}`, rating: 1500 }));

const FORFEITS = { '+-': '1-0', '-+': '0-1', '--': '0-0' };

/** A board is `AB 1-0`, `AB +-` for a forfeit, `AB` while in play, or `A` for a bye. Whoever is listed is present. */
function play(tournament, boards) {
  const pairs = boards.map(([white, black = null]) => ({ white, black }));
  const present = pairs.flatMap(({ white, black }) => [white, black ?? white]).reduce(enter, tournament);
  const begun = beginRound(present, pairs, newId);
  const reports = begun.rounds.at(-1).flatMap(({ gameId }, index) => {
    const written = boards[index].slice(3);
    return written ? [[gameId, { score: FORFEITS[written] ?? written, forfeit: written in FORFEITS }]] : [];
  });
  return record(begun, new Map(reports));
}

/** The first player is the organiser. */
function tournamentOf(players, rounds, terms = {}) {
  const options = createTournamentSchema.parse({ name: 'Test', system: 'swiss', rounds: 20, ...terms });
  return rounds.reduce(play, [...players].reduce(enter, newTournament('t', players[0], options, 0)));
}

const tableOf = (...args) =>
  standingsOf(tournamentOf(...args)).map((row) => [
    row.rank,
    row.player,
    row.points,
    row.buchholz,
    row.sonnebornBerger,
  ]);

describe('tie-breaks', () => {
  test("count a bye as a win against the player's own points, up to a draw for each round", () => {
    const rounds = [
      ['AC 1-0', 'DB 1/2-1/2', 'E'],
      ['EA 0-1', 'BC 1-0', 'D'],
      ['AB 0-1', 'ED 1/2-1/2', 'C'],
    ];
    expect(tableOf('ABCDE', rounds)).toEqual([
      [1, 'B', 2.5, 2 + 1 + 2, 2 / 2 + 1 + 2],
      [2, 'D', 2, 2.5 + 1.5 + 1.5, 2.5 / 2 + 1.5 + 1.5 / 2],
      [3, 'A', 2, 1 + 1.5 + 2.5, 1 + 1.5],
      [4, 'E', 1.5, 1.5 + 2 + 2, 1.5 + 2 / 2],
      [5, 'C', 1, 2 + 2.5 + 1, 1],
    ]);
  });

  test("count a forfeit as a game against the player's own points, up to the opponent's", () => {
    const rounds = [
      ['AB -+', 'CD 1-0'],
      ['CB 1-0', 'DA 0-1'],
      ['AC 1-0', 'BD -+'],
    ];
    expect(tableOf('ABCD', rounds)).toEqual([
      [1, 'A', 2, 1 + 1 + 2, 1 + 2],
      [2, 'C', 2, 1 + 1 + 2, 1 + 1],
      [3, 'D', 1, 2 + 2 + 1, 1],
      [4, 'B', 1, 1 + 2 + 1, 1],
    ]);
  });

  test('count absences as draws for the opponents, but only those from which the player never came back', () => {
    // C comes late. D sits out two rounds, with nothing but a forfeit between them.
    const rounds = [
      ['AD 1-0', 'B'],
      ['AB 1-0', 'C'],
      ['CA 0-1', 'BD +-'],
      ['BC 1-0', 'A'],
    ];
    const [a, b, c, d] = [4, 3, 1, 0 + 0.5 + 0.5];
    expect(tableOf('ABCD', rounds)).toEqual([
      [1, 'A', 4, d + b + c + 2, d + b + c + 2],
      [2, 'B', 3, 2 + a + d + c, 2 + d + c],
      [3, 'C', 1, 1 + 1 + a + b, 1],
      [4, 'D', 0, a, 0],
    ]);
  });

  test('count a void game as unplayed, and one in play not yet', () => {
    const buchholzOfA = (last) => tableOf('ABCD', [['AB 1-0', 'CD 1-0'], [last]]).find((row) => row[1] === 'A')[3];
    expect([buchholzOfA('AC *') - buchholzOfA('AC'), buchholzOfA('AC')]).toEqual([1, 0.5]);
  });

  test('go on to Sonneborn-Berger where Buchholz is equal, and share a rank where both are', () => {
    const rounds = [
      ['AD 1-0', 'BC 0-1'],
      ['DC 1-0', 'AB 0-1'],
      ['BD 1-0', 'CA 0-1'],
    ];
    expect(tableOf('ABCD', rounds)).toEqual([
      [1, 'B', 2, 4, 3],
      [2, 'A', 2, 4, 2],
      [3, 'C', 1, 5, 2],
      [4, 'D', 1, 5, 1],
    ]);
    expect(tableOf('ABCD', [['AC 1-0', 'BD 1-0']]).map(([rank]) => rank)).toEqual([1, 1, 3, 3]);
  });

  test('rank an all-play-all without Buchholz, and count its forfeits as games', () => {
    const rounds = [
      ['BE 1-0', 'CD 1-0', 'A'],
      ['EC +-', 'AB 1-0', 'D'],
    ];
    expect(tableOf('ABCDE', rounds, { system: 'round-robin' })).toEqual([
      [1, 'A', 1, 1, 1],
      [1, 'B', 1, 2, 1],
      [1, 'E', 1, 2, 1],
      [4, 'C', 1, 1, 0],
      [5, 'D', 0, 1, 0],
    ]);
  });
});

test("a forfeit's winner gets no bye, although nobody else who could has as few points", () => {
  const rounds = [['AB +-', 'CD 1-0', 'E']];
  const tournament = unwrap(leave(unwrap(leave(tournamentOf('CEABD', rounds), 'B')), 'D'));
  expect(pairSwiss(contendersOf(tournament)).at(-1)).toEqual({ white: 'C', black: null });
});

test.each([
  ['AB', true, []],
  ['AB 0-1', true, ['0-1']],
  ['AB 1/2-1/2', true, ['0-1', '1/2-1/2']],
  ['BA 0-1', true, RULINGS],
  ['BC', true, RULINGS],
  ['AB', false, RULINGS],
])('on the board %s, rated: %s, the organiser A may set %j', (board, rated, allowed) => {
  const tournament = tournamentOf('ABC', [[board]], { rated });
  expect(RULINGS.filter((score) => setResult(tournament, { round: 1, board: 1, score }).ok)).toEqual(allowed);
});

describe('a player who ends', () => {
  const passOn = (tournament, [id, heir]) => unwrap(release(tournament, id, heir, newId()));
  const placeOf = (tournament, id) => standingsOf(tournament).find(({ player }) => player === id);

  test('passes their results to an heir who has only just joined, but not to one who was removed', () => {
    const tournament = enter(tournamentOf('AB', [['AB 1-0']]), 'C');
    expect(standingsOf(passOn(tournament, 'AC'))).toMatchObject([{ player: 'C', points: 1 }, { player: 'B' }]);
    expect(placeOf(passOn(unwrap(remove(tournament, 'C')), 'AC'), 'C')).toBeUndefined();
  });

  test('leaves an heir who has left the place that is still in play', () => {
    const merged = passOn(unwrap(leave(tournamentOf('AB', [['AB 1-0']]), 'B')), 'AB');
    expect(standingsOf(merged)).toMatchObject([
      { player: 'B', status: 'active' },
      { name: null, status: 'left' },
    ]);
  });

  test('loses nothing by being their own heir', () => {
    const tournament = tournamentOf('AB', [['AB 1-0']]);
    expect(passOn(tournament, 'AA')).toBe(tournament);
  });

  test.each(['swiss', 'round-robin'])(
    'leaves a %s whole after chains of merges, in any order and repeated',
    (system) => {
      const rounds = [
        ['AB 1-0', 'CD 1/2-1/2'],
        ['CA', 'BD 0-1'],
      ];
      const marks = (tournament) => standingsOf(tournament).map(({ rank, points }) => [rank, points]);
      for (let seed = 1; seed <= 200; seed++) {
        const pick = picker(seed);
        const before = tournamentOf('ABCD', rounds, { system });
        const chain = [...new Set(Array.from({ length: 5 }, () => pick([...'ABCXY'])))];
        const last = pick(['D', 'Z', null]);
        const steps = chain.map((id, index) => [id, chain[index + 1] ?? last]);
        const shuffled = Array.from({ length: 6 }, () => pick(steps));
        const after = [...shuffled, ...steps].reduce(passOn, before);

        expect(steps.reduce(passOn, after), `seed ${seed}`).toBe(after);
        expect(marks(after)).toEqual(marks(before));
        const players = after.entrants.map(({ id }) => id);
        const seated = after.rounds.flat().flatMap(({ white, black }) => [white, black]);
        expect([new Set(players).size, new Set([...players, ...seated, ...after.lineup]).size]).toEqual([4, 4]);
        expect(players.filter((id) => chain.includes(id))).toEqual([]);
        expect(after.organiser).toBe(chain.includes('A') ? last : 'A');
        if (last && chain.some((id) => placeOf(before, id))) expect(placeOf(after, last).status).toBe('active');
        expect(after.entrants.filter(({ id, name }) => id.startsWith('id ') && name !== null)).toEqual([]);
      }
    },
  );
});
