/** Makes text that people typed safe to show in a page's title, a record or a terminal. */

/** What has no shape of its own: controls, marks of direction, fillers, half a surrogate pair, and their like. */
const HIDDEN =
  '\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\p{Default_Ignorable_Code_Point}\\p{Noncharacter_Code_Point}\\ufff9-\\ufffc';

/** Hidden characters where they are part of the spelling. */
const SPELLING = [
  // The flags of England, Scotland and Wales.
  '\\u{1f3f4}[\\u{e0030}-\\u{e007a}]{3,7}\\u{e007f}',
  // One form of an emoji, an ideograph or a Mongolian letter.
  `(?<=[^\\s${HIDDEN}])\\p{Variation_Selector}`,
  // Joiners, as in Persian, the scripts of India and composed emoji, and the Mongolian vowel separator.
  `(?<=[^\\s\\p{ASCII}\\p{Script=Latin}${HIDDEN}]\\p{Variation_Selector}?)[\\p{Join_Control}\\u180e]`,
].join('|');

const ANY_HIDDEN = new RegExp(`[${HIDDEN}]`, 'gu');
const SPELLING_OR_HIDDEN = new RegExp(`(${SPELLING})|[${HIDDEN}]`, 'gu');
const LINE_BREAKS = /[\t-\r\x85\u2028\u2029]+/g;

/** The empty Braille pattern and the null notehead count as symbols, but draw nothing. */
const VISIBLE = new RegExp(`[^\\s\\p{M}\\p{Cf}\\u2800\\u{1d159}${HIDDEN}]`, 'u');

/** A name on one line, without the hidden characters that its spelling doesn't need. Empty if it would look blank. */
export function cleanName(name: string): string {
  const cleaned = name.replace(LINE_BREAKS, ' ').replace(SPELLING_OR_HIDDEN, '$1').trim();
  return VISIBLE.test(cleaned) ? cleaned : '';
}

const codePointOf = (character: string): string =>
  (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');

/** For a message that repeats its input: each hidden character is spelled out, as `<U+001B>`. */
export const printable = (text: string): string =>
  text.replace(ANY_HIDDEN, (character) => `<U+${codePointOf(character)}>`);

export const shorten = (text: string, length = 40): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** A refused value, short and in quotes, for the message that refuses it. */
export const quoted = (value: string): string => `"${printable(shorten(value))}"`;
