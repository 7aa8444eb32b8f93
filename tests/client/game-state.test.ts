import { expect, test } from 'vitest';
import { advance, recentPasses } from '../../client/game/state/game-state.js';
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
