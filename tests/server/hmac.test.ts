import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hmacSha256 } from '../../server/games/hmac.js';

function check(key, text) {
  expect(hmacSha256(key, text)).toEqual(createHmac('sha256', key).update(text).digest());
}

test('the HMAC is Node’s own for any key and text', () => {
  const text = (maxLength) =>
    fc.string({ unit: fc.oneof(fc.constantFrom('a', '7'), fc.constantFrom('ñ', '♞', '🎲')), maxLength, size: 'max' });
  fc.assert(fc.property(text(50), text(150), check), { seed: 1, numRuns: 500 });
});

test('also when the last character lies across the end of the quick way’s buffers', () => {
  for (const last of ['a', 'ñ', '♞', '🎲']) {
    for (let length = 58; length <= 70; length++) check('k'.repeat(length) + last, 'text');
    for (let length = 186; length <= 198; length++) check('key', 't'.repeat(length) + last);
  }
});
