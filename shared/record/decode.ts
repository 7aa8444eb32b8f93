/** From a file's bytes to its text, in whichever usual encoding it was saved. */

/** What Windows-1252 has at 0x80 to 0x9f. Some releases of Node 20 decode that range as Latin-1. */
const WINDOWS_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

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

export function decode(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return wide.size === 2 ? decodeAs(`utf-16${wide.order}`, bytes) : decodeUtf32(bytes, wide.order === 'le');
  return decodeUtf8(bytes) ?? decodeLegacy(bytes);
}

const decodeAs = (encoding: string, bytes: Uint8Array) => new TextDecoder(encoding).decode(bytes);

function decodeUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** A record is mostly ASCII, so without a byte-order mark the places of the zero bytes tell. */
function wideEncoding(bytes: Uint8Array): { size: 2 | 4; order: 'le' | 'be' } | null {
  const sample = bytes.subarray(0, 4096);
  const [first, second, third, fourth] = [0, 1, 2, 3].map(
    (place) => sample.filter((byte, index) => byte === 0 && index % 4 === place).length > sample.length / 8,
  );
  if (second && third && first !== fourth) return { size: 4, order: fourth ? 'le' : 'be' };
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (second && fourth && !first)) return { size: 2, order: 'le' };
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (first && third && !second)) return { size: 2, order: 'be' };
  return null;
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return fromCodePoints(bytes.length >> 2, (index) => {
    const point = view.getUint32(index * 4, littleEndian);
    return point > 0x10ffff ? 0xfffd : point;
  });
}

function decodeLegacy(bytes: Uint8Array): string {
  const text = fromCodePoints(bytes.length, (index) => {
    const byte = bytes[index] ?? 0;
    return byte >= 0x80 && byte < 0xa0 ? WINDOWS_HIGH.charCodeAt(byte - 0x80) : byte;
  });
  // A Mac's dashes, quotes and no-break spaces, as Windows would show them.
  return /[1-8O0][ÐÑ][a-hO01]| Ò[^\n]{0,80}Ó\]|\d\.Ê/.test(text) ? decodeAs('macintosh', bytes) : text;
}

/** Text from its code points, a slice at a time so that no list of them is as long as the file. */
export function fromCodePoints(length: number, pointAt: (index: number) => number): string {
  const slices: string[] = [];
  for (let start = 0; start < length; start += 4096) {
    const points: number[] = [];
    for (let index = start; index < Math.min(length, start + 4096); index++) points.push(pointAt(index));
    slices.push(String.fromCodePoint(...points));
  }
  return slices.join('');
}

const LENIENT_UTF8 = new TextDecoder();
const TRAILING = `[\\xa0-\\xbf${WINDOWS_HIGH}]`;
const MISREAD = new RegExp(`[ÂÃ]${TRAILING}|[âï]${TRAILING}{2}`, 'g');

/** Undoes UTF-8 that was read as Windows-1252, as in `e2â€“e4`. */
export const fixMojibake = (text: string): string =>
  replaceEach(text, MISREAD, ([misread]) => {
    const bytes = Uint8Array.from(misread, (character) =>
      WINDOWS_HIGH.includes(character) ? 0x80 + WINDOWS_HIGH.indexOf(character) : character.charCodeAt(0),
    );
    return LENIENT_UTF8.decode(bytes);
  });

const BATCH = 4096;

/**
 * `text.replace` for a whole file. The built-in one first lists every match, and for millions of them that list takes
 * many times the memory of the text.
 */
export function replaceEach(text: string, pattern: RegExp, replacement: (match: RegExpExecArray) => string): string {
  const batches: string[] = [];
  let pieces: string[] = [];
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    pieces.push(text.slice(end, match.index), replacement(match));
    end = match.index + match[0].length;
    if (pieces.length < BATCH) continue;
    batches.push(pieces.join(''));
    pieces = [];
  }
  return [...batches, ...pieces, text.slice(end)].join('');
}
