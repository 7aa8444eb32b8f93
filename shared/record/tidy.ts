/** Undoes what mail, chat and word processors do to text. Every line keeps its number. */
import { build, decode, mendMisreadUtf8 } from './decode.js';

export interface Tidied {
  /** For the values of tags, where a curly quote or a dash may be part of a name. */
  readonly text: string;
  /** The same text, place for place, with each substitute turned back into the character that was typed. */
  readonly plain: string;
}

const LINE_END = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/g;
/** A joiner stays where it may hold an emoji or a word of another script together. */
const INVISIBLE = /[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?<![\x80-\uffff])[\u200c\u200d]/g;
// eslint-disable-next-line no-control-regex -- a terminal's colour codes begin with Escape
const COLOUR = /\x1b\[[\d;]{0,20}m/g;
const MAIL_QUOTE = /^[ \t\xa0]*>[> \t\xa0]*/gm;
/** The line that opens a mail's signature would read as a pass. */
const SIGNATURE = /\n\n-- \n/g;
const EN_PASSANT = /(?<=[36][+#]? ?)[ea]\. ?p\.?/gi;

const SUBSTITUTES: readonly (readonly [RegExp, string])[] = [
  [/[\s\p{Cc}\ufe0e\ufe0f]/u, ' '],
  [/[\p{Pd}−─]/u, '-'],
  [/[“”„‟«»″]/, '"'],
  [/[‘’‚‛‹›′]/, "'"],
  [/[×✕\u0445]/, 'x'],
  [/[⁄∕]/, '/'],
  [/[∗⁎]/, '*'],
  [/[†‡]/, '+'],
  [/[‼⁇⁈⁉]/, '!'],
  [/[\u039f\u041e]/, 'O'],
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

/** The source of a mail. A soft line break moves to the end of the word that it split. */
function unquotePrintable(text: string): string {
  if (!/^content-transfer-encoding: ?quoted-printable/im.test(text)) return text;
  return text
    .replace(/=\n((?:[^\s=]|=(?!\n)){0,80})/g, '$1\n')
    .replace(/(?:=[\dA-F]{2}){1,60}/g, (run) =>
      decode(Uint8Array.from(run.slice(1).split('='), (hex) => parseInt(hex, 16))).replace(LINE_END, ' '),
    );
}

export function tidy(source: string): Tidied {
  const text = mendMisreadUtf8(unquotePrintable(source.replace(LINE_END, '\n')))
    .replace(INVISIBLE, '')
    .replace(COLOUR, '')
    .replace(MAIL_QUOTE, '')
    .replace(SIGNATURE, '\n\n\n');
  const plain = /[^\n -~]/.test(text) ? build(text.length, (index) => plainCode(text.charCodeAt(index))) : text;
  return { text, plain: plain.replace(EN_PASSANT, (mark) => ' '.repeat(mark.length)) };
}
