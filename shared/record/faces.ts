/**
 * Faces, cards and throws as people write them: `Pf`, `pawn f`, `Bauer f` or `♙f`, `*` for a joker, a kind alone for dice
 * by kind, and the numbers of three ordinary dice.
 */
import { DICE, NAMES, type Face, type Throw } from '../rules/index.js';
import { matchAt } from './brackets.js';
import { excerpt } from './fault.js';
import { allOf, anyOf, COLOURS, CROWN, JOKER, KINDS, lookUp } from './phrases.js';
import { ALPHABET_CODES, FIGURINES, inEachAlphabet, kindOf, lettersIn, type Alphabet } from './spelling.js';

/** A face before its language is known. `name` is a letter or a word, or `J` for a joker. */
interface Spelled {
  readonly name: string;
  readonly file?: string | undefined;
}

/** What a text can mean in each language. One that mixes languages means the same in all. */
export type Meanings<T> = Readonly<Record<Alphabet, readonly T[]>>;

export interface WrittenThrow {
  /** As it is written, for messages. */
  readonly text: string;
  readonly meanings: Meanings<Throw>;
}

const STAR = '[*★☆⭐✦-❋]';
const KIND = anyOf(Object.values(KINDS).map(allOf).join('|'));
const COLOUR = anyOf(COLOURS);
const FORMS = [
  `(?<joker>${anyOf(JOKER)}|j|${STAR})`,
  `(?<crown>${anyOf(CROWN)})`,
  // "queen (pawn e)" is the face of pawn e.
  `${KIND}\\s?\\((?<origin>${KIND})\\s?(?<originFile>[a-h])\\)`,
  `(?<fileFirst>[a-h])-(?<wordLast>${KIND})`,
  `(?:${COLOUR}\\s)?(?<word>${KIND})(?:\\s${COLOUR})?(?:[\\s-]{0,3}(?<wordFile>[a-h]))?`,
  `(?<letter>[a-dfklnp-t${FIGURINES}])(?<letterFile>[a-h])?`,
];
const FACE = new RegExp(`[\\s,;/+-]{0,9}(?:(?:and|y|et|und)\\s)?(?:${FORMS.join('|')})(?![\\p{L}\\d'])`, 'iuy');
const STARS = new RegExp(STAR, 'gu');
const NUMBERS = /^([1-6])([1-6])([1-6])$/;

const kindOfWord = inEachAlphabet((alphabet) => lookUp(KINDS[alphabet]));

/** The faces that a text begins with, up to one more than a throw has, and where they end. */
export function spellFaces(text: string): { faces: Spelled[]; end: number } {
  const faces: Spelled[] = [];
  let end = 0;
  for (let match = matchAt(FACE, text, 0); match && faces.length <= DICE.length; match = matchAt(FACE, text, end)) {
    const parts: Partial<Record<string, string>> = match.groups ?? {};
    const name = parts.origin ?? parts.wordLast ?? parts.word ?? parts.letter ?? (parts.crown ? '♔' : 'J');
    const file = parts.originFile ?? parts.fileFirst ?? parts.wordFile ?? parts.letterFile ?? (parts.crown && 'e');
    faces.push({ name, file: file?.toLowerCase() });
    end += match[0].length;
  }
  return { faces, end };
}

/** Letters with their files, wherever spaces and line breaks fall among them. */
function spellLetters(text: string): Spelled[] {
  const letters = text.replace(/[\s,;/-]/g, '').replace(STARS, 'j');
  const faces = letters.toLowerCase().match(/j(?:oker)?|..?/g) ?? [];
  return faces.map((face) => (face.startsWith('j') ? { name: 'J' } : { name: face.charAt(0), file: face[1] ?? '?' }));
}

/** German has no letter for a pawn in a move, but calls it B or P elsewhere. */
function facesIn(alphabet: Alphabet, { name, file }: Spelled): Face[] {
  if (name === 'J') return ['J'];
  const asLetter = () => (alphabet === 'de' && /^[bp]$/i.test(name) ? 'pawn' : kindOf(name, alphabet));
  const kind = name.length > 1 ? kindOfWord[alphabet](name) : asLetter();
  return NAMES.filter((face) => kindOf(face.charAt(0), 'en') === kind && (!file || face[1] === file));
}

/** Among other languages' letters, B is the bishop. */
const facesInAny = (face: Spelled): Face[] =>
  ALPHABET_CODES.flatMap((alphabet) => (alphabet === 'de' && /^b$/i.test(face.name) ? [] : facesIn(alphabet, face)));

export const languagesOf = (meanings: Meanings<unknown>): Alphabet[] =>
  ALPHABET_CODES.filter((alphabet) => meanings[alphabet].length > 0);

function meaningsOf<T>(text: string, read: (options: Face[][]) => T[]): Meanings<T> | undefined {
  const words = spellFaces(text);
  for (const faces of [spellLetters(text), words.end === text.length ? words.faces : []]) {
    const meanings = inEachAlphabet((alphabet) => read(faces.map((face) => facesIn(alphabet, face))));
    if (languagesOf(meanings).length > 0) return meanings;
    const mixed = read(faces.map(facesInAny));
    if (mixed.length > 0) return inEachAlphabet(() => mixed);
  }
  return undefined;
}

/** One piece or a joker. Its file tells the rook `Ra` from the king `Re`. */
export const readFace = (text: string): Meanings<Face> | undefined =>
  meaningsOf(text.trim(), ([faces, other]) => (!other && new Set(faces).size === 1 ? (faces ?? []) : []));

const ORDERS = ['012', '021', '102', '120', '201', '210'];

/** The throws that have one of each face's options. Faces may come in any order, since each belongs to one die. */
function throwsOf(options: Face[][]): Throw[] {
  if (options.length !== DICE.length) return [];
  return ORDERS.flatMap((order) => {
    const shown = DICE.map((die, at) => die.filter((face) => options[Number(order[at])]?.includes(face)));
    return shown.reduce<Face[][]>(
      (starts, faces) => starts.flatMap((start) => faces.map((face) => [...start, face])),
      [[]],
    );
  });
}

function numberedThrow(text: string): Meanings<Throw> | undefined {
  const numbers = NUMBERS.exec(text.replace(/[\s,;/-]/g, ''));
  const thrown = numbers && DICE.flatMap((die, at) => die[Number(numbers[at + 1]) - 1] ?? []);
  return thrown ? inEachAlphabet(() => [thrown]) : undefined;
}

const MAX_KNOWN = 10_000;
const known = new Map<string, WrittenThrow>();

export function readThrow(written: string): WrittenThrow | undefined {
  const text = written.replace(/\s+/g, ' ').trim();
  if (known.has(text)) return known.get(text);
  const meanings = numberedThrow(text) ?? meaningsOf(text, throwsOf);
  if (known.size === MAX_KNOWN) known.clear();
  if (meanings) known.set(text, { text: excerpt(text, 60), meanings });
  return known.get(text);
}

/** Faces in the letters of the language that most of `sample`'s are in. */
export function writeFacesLike(sample: string, faces: readonly Face[]): string {
  const spelled = spellFaces(sample).faces;
  const count = (alphabet: Alphabet) => spelled.filter((face) => facesIn(alphabet, { name: face.name }).length).length;
  const letters = lettersIn(ALPHABET_CODES.reduce((best, other) => (count(other) > count(best) ? other : best)));
  const letterOf = (face: Face) => {
    const kind = kindOf(face.charAt(0), 'en');
    return kind && kind !== 'pawn' ? letters[kind] : face.charAt(0);
  };
  return faces.map((face) => letterOf(face) + face.slice(1)).join(' ');
}
