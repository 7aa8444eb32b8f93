/** The pure parts: pairing and planning. The rules are checked from the rounds alone, as a player would. */
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../shared/common/outcome.js';
import { createTournamentSchema } from '../../shared/protocol/index.js';
import { bergerRound } from '../../shared/tournament/berger.js';
import { join, leave } from '../../shared/tournament/entrants.js';
import { estimateDuration, suggestRounds } from '../../shared/tournament/planning.js';
import { record } from '../../shared/tournament/results.js';
import { beginRound } from '../../shared/tournament/rounds.js';
import { contendersOf, pairSwiss } from '../../shared/tournament/swiss.js';
import { newTournament } from '../../shared/tournament/tournament.js';
import { picker } from '../support/random.js';

const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const POINTS = { '1-0': [1, 0], '0-1': [0, 1], '1/2-1/2': [0.5, 0.5], '0-0': [0, 0] };
const SCORES = ['1-0', '1-0', '1-0', '0-1', '0-1', '0-1', '1/2-1/2', '1/2-1/2', '0-0'];

const enter = (tournament, id, rating = 1500) => unwrap(join(tournament, { id, name: id, rating }));

function swissOf(ids) {
  const options = createTournamentSchema.parse({ name: 'Test', system: 'swiss', rounds: 20 });
  return ids.reduce((tournament, id) => enter(tournament, id), newTournament('t', 'organiser', options, 0));
}

let games = 0;

function play(tournament, pairs, verdict) {
  const begun = beginRound(tournament, pairs, () => `game ${games++}`);
  const played = begun.rounds.at(-1).filter(({ gameId }) => gameId);
  return record(begun, new Map(played.map(({ gameId }) => [gameId, verdict()])));
}

const fits = (colours) =>
  !/www|bbb/.test(colours) && Math.abs(colours.split('w').length - colours.split('b').length) <= 2;

/** Each active player's past, worked out anew. */
function pastOf({ entrants, rounds }) {
  const past = new Map(entrants.map(({ id }) => [id, { id, points: 0, met: [], colours: '', unplayedWins: 0 }]));
  for (const { white, black, played } of rounds.flat()) {
    const [first, second] = [past.get(white), past.get(black)];
    first.points += POINTS[played.score][0];
    if (!second) {
      first.unplayedWins++;
      continue;
    }
    second.points += POINTS[played.score][1];
    if (played.forfeit && played.score !== '0-0') (played.score === '1-0' ? first : second).unplayedWins++;
    first.colours += 'w';
    second.colours += 'b';
    first.met.push(black);
    second.met.push(white);
  }
  for (const player of past.values()) {
    [player.mayBeWhite, player.mayBeBlack] = [fits(`${player.colours}w`), fits(`${player.colours}b`)];
  }
  return entrants.filter(({ status }) => status === 'active').map(({ id }) => past.get(id));
}

const mayPlay = (white, black) => white.mayBeWhite && black.mayBeBlack && !white.met.includes(black.id);

/** The bye's points weigh more than any sum of squared differences. */
const costOf = (white, black) => (black ? (white.points - black.points) ** 2 : 10_000 * white.points);

/** The least cost of any pairing within the rules, by trying them all; Infinity if there is none. */
function bruteForce(field) {
  const costs = field.map((one) =>
    field.map((other) => (mayPlay(one, other) || mayPlay(other, one) ? costOf(one, other) : Infinity)),
  );
  const known = new Map([['', 0]]);
  function least(left) {
    const key = left.join();
    if (known.has(key)) return known.get(key);
    const [first, ...rest] = left;
    const mayRest = left.length % 2 === 1 && field[first].unplayedWins === 0;
    const games = rest
      .filter((other) => costs[first][other] < Infinity)
      .map((other) => costs[first][other] + least(rest.filter((third) => third !== other)));
    known.set(key, Math.min(mayRest ? costOf(field[first]) + least(rest) : Infinity, ...games));
    return known.get(key);
  }
  return least(range(field.length));
}

