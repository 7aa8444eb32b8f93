/** Undoes what mail, chat and word processors do to text. Every line keeps its number. */
import { decode, fixMojibake, fromCodePoints, replaceEach } from './decode.js';

export interface NormalizedText {
  /** For the values of tags, where a curly quote or a dash may be part of a name. */
  readonly text: string;
  /** The same text, index for index, with typographic characters replaced by their ASCII forms. */
  readonly plain: string;
}

const OTHER_LINE_END = /\r{1,2}\n|[\r\v\f\x85\u2028\u2029]/g;
/** A joiner stays where it may hold an emoji or a word of another script together. */
const INVISIBLE = /[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?<![\x80-\uffff])[\u200c\u200d]/g;
// eslint-disable-next-line no-control-regex -- a terminal's colour codes begin with Escape
const COLOUR = /\x1b\[[\d;]{0,20}m/g;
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

const plainCodes = new Uint16Array(0x10000);

function plainCode(code: number): number {
  if (code === 10 || (code >= 32 && code < 127)) return code;
  if (!plainCodes[code]) {
    const character = String.fromCharCode(code);
    const narrow = code >= 0xff01 && code <= 0xff5e ? character.normalize('NFKC') : character;
    plainCodes[code] = (SUBSTITUTES.find(([kind]) => kind.test(character))?.[1] ?? narrow).charCodeAt(0);
  }
  return plainCodes[code] ?? code;
}

/** Decodes the source of a quoted-printable mail. A soft line break moves to the end of the word that it split. */
function unquotePrintable(text: string): string {
  if (!/^content-transfer-encoding: ?quoted-printable/im.test(text)) return text;
  const joined = replaceEach(text, /=\n((?:[^\s=]|=(?!\n)){0,80})/g, ([, rest = '']) => `${rest}\n`);
  return replaceEach(joined, /(?:=[\dA-F]{2}){1,60}/g, ([run]) =>
    decode(Uint8Array.from(run.slice(1).split('='), (hex) => parseInt(hex, 16)))
      .replace(OTHER_LINE_END, '\n')
      .replaceAll('\n', ' '),
  );
}

export function normalize(source: string): NormalizedText {
  let text = fixMojibake(unquotePrintable(replaceEach(source, OTHER_LINE_END, () => '\n')));
  for (const noise of [INVISIBLE, COLOUR, MAIL_QUOTE]) text = replaceEach(text, noise, () => '');
  text = replaceEach(text, SIGNATURE, () => '\n\n\n');
  const plain = /[^\n -~]/.test(text)
    ? fromCodePoints(text.length, (index) => plainCode(text.charCodeAt(index)))
    : text;
  return { text, plain: replaceEach(plain, EN_PASSANT, ([mark]) => ' '.repeat(mark.length)) };
}
