// These packages' own types would bring Node's globals into the browser's code.

declare module '@exodus/bytes/encoding-browser.js' {
  /** The Encoding Standard's "decode": a byte-order mark overrules `fallback`. */
  export function legacyHookDecode(bytes: Uint8Array, fallback: string): string;
}

declare module 'isutf8' {
  export default function isUtf8(bytes: Uint8Array): boolean;
}
