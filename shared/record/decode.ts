/** From a file's bytes to its text. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';

const SIGNATURES = [
  ['PK\x03\x04', 'DOCX/ODT/ZIP'],
  ['\xd0\xcf\x11\xe0', 'DOC'],
  ['{\\rtf', 'RTF'],
  ['%PDF-', 'PDF'],
  ['\x89PNG', 'PNG'],
  ['\xff\xd8\xff', 'JPEG'],
  ['\x1f\x8b', 'GZIP'],
] as const;

/** The name of a format that people mistake for text, if the bytes are in one. */
export function foreignFormat(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}

/** UTF-8, Windows-1252, or whichever encoding a byte-order mark names. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
