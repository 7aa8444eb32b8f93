/** 64 hex digits. `getRandomValues`, unlike the rest of `crypto`, works over plain http. */
export const randomHex = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, '0')).join('');
