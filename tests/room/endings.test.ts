import { describe, expect, test } from 'vitest';
import { DAY_MS, EXPIRY_MS, GONE_MS, IDLE_MS } from '../../shared/protocol/index.js';
import { roomWith } from './support.js';

const [offer, accept, decline] = ['offer', 'accept', 'decline'].map((action) => ({ action }));
const OPENING = ['e2e4', 'e7e5'];

describe('draw offers', () => {
  test('an accepted offer ends the game, and accepting again changes nothing', () => {
    const room = roomWith();
    expect(room.send('black', 'draw', accept)).toBe('no-offer');
    room.must('white', 'draw', offer);
    expect(room.send('white', 'draw', accept)).toBe('no-offer');
    room.play('e2e4');
    expect(room.view.drawOffer).toBe('white');
    room.must('black', 'draw', accept);
    expect(room.send('black', 'draw', accept)).toBe('ok');
    expect(room.view).toMatchObject({ drawOffer: null, result: { score: '1/2-1/2', reason: 'agreement' } });
  });

  test('declining or moving ends an offer, and it can be made only once a turn', () => {
    const room = roomWith();
    room.must('black', 'draw', offer);
    room.must('white', 'draw', decline);
    expect(room.send('black', 'draw', offer)).toBe('too-soon');
    room.play(...OPENING);
    room.must('black', 'draw', offer);
    room.play('a2a3');
    expect(room.send('white', 'draw', accept)).toBe('no-offer');
  });
});

test('the view says that an offer was declined, by a word or a move, but not that it was withdrawn', () => {
  const room = roomWith();
  const seen = [
    ['white', 'draw', offer],
    ['black', 'draw', decline],
    ['white', 'move', { ply: 0, move: 'e2e4' }],
    ['black', 'draw', offer],
    ['black', 'draw', decline],
    ['white', 'draw', offer],
    ['black', 'move', { ply: 1, move: 'e7e5' }],
    ['white', 'resign'],
    ['black', 'rematch', offer],
    ['white', 'rematch', decline],
    ['black', 'rematch', offer],
  ].map((command) => {
    room.must(...command);
    return Object.values(room.view.declined ?? {}).join(' by ');
  });
  expect(seen).toEqual(['', 'draw by black', '', '', '', '', 'draw by black', '', '', 'rematch by white', '']);
});

describe('aborting', () => {
  test('is possible until both sides have moved', () => {
    const early = roomWith({ moves: ['e2e4'] });
    expect([early.send('white', 'abort'), early.send('white', 'abort')]).toEqual(['ok', 'ok']);
    expect(early.view).toMatchObject({ result: { score: '*', reason: 'aborted' }, cards: { black: 'Pe' } });
    expect(roomWith({ moves: OPENING }).send('white', 'abort')).toBe('wrong-phase');
  });

  test('a room expires a day after its last change, unless both sides have moved', () => {
    const [early, late] = [roomWith({ moves: ['e2e4'] }), roomWith({ moves: OPENING })];
    early.wait(EXPIRY_MS - 1);
    expect(early.view.result).toBeNull();
    early.wait(1);
    late.wait(EXPIRY_MS);
    expect([early.view.result?.reason, late.view.result]).toEqual(['aborted', null]);
  });
});

describe('claiming the win', () => {
  const longGone = { opponentGoneFor: 2 * DAY_MS };

  test('with no clock absence is not enough, but a day without a move is, for the side that waits', () => {
    const room = roomWith({ moves: OPENING });
    room.wait(IDLE_MS - 1);
    expect(room.send('black', 'claim', longGone)).toBe('too-soon');
    room.wait(1);
    expect([room.send('white', 'claim'), room.send('black', 'claim')]).toEqual(['too-soon', 'ok']);
  });

  test("absence counts only from the start of the absent player's turn", () => {
    const room = roomWith({ clock: { initial: 600, increment: 0 }, moves: OPENING });
    room.wait(2 * GONE_MS);
    expect(room.send('white', 'claim', longGone)).toBe('too-soon');
    room.play('d2d4');
    room.wait(GONE_MS - 1);
    expect(room.send('white', 'claim', longGone)).toBe('too-soon');
    room.wait(1);
    expect(room.send('white', 'claim', longGone)).toBe('ok');
  });
});
