/** Undoes what mail, chat and word processors do to text. Every line keeps its number. */

export interface NormalizedText {
  /** For the values of tags, where a curly quote or a dash may be part of a name. */
  readonly text: string;
  /** The same text, index for index, with typographic characters replaced by their ASCII forms. */
  readonly plain: string;
}

const OTHER_LINE_END = /\r{1,2}\n|[\r\v\f\x85\u2028\u2029]/g;
/** A joiner stays where it may hold an emoji or a word of another script together. */
const INVISIBLE = /[\0\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?<![\x80-\uffff])[\u200c\u200d]/g;
const MAIL_QUOTE = /^[ \t\xa0]*>[> \t\xa0]*/gm;
/** The line that opens a mail's signature would read as a pass. */
const SIGNATURE = /\n\n-- \n/g;
const EN_PASSANT = /(?<=[36][+#]? ?)[ea]\. ?p\.?/gi;

const SUBSTITUTES: readonly (readonly [RegExp, string])[] = [
  [/[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u, ' '],
  [/[\p{Pd}−─]/u, '-'],
  [/[“”„‟«»″]/, '"'],
  [/[‘’‚‛‹›′]/, "'"],
  [/[×✕\u0445]/, 'x'],
  [/[⁄∕]/, '/'],
  [/[∗⁎]/, '*'],
  [/[†‡]/, '+'],
  [/[‼⁇⁈⁉]/, '!'],
  [/[\u039f\u041e]/, 'O'],
  // Annotators' signs: arrows, operators and shapes, and the characters that chess fonts draw as such.
  [/[\u2190-\u22ff\u25a0-\u25ff\u27ea-\u27ff\u2a00-\u2aff\u2bf9-\u2bfe⌓±Δ÷©™¹²³µƒ]/, ' '],
];

const plainForms = new Map<string, string>();

function plainForm([character]: RegExpExecArray): string {
  let form = plainForms.get(character);
  if (form === undefined) {
    const narrow = /[\uff01-\uff5e]/.test(character) ? character.normalize('NFKC') : character;
    plainForms.set(character, (form = SUBSTITUTES.find(([kind]) => kind.test(character))?.[1] ?? narrow));
  }
  return form;
}

const BATCH = 4096;

/** `text.replace` first lists every match, and for millions of them that list takes many times the memory of the text. */
function replaceEach(text: string, pattern: RegExp, replacement: (match: RegExpExecArray) => string): string {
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

export function normalize(source: string): NormalizedText {
  let text = replaceEach(source, OTHER_LINE_END, () => '\n');
  for (const noise of [INVISIBLE, MAIL_QUOTE]) text = replaceEach(text, noise, () => '');
  text = replaceEach(text, SIGNATURE, () => '\n\n\n');
  const plain = replaceEach(text, /[^\n -~]/g, plainForm);
  return { text, plain: replaceEach(plain, EN_PASSANT, ([mark]) => ' '.repeat(mark.length)) };
}
