/** Finds the ends of tags, comments and variations, looking at no character more than a few times. */
import { cause, type Cause } from './fault.js';
import { MAX_DEPTH } from './limits.js';
import type { NormalizedText } from './normalize.js';

/** Longer than any value that is read; the rest of a longer one is dropped. */
const MAX_VALUE = 1000;

const OPENING = `\\[\\s{0,9}([a-z][\\w+#=-]{0,40}(?:\\s{1,9}\\w{1,20})?)(?:\\s{0,40}"|\\s{1,40}')`;
const QUOTED_TAG = new RegExp(OPENING, 'iy');
/** Only the tags that bear on the game are known without their quotes, or a title's `[Club news]` would be one. */
const LOOSE_TAG = /\[ ?(variant|dice|result|reason|(?:white|black) ?card)[\s:=]{1,9}["']?([^\]\n"']{0,80})["']? ?\]/iy;
const CLOSING = /\s{0,40}\]/y;

export interface Span {
  /** Where reading goes on. */
  readonly end: number;
  readonly fault?: Cause;
}

export interface TagSpan extends Span {
  /** In lower case. */
  readonly name: string;
  readonly writtenName?: string;
  readonly value: string;
  readonly plainValue: string;
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The next match from a place that only moves forward, or the end of the text. A stretch is searched only once. */
function finder(pattern: RegExp, text: string): (from: number) => number {
  let found = -1;
  return (from) => (found >= from ? found : (found = matchAt(pattern, text, from)?.index ?? text.length));
}

function unwrapValue(value: string): string {
  const kept = value.length > MAX_VALUE ? `${value.slice(0, MAX_VALUE)}…` : value;
  const lines = kept.split('\n').map((line) => line.trim());
  return lines
    .join(' ')
    .replace(/\\(["\\“”])/g, '$1')
    .trim();
}

export class Brackets {
  readonly hasTags: boolean;
  readonly lineEnd: (from: number) => number;
  private readonly tagLine: (from: number) => number;
  /** Tags after an empty line begin a game, so nothing that was left open reaches past them. */
  private readonly nextGame: (from: number) => number;
  private readonly closingBrace: (from: number) => number;
  private readonly nesting: (from: number) => number;

  constructor(private readonly source: NormalizedText) {
    const { plain } = source;
    this.hasTags = new RegExp(OPENING, 'i').test(plain);
    this.lineEnd = finder(/\n/g, plain);
    this.tagLine = finder(new RegExp(`\\n {0,40}${OPENING}`, 'gi'), plain);
    this.nextGame = finder(new RegExp(`\\n {0,40}\\n {0,40}${OPENING}|\\n\\[Event "`, 'gi'), plain);
    this.closingBrace = finder(/\}/g, plain);
    this.nesting = finder(/[(){;]/g, plain);
  }

  /** Null if the bracket at `at` opens no tag. */
  tag(at: number): TagSpan | null {
    const { text, plain } = this.source;
    const opening = matchAt(QUOTED_TAG, plain, at) ?? matchAt(LOOSE_TAG, plain, at);
    if (!opening) return null;
    const [whole, written = '', loose] = opening;
    const writtenName = written.replace(/\s/g, '');
    const name = writtenName.toLowerCase();
    const start = at + whole.length;
    if (loose !== undefined) return { name, value: loose.trim(), plainValue: loose.trim(), end: start };

    const quote = this.strictClose(start) ?? this.lenientClose(start);
    if (quote === null) return { name, value: '', plainValue: '', end: this.tagLine(start), fault: cause('open-tag') };
    const [value, plainValue] = [unwrapValue(text.slice(start, quote)), unwrapValue(plain.slice(start, quote))];
    return { name, writtenName, value, plainValue, end: plain.indexOf(']', quote) + 1 };
  }

  /** A tag as programs write it, whose value may hold anything that looks like a quote or a bracket. */
  private strictClose(start: number): number | null {
    const { text } = this.source;
    if (text[start - 1] !== '"') return null;
    let at = start;
    while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
    return this.closes(at) ? at : null;
  }

  /** Quotes of any shape, quotes inside that nobody escaped, or a value that ends in a backslash. */
  private lenientClose(start: number): number | null {
    const { plain } = this.source;
    const quote = plain[start - 1];
    let escaped: number | null = null;
    for (let at = start, limit = this.tagLine(start); at < limit; at++) {
      if (plain[at] === '\\') {
        if (plain[++at] === quote && this.closes(at)) escaped = at;
      } else if (plain[at] === quote && this.closes(at)) return at;
    }
    return escaped;
  }

  private closes(quote: number): boolean {
    return matchAt(CLOSING, this.source.plain, quote + 1) !== null;
  }

  comment(at: number): Span {
    const [close, limit] = [this.closingBrace(at), this.nextGame(at)];
    return close < limit ? { end: close + 1 } : { end: limit, fault: cause('open-comment') };
  }

  /** A title's curly bracket may be left open, so outside a game one hides nothing past the next tag. */
  remark(at: number): Span {
    const close = this.closingBrace(at);
    return { end: close < this.tagLine(at) ? close + 1 : at + 1 };
  }

  /** A variation is no part of the game, so only its brackets are read. */
  variation(start: number): Span {
    const limit = this.nextGame(start);
    let depth = 0;
    for (let at = start; at < limit; at = this.nesting(at)) {
      const character = this.source.plain[at];
      if (character === '{') at = this.comment(at).end;
      else if (character === ';') at = this.lineEnd(at);
      else {
        at++;
        depth += character === '(' ? 1 : -1;
        if (depth === 0) return { end: at };
        if (depth > MAX_DEPTH) return { end: limit, fault: cause('too-deep', { limit: MAX_DEPTH }) };
      }
    }
    return { end: limit, fault: cause('open-variation') };
  }
}