/** Plays a Swiss with no-shows, withdrawals, returns and latecomers until it has no pairing. Returns the rules that were broken. */
function audit(seed, size, rounds, counts) {
  const pick = picker(seed);
  const faults = [];
  let tournament = swissOf(range(size).map(String));
  for (let round = 1; round <= rounds; round++) {
    const someone = pick(tournament.entrants)?.id ?? '0';
    const change = pick(['none', 'none', 'none', 'leave', 'leave', 'return', 'late']);
    if (change === 'leave') tournament = unwrap(leave(tournament, someone));
    else if (change !== 'none')
      tournament = enter(tournament, change === 'late' ? `late ${round}` : someone, pick([1400, 1600]));

    const field = pastOf(tournament);
    const pairs = pairSwiss(contendersOf(tournament));
    const boards = pairs?.map(({ white, black }) =>
      [white, black].map((id) => field.find((player) => player.id === id)),
    );
    const fault = (what) => faults.push(`seed ${seed}, round ${round}: ${what}`);
    if (field.length >= 2 && field.length <= 10) {
      const cost = boards ? sum(boards.map((board) => costOf(...board))) : Infinity;
      if (cost !== bruteForce(field)) fault(`it costs ${cost}, and the best ${bruteForce(field)}`);
      counts[boards ? 'compared' : 'impossible']++;
    }
    if (!boards) break;
    counts.rounds++;
    const seated = boards.flat().filter(Boolean);
    if (seated.length !== field.length || new Set(seated).size !== field.length) fault('not everyone is seated once');
    if (boards.length !== Math.ceil(field.length / 2)) fault('there is a bye too many');
    if (boards.some(([white, black]) => (black ? !mayPlay(white, black) : white.unplayedWins > 0)))
      fault('a board is barred');
    tournament = play(tournament, pairs, () => {
      const score = pick(SCORES);
      return { score, forfeit: score !== '1/2-1/2' && pick(range(8)) === 0 };
    });
  }
  return faults;
}

describe('a Swiss', () => {
  test('keeps the rules over 2,000 tournaments, and on small fields equals the best of all pairings', () => {
    const counts = { rounds: 0, compared: 0, impossible: 0 };
    const sizeFor = (seed) => (seed % 10 === 0 ? 11 + ((seed / 10) % 22) : 2 + (seed % 9));
    expect(range(2000, 1).flatMap((seed) => audit(seed, sizeFor(seed), 9, counts))).toEqual([]);
    expect(counts.compared).toBeGreaterThan(5000);
    expect(counts.impossible).toBeGreaterThan(1000);
  });

  test('keeps them in the largest field', () => {
    const counts = { rounds: 0 };
    expect([audit(1, 253, 3, counts), counts.rounds]).toEqual([[], 3]);
  });

  test('begins with the upper half against the lower, by rating, with alternate colours and the bye last', () => {
    const pairs = pairSwiss(contendersOf(enter(swissOf([...'bcdefg']), 'a', 1700)));
    expect(pairs.map(({ white, black }) => white + (black ?? ''))).toEqual(['ad', 'eb', 'cf', 'g']);
  });

  test('can always be paired for the suggested number of rounds, if everyone plays', () => {
    for (const seed of range(600, 1)) {
      const [pick, size] = [picker(seed), 2 + (seed % 15)];
      let tournament = swissOf(range(size).map(String));
      for (let round = 0; round < suggestRounds('swiss', size); round++) {
        const pairs = pairSwiss(contendersOf(tournament));
        expect(pairs, `${size} players, seed ${seed}`).not.toBeNull();
        tournament = play(tournament, pairs, () => ({ score: pick(SCORES), forfeit: false }));
      }
    }
  });
});

describe('an all-play-all', () => {
  const tables = (size) =>
    range(suggestRounds('round-robin', size), 1).map((round) => bergerRound(range(size, 1).map(String), round));
  const written = (size) =>
    tables(size).map((round) => round.map(({ white, black }) => `${white}-${black ?? ''}`).join(' '));

  test('follows the published Berger tables', () => {
    expect(written(4)).toEqual(['1-4 2-3', '4-3 1-2', '2-4 3-1']);
    expect(written(6)).toEqual(['1-6 2-5 3-4', '6-4 5-3 1-2', '2-6 3-1 4-5', '6-5 1-4 2-3', '3-6 4-2 5-1']);
    expect(written(5)).toEqual(['2-5 3-4 1-', '5-3 1-2 4-', '3-1 4-5 2-', '1-4 2-3 5-', '4-2 5-1 3-']);
    expect(written(10).slice(0, 2)).toEqual(['1-10 2-9 3-8 4-7 5-6', '10-6 7-5 8-4 9-3 1-2']);
  });

  test.each(range(19, 2))('of %i has every pair meet once, with colours that differ by one at most', (size) => {
    const games = tables(size).flatMap((round) => round.filter(({ black }) => black));
    const pairs = new Set(games.map(({ white, black }) => String([white, black].sort())));
    expect([games.length, pairs.size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
    for (const id of range(size, 1).map(String)) {
      expect(Math.abs(sum(games.map(({ white, black }) => (white === id) - (black === id))))).toBeLessThanOrEqual(1);
    }
  });
});

test('the suggested rounds grow with the field, and the estimate with the clock', () => {
  expect([2, 5, 8, 12, 40, 256].map((size) => suggestRounds('swiss', size))).toEqual([1, 3, 4, 5, 7, 9]);
  const minutes = (clock) => estimateDuration({ rounds: 5, clock, pause: 60 }) / 60_000;
  expect([minutes({ initial: 300, increment: 0 }), minutes({ initial: 300, increment: 3 })]).toEqual([59, 84]);
});
