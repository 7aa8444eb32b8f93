/** Finds what people type where a program would write a tag or a `[%dice …]` command. */
import { DICE } from '../rules/index.js';
import { matchAt, type TagSpan } from './brackets.js';
import { readFace, readThrow, spellFaces } from './faces.js';
import { allOf, anyOf, CARD_LABELS, lookUp, SIDE_NAMES, TAG_LABELS, THROW_LABELS } from './phrases.js';
import { parseMoveText } from './spelling.js';
import { readDice, readReason, readScore } from './tags.js';

/** A throw further into a remark than this is not looked for. */
const MAX_REMARK = 300;
const COMMAND = /\[\s?%[^\]]{0,200}\]?/g;
const CLAUSE_END = new RegExp(`[:=.!?[\\]]|(?<!\\p{L})${anyOf(THROW_LABELS)}(?!\\p{L})`, 'iu');

/** Whether a text is meant as a throw, even if the dice can't show it. */
function looksLikeThrow(text: string): boolean {
  if (/^\d[\s,]+\d[\s,]+\d$/.test(text)) return true;
  const { faces, end } = spellFaces(text);
  const exact = faces.filter(({ name, file }) => file ?? name === 'J');
  if (end === text.length && (faces.length === DICE.length || exact.length > 1)) return true;
  const words = text.split(/[\s,;/-]+/);
  if (words.length > DICE.length || words.some((word) => word.length > 3 && words.length > 1)) return false;
  if (words.length === 1) return !/\d/.test(text) && readThrow(text) !== undefined;
  return words.filter((word) => word.length === 2 && readFace(word)).length > 1;
}

/** The throw in `Ra Bc Rh`, `Dice: Ra Bc Rh` or `Ra Bc Rh, of all things`. In other prose, faces are only talked of. */
export function throwInRemark(remark: string): string | null {
  const text = remark.slice(0, MAX_REMARK).replace(COMMAND, '.');
  for (const clause of text.split(CLAUSE_END).map((part) => part.trim())) {
    if (clause.length < DICE.length) continue;
    if (looksLikeThrow(clause)) return clause;
    const { faces, end } = spellFaces(clause);
    const parts = [
      faces.every(({ name, file }) => file ?? name === 'J') ? clause.slice(0, end) : '',
      ...clause.split(/[,;]/),
    ];
    const found = parts.find((part) => spellFaces(part).faces.length === DICE.length && readThrow(part));
    if (found) return found;
  }
  return null;
}

const SHORT_FACE = '(?:[a-z♔-♟][a-h]|[j*★])';
const BARE_THROW = new RegExp(`<?(${SHORT_FACE}(?:[ ,/-]{1,2}${SHORT_FACE}){2})>?(?![\\w*])`, 'iy');

/** Three faces with no brackets around them. */
export function bareThrowAt(text: string, at: number): { text: string; end: number } | null {
  const [whole, faces] = matchAt(BARE_THROW, text, at) ?? [];
  return whole && faces && readThrow(faces) ? { text: faces, end: at + whole.length } : null;
}

const LABELS = { whitecard: CARD_LABELS.white, blackcard: CARD_LABELS.black, ...SIDE_NAMES, ...TAG_LABELS };
const tagLabelled = lookUp(LABELS);
const CARD_LABEL = anyOf(allOf(CARD_LABELS));
const LABEL = new RegExp(`(${anyOf(allOf(LABELS))}) {0,3}[:=]\\*{0,2}|((?:white|black)card) `, 'iuy');
/** Up to the end of the line, the next card, or the first move. */
const VALUE = new RegExp(`[^\\n]{0,160}?(?=\\n|$|${CARD_LABEL}|(?<= )1\\. ?\\S*[a-h][1-8])`, 'iuy');

/** "Dice: wooden" is only a remark. */
const MAKES_SENSE: Record<keyof typeof LABELS, (value: string) => unknown> = {
  whitecard: () => true,
  blackcard: () => true,
  white: (value) => !parseMoveText(value),
  black: (value) => !parseMoveText(value),
  dice: readDice,
  result: readScore,
  reason: readReason,
  fen: (value) => value.includes('/'),
};

/** A line such as `WhiteCard: Pf`. Within a line, only a card that can be read counts. */
export function typedTagAt(text: string, at: number, startsLine: boolean): TagSpan | null {
  const label = matchAt(LABEL, text, at);
  const name = label && tagLabelled(label[1] ?? label[2] ?? '');
  const rest = name && matchAt(VALUE, text, at + label[0].length);
  if (!rest) return null;
  const value = rest[0].replace(/^[\s"']+|[\s"'.,;]+$/g, '');
  const counts = startsLine ? MAKES_SENSE[name](value) : name.endsWith('card') && readFace(value);
  return counts ? { name, value, plainValue: value, end: rest.index + rest[0].length } : null;
}
