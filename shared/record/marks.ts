/** Annotators' marks on a move. `!`, `?` and their pairs stay as they are, and any other sign becomes its number in PGN. */

/** Each number's signs, the usual one first. The last few of a row are what chess fonts draw as that sign. */
const SIGNS: Readonly<Record<string, readonly string[]>> = {
  $1: ['!'],
  $2: ['?'],
  $3: ['!!'],
  $4: ['??'],
  $5: ['!?'],
  $6: ['?!'],
  $7: ['□', '™'],
  $10: ['='],
  $13: ['∞', '~', '÷'],
  $14: ['+=', '+/=', '⩲', '²'],
  $15: ['=+', '=/+', '⩱', '³'],
  $16: ['±', '+/-'],
  $17: ['∓', '-/+', 'µ'],
  $18: ['+-'],
  $19: ['-+'],
  $22: ['zz', '⨀', '⊙'],
  $32: ['⟳'],
  $36: ['↑', 'ƒ'],
  $40: ['→'],
  $44: ['=/∞', '∞/=', '=∞', '©'],
  $132: ['⇆', '⇄'],
  $138: ['⊕'],
  $140: ['∆', '△', 'Δ'],
  $142: ['⌓', '¹'],
  $145: ['RR'],
  $146: ['N', 'TN'],
  $201: ['D', '[D]', '[#]'],
};

const NUMBERS = new Map(Object.entries(SIGNS).flatMap(([number, signs]) => signs.map((sign) => [sign, number])));
const LONGEST_FIRST = [...NUMBERS.keys()].sort((a, b) => b.length - a.length);
const MARK = new RegExp(['\\$\\d+', ...LONGEST_FIRST.map((sign) => sign.replace(/[+?[\]]/g, '\\$&'))].join('|'), 'g');

/** Whether a mark is written right on its move. */
export const isSuffix = (mark: string): boolean => /^[!?]/.test(mark);

/** The marks in a text. Signs for check, and all else, are left out. */
export function readMarks(text: string): string[] {
  const plain = text.replace(/[\p{Pd}−]/gu, '-').replace(/[‼⁇⁈⁉！？]/g, (sign) => sign.normalize('NFKC'));
  return (plain.match(MARK) ?? []).map((mark) => (isSuffix(mark) ? mark : (NUMBERS.get(mark) ?? mark)));
}

/** The signs in a text that have no number here. */
export const otherSigns = (text: string): string => text.replace(MARK, '').replace(/[^\p{S}]|[\p{ASCII}−]/gu, '');

/** What follows a move. It has room for one suffix, so any other goes by its number. */
export function writeMarks(marks: readonly string[]): string {
  const suffix = marks.find(isSuffix) ?? '';
  return [suffix, ...marks.filter((mark) => mark !== suffix).map((mark) => NUMBERS.get(mark) ?? mark)].join(' ');
}

/** A mark as a page shows it. */
export const signOf = (mark: string): string => SIGNS[mark]?.[0] ?? mark;
