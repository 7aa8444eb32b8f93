import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { fairnessWith } from '../../../shared/fairness.js';

/** Not `crypto.subtle`, which a page served over plain http doesn't have. */
export const fairness = fairnessWith({
  sha256: (text) => bytesToHex(sha256(utf8ToBytes(text))),
  hmacSha256: (key, text) => hmac(sha256, utf8ToBytes(key), utf8ToBytes(text)),
});
