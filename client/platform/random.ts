/** 64 hex digits. `getRandomValues`, unlike the rest of `crypto`, works over plain http. */
export const randomHex = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export function randomItem<T>(items: readonly T[]): T {
  const item = items[parseInt(randomHex().slice(0, 8), 16) % items.length];
  if (item === undefined) throw new RangeError('there is nothing to pick from');
  return item;
}
