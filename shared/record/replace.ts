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
