import { describe, expect, test } from 'vitest';
import { flagTime, newClock, pressClock } from '../../shared/room/clock.js';
import { roomWith } from './support.js';

const clock = { initial: 15, increment: 2 };
const NO_MOVE = { throw: ['Ra', 'Bc', 'Rh'] };

test('clocks start once each side has made a move, and a move earns the increment', () => {
  const room = roomWith({ clock, turns: [NO_MOVE] });
  room.wait(60_000);
  room.play('e7e5');
  room.wait(60_000);
  expect(room.view.clock).toEqual({ ...clock, remaining: { white: 15_000, black: 15_000 }, running: null });
  room.play('e2e4');
  room.wait(3000);
  expect(room.view.clock).toMatchObject({ remaining: { black: 12_000 }, running: 'black' });
  room.play('a7a6');
  expect(room.view.clock).toMatchObject({ remaining: { white: 15_000, black: 14_000 }, running: 'white' });
});

test('a pass costs and earns nothing', () => {
  const room = roomWith({ clock, turns: [{}, {}, {}, NO_MOVE], moves: ['e2e4', 'e7e5'] });
  room.wait(1000);
  room.play('a2a3');
  expect(room.view).toMatchObject({ ply: 4, clock: { remaining: { white: 16_000, black: 15_000 }, running: 'white' } });
});

test('a move that comes after the time has run out loses, though the flag was still waiting for lag', () => {
  const room = roomWith({ clock, moves: ['e2e4', 'e7e5'] });
  room.wait(15_100);
  expect(room.view.phase).toBe('playing');
  expect(room.send('white', 'move', { ply: 2, move: 'a2a3' })).toBe('wrong-phase');
  expect(room.view).toMatchObject({ ply: 2, result: { reason: 'timeout' } });
});

describe('lag', () => {
  const control = { initial: 60, increment: 1 };
  const gain = 550;
  const running = { ...newClock(control), since: 0 };

  test('credit is bounded by the quota, which starts at three gains, and by the time spent', () => {
    const slow = pressClock(running, control, 'white', 5000, 4000);
    expect(slow).toMatchObject({ remaining: { white: 56_000 + 3 * gain }, quota: { white: gain } });
    expect(pressClock(running, control, 'white', 100, 4000).remaining.white).toBe(61_000);
  });

  test('the quota grows to seven gains, of at most a second each', () => {
    let pressed = running;
    for (let move = 0; move < 9; move++) pressed = pressClock(pressed, control, 'white', 0, 0);
    expect(pressed.quota.white).toBe(7 * gain);
    const long = { ...newClock({ initial: 3600, increment: 0 }), since: 0 };
    expect([long.quota.white, flagTime(long, 'white')]).toEqual([3000, 3_601_500]);
  });
});
