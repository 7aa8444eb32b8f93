import { expect, test } from 'vitest';
import { advance, recentPasses, timeRefunded } from '../../client/game/state/game-state.js';
import { isLoopback } from '../../client/game/sharing/loopback.js';
import { formatTime } from '../../client/game/players/time.js';
import { bothHaveMoved, replay } from '../../shared/rules/index.js';
import { crowningsOf, script } from '../support/scripts.js';

const game = script('crowned P');
const viewOf = (from, ply) => ({
  version: ply,
  ply,
  cards: game.cards,
  crownedAt: crowningsOf(game.turns.slice(0, ply), game.cards),
  log: { from, turns: game.turns.slice(from, ply) },
});
const stepsOf = (moves) =>
  replay(
    moves.split(' ').map((move) => ({ move, throw: null })),
    game.cards,
  );

test('views with new, repeated or all turns add up to the same game', () => {
  const views = [viewOf(0, 3), viewOf(3, 5), viewOf(5, 5), viewOf(4, 9), viewOf(0, 14)];
  const state = views.reduce((before, view) => advance(before, view, 0), null);
  expect(state.steps.map(({ move }) => move)).toEqual(game.moves);
  expect(state.position.fen).toBe(game.fen);
});

test.each([
  ['a reconnection after 20 s with the clock running', 20_000, 40_000, { first: true }, 0],
  ['a reconnection after 20 s with the clock stopped', 20_000, 60_000, { first: true }, 20_000],
  ['a corrected view', 20_000, 55_000, { version: 2 }, 15_000],
  ['a second given back, a second later', 1000, 60_000, {}, 1000],
  ['a move and its increment', 1000, 69_000, { ply: 3 }, 0],
  ['a view that waited for a sleeping tab', 20_000, 59_000, {}, 0],
])('the time refunded by %s', (_, elapsed, white, { first = false, version = 3, ply = 2 }, expected) => {
  const clock = (left) => ({ increment: 10, running: 'white', remaining: { white: left, black: 60_000 } });
  const before = advance(null, { ...viewOf(0, 2), clock: clock(60_000) }, 0);
  const now = advance(before, { ...viewOf(0, ply), version, clock: clock(white) }, elapsed);
  expect(Math.max(0, timeRefunded(before, now, first))).toBe(expected);
});

test('an older view is ignored, and one that skips turns is refused', () => {
  const state = advance(null, viewOf(0, 5), 0);
  expect(advance(state, viewOf(0, 4), 0)).toBe(state);
  expect(advance(state, viewOf(6, 7), 0)).toBeNull();
});

test('a pass is no move, for calling a game off', () => {
  expect(bothHaveMoved(stepsOf('e2e4 pass d2d4'))).toBe(false);
  expect(bothHaveMoved(stepsOf('pass e7e5 d2d4'))).toBe(true);
});

test('a player is shown the passes since their own move, a spectator those since any', () => {
  const steps = stepsOf('pass e7e5 e2e4 d7d5 pass a7a6 pass pass');
  expect(['white', 'black', null].map((side) => recentPasses(steps, side).length)).toEqual([3, 2, 2]);
});

test('a clock rounds down, and shows hours and tenths only when they matter', () => {
  const times = [10_800_000, 3_599_999, 10_000, 9_999, -50];
  expect(times.map(formatTime)).toEqual(['3:00:00', '59:59', '0:10', '0:09.9', '0:00.0']);
});

test('only names that no other machine can use are loopback', () => {
  const local = ['localhost', 'rey.localhost', '127.0.0.1', '127.8.0.3', '0.0.0.0', '[::1]'];
  const others = ['192.168.1.20', 'localhost.example.org', '127.example.org', 'notlocalhost', '[fe80::1]'];
  expect([...local, ...others].filter(isLoopback)).toEqual(local);
});
