/** Numbers in [0, 1). */
export type Random = () => number;

/** A Weyl sequence through MurmurHash3's finalizer: fit for a search, not for a secret. */
export function seeded(seed: number): Random {
  let state = mixBits(seed);
  return () => (mixBits((state = (state + 0x9e3779b9) | 0)) >>> 0) / 2 ** 32;
}

function mixBits(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function seedFrom(text: string): number {
  let seed = 0;
  for (let index = 0; index < text.length; index++) seed = mixBits(seed + text.charCodeAt(index));
  return seed;
}

/** Roughly normal, with a mean of 0 and a standard deviation of 1. */
export const gaussian = (random: Random): number => 2 * (random() + random() + random() - 1.5);
