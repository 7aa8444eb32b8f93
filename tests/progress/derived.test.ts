/** What is derived from a player's facts. */
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../server/puzzles/shipped.js';
import { seeded } from '../../shared/engine/random.js';
import { levelsBeaten, lossPerMove, nextLevel, resultsByCard } from '../../shared/progress/games.js';
import { lessonsDone, PLAY_LESSONS } from '../../shared/progress/lessons.js';
import { nextPuzzle } from '../../shared/progress/next-puzzle.js';
import { nextStep } from '../../shared/progress/next-step.js';
import { FIRST_RATING, openMistakes, puzzleRating, streakOf, weakestTheme } from '../../shared/progress/puzzles.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { dailyPuzzle, dayOf } from '../../shared/puzzles/daily.js';

let count = 0;
const noon = (day) => (day + 0.5) * DAY_MS;
const fact = (type, day, fields) => ({ id: `f${++count}`, at: noon(day) + count, type, ...fields });
const attempt = (puzzle, solved, day = 0, fields = {}) =>
  fact('attempt', day, { puzzle, solved, rating: 600, themes: ['mate'], ...fields });
const ownAttempt = ({ id }, solved, day) => attempt(id, solved, day, { rating: null, themes: [] });

test('the rating goes by the first attempt at each puzzle, in whatever order the facts arrived', () => {
  const facts = [attempt('a', false), attempt('b', true), attempt('c', true)];
  expect(puzzleRating(facts.slice(0, 1))).toBeLessThan(FIRST_RATING);
  expect(puzzleRating(facts)).toBeGreaterThan(FIRST_RATING);
  expect(puzzleRating([attempt('a', true), ...facts.toReversed()])).toBe(puzzleRating(facts));
});

test('a streak counts the days in a row with a solved puzzle, and stands through the day after', () => {
  const facts = [attempt('a', true, 1), attempt('b', false, 2), attempt('c', true, 3), attempt('d', true, 4)];
  expect([4, 5, 6].map((day) => streakOf(facts, noon(day), dayOf))).toEqual([2, 2, 0]);
});

test('the weakest theme is the one most often missed, and there is none without a miss', () => {
  const odds = (id, solved) => attempt(id, solved, 0, { themes: ['odds'] });
  expect(weakestTheme([attempt('a', true)])).toBeUndefined();
  const facts = [attempt('a', false), ...['b', 'c', 'd', 'e'].map((id) => odds(id, false)), odds('f', true)];
  expect(weakestTheme(facts)).toEqual({ theme: 'odds', tried: 5, solved: 1 });
});

describe('a mistake of one’s own', () => {
  const mistake = fact('mistake', 10);
  const served = (facts, day, theme) =>
    nextPuzzle(catalogue(), facts, { now: noon(day), random: seeded(1), theme }) === mistake.id;

  test('comes back after two days, and again two days after each miss', () => {
    expect([served([mistake], 11), served([mistake], 12), served([mistake], 12, 'mate')]).toEqual([false, true, false]);
    const missed = [mistake, ownAttempt(mistake, false, 12), attempt('a', true, 12)];
    expect([served(missed, 13), served(missed, 14)]).toEqual([false, true]);
  });

  test('is done with once it is solved, but not just after seeing its answer', () => {
    const peeked = [mistake, ownAttempt(mistake, false, 12), ownAttempt(mistake, true, 12)];
    expect(openMistakes(peeked)).toHaveLength(1);
    expect(openMistakes([...peeked, ownAttempt(mistake, true, 14)])).toEqual([]);
  });
});

describe('the next puzzle', () => {
  /** A player who solves the puzzles up to a rating, and no others. */
  function train(times, strength, theme) {
    const [facts, served, random] = [[], [], seeded(3)];
    for (let at = 0; at < times; at++) {
      const id = nextPuzzle(catalogue(), facts, { now: noon(0), random, theme, leaving: served.at(-1)?.id });
      const [, rating, ...themes] = catalogue().find(([one]) => one === id);
      served.push({ id, rating, themes, player: puzzleRating(facts) });
      facts.push(attempt(id, rating <= strength, 0, { rating, themes }));
    }
    return served;
  }

  test('is new, near the rating, of every theme in time, and never the day’s own', () => {
    const served = train(200, 600);
    expect(new Set(served.map(({ id }) => id)).size).toBe(200);
    expect(served.filter(({ rating, player }) => rating && Math.abs(rating - player) > 150)).toEqual([]);
    expect(Math.abs(served.at(-1).player - 600)).toBeLessThan(100);
    expect(new Set(served.flatMap(({ themes }) => themes)).size).toBe(12);
    expect(served.map(({ id }) => id)).not.toContain(dailyPuzzle(catalogue(), noon(0)));
  });

  test('keeps to a theme, also once all of it has been tried', () => {
    expect(train(150, 700, 'drawing-mate').filter(({ themes }) => !themes.includes('drawing-mate'))).toEqual([]);
  });
});

test('games add up by level and by card, and reviews by move', () => {
  const games = [
    ['Pa', 1, 1.5],
    ['Pa', 0.5, 2],
    ['Qd', 0, null],
    [null, 1, null],
  ].map(([card, score, level]) => fact('game', 0, { card, score, level }));
  expect([levelsBeaten(games), nextLevel([1.5]), nextLevel([]), nextLevel([3])]).toEqual([[1.5], 1.75, 1, undefined]);
  expect(resultsByCard(games)).toEqual([
    { card: 'Qd', wins: 0, draws: 0, losses: 1 },
    { card: 'Pa', wins: 1, draws: 1, losses: 0 },
  ]);
  expect(
    lossPerMove([
      { moves: 10, loss: 1 },
      { moves: 30, loss: 1 },
    ]),
  ).toBe(0.05);
});

test('starting again undoes the lessons in the rules, and no others', () => {
  const facts = [
    fact('lesson', 0, { lesson: 'pawn' }),
    fact('lesson', 0, { lesson: 'bluff' }),
    fact('restart', 1),
    fact('lesson', 2, { lesson: 'rook' }),
  ];
  expect([...lessonsDone(facts)]).toEqual(['bluff', 'rook']);
});

test('the next step is the rest of the rules, then the day’s puzzle, one lesson a day, and the next level', () => {
  const step = (facts, more) =>
    nextStep(facts, { now: noon(5), daily: 'today', hasPlayed: false, beaten: [], ...more });
  const lesson = (name, day) => fact('lesson', day, { lesson: name });
  expect(step([lesson('pawn', 0)])).toEqual({ type: 'lesson', lesson: 'knight' });
  expect(step([lesson('pawn', 0)], { hasPlayed: true })).toEqual({ type: 'daily' });
  expect(step([attempt('today', true, 4)])).toEqual({ type: 'daily' });
  const tried = attempt('today', false, 5);
  expect(step([tried, lesson('choice', 4)])).toEqual({ type: 'lesson', lesson: 'values' });
  expect(step([tried, lesson('choice', 5)], { beaten: [1] })).toEqual({ type: 'level', level: 1.25 });
  expect(step([tried, ...PLAY_LESSONS.map((name) => lesson(name, 0))], { beaten: [3] })).toEqual({ type: 'puzzles' });
});
