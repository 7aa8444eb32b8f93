/** The scanner's tokens for throws, and for what only people write. */
import { matchAt } from './brackets.js';
import { cause } from './fault.js';
import { allOf, anyOf, PASSES, SCORE_WORDS } from './phrases.js';
import { readScore } from './tags.js';
import type { Content } from './tokens.js';
import { bareThrowAt, throwInRemark, typedTagAt } from './typed.js';

export interface Found {
  readonly content: Content;
  readonly end: number;
}

interface Place {
  /** Whether it is in the text around games. */
  readonly prose: boolean;
  readonly startsLine: boolean;
  readonly afterMove: boolean;
}

const THROW = /%\s?d\s?i\s?c\s?e[\s:=]{0,40}([^\]}]{0,200})/gi;
const THROW_BRACKETS =
  /\(((?:[^()\d]|\([^()]{1,20}\)|(?<![a-z])\d(?![\d.])){3,120})\)|\[([^[\]%"]{3,120})\]|\{([^{}]{3,120})\}/iy;
/** A number or a move, which most tokens are. */
const NOT_TYPED = /[a-z]{0,2}\d/iy;
const PASS_PHRASE = new RegExp(`${anyOf(PASSES)}(?![\\p{L}\\d])`, 'iuy');
const SCORE_PHRASE = new RegExp(`${anyOf(allOf(SCORE_WORDS))}(?=[ .!]{0,9}(?:\\n|$))`, 'iuy');

export function typedThrowIn(remark: string): Content | 'nothing' {
  const text = throwInRemark(remark);
  return text === null ? 'nothing' : { type: 'throw', text, typed: true };
}

export function throwIn(comment: string): Content | 'nothing' {
  const first = matchAt(THROW, comment, 0);
  if (!first) return typedThrowIn(comment);
  if (matchAt(THROW, comment, first.index + 1)) return { type: 'fault', cause: cause('two-throws') };
  return { type: 'throw', text: first[1] ?? '' };
}

/** A throw in any brackets. Round ones with a square or a move number in them hold a variation. */
export function bracketedThrowAt(text: string, at: number): Found | null {
  const [whole = '', round, square, curly] = matchAt(THROW_BRACKETS, text, at) ?? [];
  const content = whole ? typedThrowIn(round ?? square ?? curly ?? '') : 'nothing';
  return content === 'nothing' ? null : { content, end: at + whole.length };
}

/** A throw with no brackets, a tag as a line, or a pass or a result in words. */
export function typedAt(text: string, at: number, { prose, startsLine, afterMove }: Place): Found | null {
  if (matchAt(NOT_TYPED, text, at)) return null;
  const thrown = !prose && afterMove ? bareThrowAt(text, at) : null;
  if (thrown) return { content: { type: 'throw', text: thrown.text, typed: true }, end: thrown.end };
  const tag = typedTagAt(text, at, startsLine);
  if (tag) return { content: { type: 'typed-tag', tag }, end: tag.end };
  const [pass] = matchAt(PASS_PHRASE, text, at) ?? [];
  if (pass) return { content: { type: 'move', text: pass.replace(/\s+/g, ' ') }, end: at + pass.length };
  const [words] = prose ? [] : (matchAt(SCORE_PHRASE, text, at) ?? []);
  const score = words && readScore(words);
  return score ? { content: { type: 'result', score }, end: at + words.length } : null;
}
