/** What a written move or a score can mean, before any position is looked at. */
import type { Kind, Score, Square } from '../rules/index.js';
import { anyOf, PASSES } from './phrases.js';

type Letters = Readonly<Partial<Record<string, Kind>>>;

export const ALPHABETS = {
  en: { K: 'king', Q: 'queen', R: 'rook', B: 'bishop', N: 'knight', P: 'pawn' },
  es: { R: 'king', D: 'queen', T: 'rook', A: 'bishop', C: 'knight', P: 'pawn' },
  fr: { R: 'king', D: 'queen', T: 'rook', F: 'bishop', C: 'knight', P: 'pawn' },
  de: { K: 'king', D: 'queen', T: 'rook', L: 'bishop', S: 'knight' },
} as const satisfies Record<string, Letters>;
export type Alphabet = keyof typeof ALPHABETS;
export const ALPHABET_CODES = Object.keys(ALPHABETS) as Alphabet[];

export const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';
const FIGURINE_KINDS = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const;

export function kindOf(letter: string, alphabet: Alphabet): Kind | undefined {
  const letters: Letters = ALPHABETS[alphabet];
  return letters[letter.toUpperCase()] ?? FIGURINE_KINDS[FIGURINES.indexOf(letter) % 6];
}

/** The letters that a language writes its moves with. */
export function lettersIn(alphabet: Alphabet): Record<Kind, string> {
  const letters = Object.entries(ALPHABETS[alphabet]).map(([letter, kind]) => [kind, letter]);
  return { ...(Object.fromEntries(letters) as Record<Kind, string>), pawn: '' };
}

/** One way to interpret a written move. */
export interface Reading {
  /** Null when only the from-square says which piece moves. */
  readonly kind: Kind | null;
  /** A square, a file, a rank or nothing. */
  readonly from: string;
  readonly to: Square;
  readonly captures: boolean;
  readonly promotion: Kind | null;
  /** How the first letter was changed, if this reading is right: `bc4` for a bishop, `E4` for a pawn. */
  readonly recased: 'lowered' | 'raised' | null;
}

export type Readings = Readonly<Record<Alphabet, readonly Reading[]>>;
export type Spelling = 'pass' | 'short' | 'long' | Readings;

const LONGEST = 24;
const PASS = new RegExp(`^(?:-|---?[+#]?|z0|${anyOf(PASSES)})[!?]*$`, 'iu');
const PIECE = `[a-z${FIGURINES}]`;
const MARKS = '(?:ep|ch|mate?|matt)?(?:[+#!?=~][-+#!?=/~]*|-/?\\+|/[-+=]?)?';
/** A novelty's mark on its move. Right after the first or last rank, N may also be a pawn's new piece. */
const NOVELTY = /(?<=[1-8+#!?]|[18]=[A-Z])T?N(?=[-+!?=/]*$)/;
const MOVE = new RegExp(`^(${PIECE}??)([a-h]?[1-8]?)(-*|-?[x:])([a-h][1-8])(?:[=/(]?(${PIECE})\\)?)??:?${MARKS}$`, 'i');

const MAX_KNOWN = 10_000;
const known = new Map<string, Spelling>();

/** Null for a word that is no move in any language. */
export function parseMoveText(word: string): Spelling | null {
  if (word.length > LONGEST) return null;
  if (word === 'O-O') return 'short';
  if (word === 'O-O-O') return 'long';
  const spelling = known.get(word) ?? (PASS.test(word) ? 'pass' : withOrWithoutNovelty(word));
  if (known.size === MAX_KNOWN) known.clear();
  if (spelling) known.set(word, spelling);
  return spelling;
}

function withOrWithoutNovelty(word: string): Readings | null {
  const whole = readingsOf(word);
  const unmarked = NOVELTY.test(word) ? readingsOf(word.replace(NOVELTY, '')) : null;
  if (!whole || !unmarked) return whole ?? unmarked;
  return inEachAlphabet((alphabet) => [...whole[alphabet], ...unmarked[alphabet]]);
}

export const inEachAlphabet = <T>(read: (alphabet: Alphabet) => T): Record<Alphabet, T> => ({
  en: read('en'),
  es: read('es'),
  fr: read('fr'),
  de: read('de'),
});

function readingsOf(word: string): Readings | null {
  const [, letter = '', from = '', joint = '', target, promoted] = MOVE.exec(word) ?? [];
  if (!target || (promoted && !/[18]/.test(target)) || (joint && !letter && !from)) return null;
  const to = target.toLowerCase() as Square;
  const captures = /[x:]/i.test(joint);
  const upper = /^[A-Z]/.test(word);
  // In a word that is all capitals, the first one says nothing.
  const allCapitals = target !== to;

  const under = (alphabet: Alphabet): Reading[] => {
    const promotion = promoted ? kindOf(promoted, alphabet) : null;
    if (promotion === undefined || promotion === 'king' || promotion === 'pawn') return [];
    const readings: Reading[] = [];
    const add = (kind: Kind | null | undefined, origin: string, recased: Reading['recased']) => {
      if (kind !== undefined) readings.push({ kind, from: origin.toLowerCase(), to, captures, promotion, recased });
    };
    if (letter) add(kindOf(letter, alphabet), from, /^[a-z]/.test(letter) ? 'lowered' : null);
    else if (from.length === 2) {
      add(null, from, upper ? 'raised' : null);
      // B2xc3 may be the bishop on the second rank.
      if (upper && !allCapitals && !joint.startsWith('-')) add(kindOf(from.charAt(0), alphabet), from.charAt(1), null);
    } else if (!/\d/.test(from)) {
      const near = !from || Math.abs(from.toLowerCase().charCodeAt(0) - to.charCodeAt(0)) <= 1;
      if (near) add('pawn', from, upper ? 'raised' : null);
      if (from && !promotion) add(kindOf(from, alphabet), '', upper ? null : 'lowered');
    }
    return allCapitals ? readings.map((reading) => ({ ...reading, recased: 'raised' })) : readings;
  };
  const spelling = inEachAlphabet(under);
  return ALPHABET_CODES.some((alphabet) => spelling[alphabet].length > 0) ? spelling : null;
}

const GAP = '\\s{0,3}';
const HALF = `(?:½|1${GAP}/${GAP}2|0[.,]5)`;
const TO = `${GAP}(?:-{1,2}|:)${GAP}`;

/** Matches a score at `lastIndex`. */
export const SCORE = new RegExp(`(?:(1${TO}0)|(0${TO}1)|(${HALF}(?:${TO}${HALF})?))(?![-\\w/])|\\*`, 'y');

export const scoreOf = ([, white, black, drawn]: RegExpExecArray): Score =>
  white ? '1-0' : black ? '0-1' : drawn ? '1/2-1/2' : '*';
