/** Shells, `--env-file`, systemd and Windows each leave something else around a value. */

/** Each opening quote with its closing one. The curly ones come from pasting out of a document. */
const QUOTES = new Map([
  ['"', '"'],
  ["'", "'"],
  ['`', '`'],
  ['“', '”'],
  ['‘', '’'],
]);

/** The value without the spaces, line ends and pairs of quotes around it. */
export function unwrap(text: string): string {
  const value = text.trim();
  const quoted = value.length > 1 && QUOTES.get(value.charAt(0)) === value.at(-1);
  return quoted ? unwrap(value.slice(1, -1)) : value;
}

/** Whether an unwrapped value is left with half of a pair of quotes. */
export const hasStrayQuote = (value: string): boolean => QUOTES.has(value.charAt(0)) || /^[^"]*"$/.test(value);

/** The variables that have a value, unwrapped. Names are trimmed too: a file's first may carry a byte order mark. */
export function unwrapAll(env: Readonly<Record<string, string | undefined>>): Record<string, string> {
  const entries = Object.entries(env).map(([name, value = '']) => [name.trim(), unwrap(value)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}
