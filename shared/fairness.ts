/** The commit-and-reveal scheme of docs/protocol.md. The caller brings the hashes, as Node's are faster than a browser's. */
import { THROWS } from './rules/dice.js';
import type { BySide, Card, Side, Throw } from './rules/types.js';

/** Both take UTF-8 text. */
export interface Hashes {
  /** Lower-case hex. */
  readonly sha256: (text: string) => string;
  readonly hmacSha256: (key: string, text: string) => Uint8Array;
}

export interface Fairness {
  readonly seedHash: (seed: string) => string;
  readonly commitment: (gameId: string, side: Side, card: Card, salt: string) => string;
  readonly throwAt: (seed: string, commitments: BySide<string>, ply: number) => Throw;
}

export const fairnessWith = ({ sha256, hmacSha256 }: Hashes): Fairness => ({
  seedHash: sha256,
  commitment: (gameId, side, card, salt) => sha256(`${gameId}:${side}:${card}:${salt}`),
  throwAt(seed, { white, black }, ply) {
    // The three faces depend only on the big-endian number modulo 6³.
    let rest = 0;
    for (const byte of hmacSha256(seed, `${white}:${black}:${ply}`)) rest = (rest * 256 + byte) % THROWS.length;
    return THROWS[rest]!;
  },
});
