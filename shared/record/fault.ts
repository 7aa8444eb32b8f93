/** Refusals and notes as codes with values, so that each language can word them. */
import { shorten } from '../common/text.js';
import { ALPHABET_NAMES, CAUSES, NOTES } from './sentences.js';

type Holes<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Holes<Rest> : never;
type ValuesOf<Text> = [Holes<Text>] extends [never] ? [] : [Record<Holes<Text>, string | number>];
export type Values = Readonly<Record<string, string | number>>;

export type CauseCode = keyof typeof CAUSES;
export type NoteCode = keyof typeof NOTES;

export interface Cause {
  readonly code: CauseCode;
  readonly values: Values;
}

export interface Note {
  readonly code: NoteCode;
  readonly values: Values;
}

export interface Place {
  readonly line: number;
  /** The number of the move, as a record counts them. */
  readonly move?: number;
  /** What is written there. */
  readonly text?: string;
}

export interface Fault extends Cause, Place {
  readonly hint?: Note;
}

export const cause = <Code extends CauseCode>(code: Code, ...[values]: ValuesOf<(typeof CAUSES)[Code]>): Cause => ({
  code,
  values: values ?? {},
});

export const note = <Code extends NoteCode>(code: Code, ...[values]: ValuesOf<(typeof NOTES)[Code]>): Note => ({
  code,
  values: values ?? {},
});

export const faultAt = ({ line, move, text }: Place, { code, values }: Cause): Fault => ({
  code,
  values,
  line,
  move,
  text: text && excerpt(text),
});

export const isFault = (value: object): value is Fault => 'code' in value;

/** A record's own words, short and with nothing that could steer a terminal or turn the line around. */
export const excerpt = (text: string, length = 40): string =>
  shorten(text, length).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\ufffd');

/** The values that are the game's words, for a language to put its own in their place. */
export interface Vocabulary {
  readonly side: (side: string) => string;
  readonly kind: (kind: string) => string;
  readonly reason: (reason: string) => string;
  readonly languages: (alphabets: string[]) => string;
}

export function worded(values: Values, words: Vocabulary): Values {
  const word = (name: string, value: string) => {
    if (name === 'side' || name === 'kind' || name === 'reason') return words[name](value);
    return /language/i.test(name) ? words.languages(value.split(' ')) : value;
  };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, word(name, String(value))]));
}

const ENGLISH: Vocabulary = {
  side: (side) => (side === 'white' ? 'White' : 'Black'),
  kind: (kind) => kind,
  reason: (reason) => reason,
  languages: (alphabets) => alphabets.map((code) => ALPHABET_NAMES[code as keyof typeof ALPHABET_NAMES]).join(' or '),
};

function fill(sentence: string, values: Values): string {
  const words = worded(values, ENGLISH);
  return sentence.replace(/\{(\w+)\}/g, (_, name: string) => String(words[name]));
}

export const describeNote = ({ code, values }: Note): string => fill(NOTES[code], values);

/** "line 14, move 7, Nb1-c3: the throw Ra Qd Ph doesn't name that knight" */
export function describeFault({ code, values, line, move, text, hint }: Fault): string {
  const place = [`line ${line}`, move && `move ${move}`, text].filter(Boolean).join(', ');
  // The rules say exactly what is wrong with a FEN, but only in English.
  const detail = values.detail === undefined ? '' : ` (${values.detail})`;
  return `${place}: ${fill(CAUSES[code], values)}${detail}${hint ? `. ${describeNote(hint)}` : ''}`;
}
