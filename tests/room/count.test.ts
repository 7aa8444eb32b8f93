import { describe, expect, test } from 'vitest';
import { COUNT_TURN_MS } from '../../shared/protocol/index.js';
import { Position, resultOfCount, tallyOf, unwrap } from '../../shared/rules/index.js';
import { JOKERS } from '../support/scripts.js';
import { roomWith } from './support.js';

const CLOCK = { initial: 60, increment: 0 };
const tournament = { id: 't', name: 'Friday', round: 1, board: 1, forfeitMs: 30_000 };
const NOTHING = { names: { white: null, black: null }, score: null, count: null, pauseToggles: 0 };

/** White's card is the b-knight, and Black's the e-pawn. */
function fixture(moves, settings) {
  const room = roomWith({ clock: CLOCK, tournament, moves, ...settings });
  return Object.assign(room, { tell: (wanted) => room.must(null, 'arbitrate', { ...NOTHING, ...wanted }) });
}

describe('the count of a position', () => {
  const after = (moves) => moves.reduce((position, move) => position.after(move), Position.initial);

  test('is a draw with as many kings and as much material', () => {
    expect(tallyOf(Position.initial, { white: 'Qd', black: 'Pa' }).white).toEqual({ kings: 2, material: 39 });
    expect(resultOfCount(Position.initial, { white: 'Qd', black: 'Pa' })).toEqual({
      score: '1/2-1/2',
      reason: 'count',
    });
  });

  test('goes by kings before material', () => {
    // White has given the queen for the e-pawn.
    const position = after(['e2e4', 'e7e5', 'd1h5', 'b8c6', 'h5e5', 'c6e5']);
    expect(resultOfCount(position, { white: 'Nb', black: 'Pe' }).score).toBe('1-0');
    expect(resultOfCount(position, { white: 'Nb', black: 'Pa' }).score).toBe('0-1');
    expect(resultOfCount(position, { white: 'Qd', black: 'Pe' }).score).toBe('0-1');
  });

  test('takes a crowned piece for one king and its own worth, and a promoted pawn for what it has become', () => {
    const position = unwrap(Position.fromFen('8/8/2n*5/8/8/8/8/Q3K3 w - - 0 1 NbPaKe'));
    expect(tallyOf(position, { white: 'Pa', black: 'Nb' })).toEqual({
      white: { kings: 2, material: 9 },
      black: { kings: 1, material: 3 },
    });
  });
});

describe('calling the count', () => {
  const CAPTURE = ['e2e4', 'd7d5', 'e4d5'];

  test('ends a game at once after a quiet turn, and shows both cards', () => {
    const room = fixture([...CAPTURE, 'a7a6']);
    room.tell({ count: 'due' });
    expect(room.view).toMatchObject({ result: { score: '1-0', reason: 'count' }, cards: { white: 'Nb', black: 'Pe' } });
  });

  test('waits for the recapture, and for a quiet turn after that, with the cards hidden', () => {
    const room = fixture(CAPTURE);
    room.tell({ count: 'due' });
    room.wait(COUNT_TURN_MS - 1);
    room.play('d8d5');
    expect(room.view).toMatchObject({ result: null, cards: { white: null, black: null }, clock: { running: null } });
    expect(room.view.tournament).toMatchObject({ forfeitIn: null, count: { early: false, turnIn: COUNT_TURN_MS } });
    room.play('a2a3');
    expect(room.view).toMatchObject({ ply: 5, result: { score: '1/2-1/2', reason: 'count' } });
  });

  test('waits after a check', () => {
    const room = fixture(['e2e4', 'd7d6', 'f1b5']);
    room.tell({ count: 'due' });
    expect(room.view.result).toBeNull();
    room.play('c7c6');
    expect(room.view.result.reason).toBe('count');
  });

  test('counts the game as it stands when a further turn runs out, however often it is called', () => {
    const room = fixture(CAPTURE);
    room.wait(55_000);
    room.tell({ count: 'due' });
    room.wait(COUNT_TURN_MS - 1);
    room.tell({ count: 'due' });
    expect(room.view.result).toBeNull();
    room.wait(1);
    expect(room.view.result).toEqual({ score: '1-0', reason: 'count' });
  });

  test('takes a pass for a quiet turn', () => {
    const throws = [JOKERS, JOKERS, JOKERS, JOKERS, ['Ra', 'Bc', 'Rh']];
    const room = fixture(CAPTURE, { turns: throws.map((faces) => ({ throw: faces })) });
    room.tell({ count: 'due' });
    room.play('d8d5');
    expect(room.view.log.turns.at(-1).move).toBe('pass');
    expect(room.view).toMatchObject({ ply: 5, result: { reason: 'count' } });
  });

  test('leaves a game in which a side has not moved uncounted', () => {
    const room = fixture(['e2e4']);
    room.tell({ count: 'due' });
    expect(room.view).toMatchObject({ result: { score: '*', reason: 'aborted' }, tournament: { decidedBy: null } });
  });

  test.each([
    ['due', true],
    ['early', false],
  ])('when it is %s, leaves the game rated: %s', (count, rated) => {
    const room = fixture(['e2e4', 'e7e5'], { rated: true });
    room.tell({ count });
    expect(room.view.rated).toBe(rated);
  });
});

describe('a pause', () => {
  test('stops the clock and all moves, and costs nobody any time', () => {
    const room = fixture(['e2e4', 'e7e5']);
    room.wait(10_000);
    room.tell({ pauseToggles: 1 });
    room.wait(600_000);
    expect(room.view).toMatchObject({ result: null, moves: [], tournament: { paused: true } });
    expect(room.send('white', 'move', { ply: 2, move: 'a2a3' })).toBe('paused');
    expect(room.send('black', 'claim', { opponentGoneFor: 600_000 })).toBe('too-soon');
    room.tell({ pauseToggles: 2 });
    expect(room.send('black', 'claim', { opponentGoneFor: 600_000 })).toBe('too-soon');
    room.wait(1000);
    expect(room.view.clock).toMatchObject({ remaining: { white: 49_000, black: 60_000 }, running: 'white' });
  });

  test('forfeits nobody who has yet to move', () => {
    const room = fixture([]);
    room.tell({ pauseToggles: 1 });
    room.wait(600_000);
    room.tell({ pauseToggles: 2 });
    expect(room.view).toMatchObject({ result: null, clock: { running: null }, tournament: { forfeitIn: 30_000 } });
  });

  test('that arrives after its own end changes nothing', () => {
    const room = fixture(['e2e4', 'e7e5']);
    room.tell({ pauseToggles: 2 });
    room.tell({ pauseToggles: 1 });
    expect(room.view.clock.running).toBe('white');
  });
});
