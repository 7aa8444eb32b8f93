import { createHmac, hash } from 'node:crypto';

const BLOCK = 64;
const DIGEST = 32;
const MAX_TEXT_BYTES = 192;

const key = Buffer.alloc(BLOCK + 4);
const inner = Buffer.alloc(BLOCK + MAX_TEXT_BYTES + 4);
const outer = Buffer.alloc(BLOCK + DIGEST);

/**
 * HMAC-SHA-256 of UTF-8 text, by RFC 2104. Every throw needs one, and `createHmac` spends most of its time setting up a
 * native object, so short inputs go through two plain hashes instead.
 */
export function hmacSha256(keyText: string, text: string): Buffer {
  // Each buffer has room for one character too many, so that an overlong input shows.
  const keyBytes = key.write(keyText);
  const textBytes = inner.write(text, BLOCK);
  if (keyBytes > BLOCK || textBytes > MAX_TEXT_BYTES) return createHmac('sha256', keyText).update(text).digest();
  for (let index = 0; index < BLOCK; index++) {
    const byte = index < keyBytes ? (key[index] ?? 0) : 0;
    inner[index] = byte ^ 0x36;
    outer[index] = byte ^ 0x5c;
  }
  outer.write(hash('sha256', inner.subarray(0, BLOCK + textBytes), 'binary'), BLOCK, 'binary');
  return Buffer.from(hash('sha256', outer, 'binary'), 'binary');
}
