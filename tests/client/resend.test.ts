import { expect, test } from 'vitest';
import { outcomeOf } from '../../client/session/resend.js';

const view = (version, fields) => ({ version, you: 'white', drawOffer: null, result: null, ...fields });
const verdict = (reply) => (reply ? (reply.error?.code ?? 'done') : 'send again');
const AGREED = { result: { reason: 'agreement' } };

test.each([
  ['offer', 'nothing has changed', view(1), view(1), 'send again'],
  ['offer', 'it stands', view(1), view(2, { drawOffer: 'white' }), 'done'],
  ['offer', 'it has been accepted', view(1), view(3, AGREED), 'done'],
  ['offer', 'it may have been declined', view(1), view(3), 'no-offer'],
  ['accept', 'the game is drawn', view(1, { drawOffer: 'black' }), view(2, AGREED), 'done'],
  ['accept', 'the offer stands', view(1, { drawOffer: 'black' }), view(2, { drawOffer: 'black' }), 'send again'],
  ['accept', 'the offer is gone', view(1, { drawOffer: 'black' }), view(2), 'no-offer'],
  ['decline', 'another offer stands', view(1, { drawOffer: 'white' }), view(3, { drawOffer: 'black' }), 'done'],
])('an unanswered draw %s, when %s', (action, _, then, now, expected) => {
  expect(verdict(outcomeOf('draw', { action }, then, now))).toBe(expected);
});

test('a move is not sent into another position with the same ply', () => {
  const at = (ply, fen) => verdict(outcomeOf('move', {}, view(1, { ply: 4, fen: 'a' }), view(1, { ply, fen })));
  expect([at(4, 'a'), at(4, 'b'), at(2, 'c'), at(6, 'd')]).toEqual([
    'send again',
    'stale-ply',
    'stale-ply',
    'send again',
  ]);
});
