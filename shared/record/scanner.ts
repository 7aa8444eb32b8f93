/** Cuts normalized text into tokens in one pass. Every pattern is anchored and bounded, or a plain run of characters. */
import { Brackets, matchAt, type Span } from './brackets.js';
import { cause } from './fault.js';
import type { Content, Token } from './tokens.js';
import { bracketedThrowAt, throwIn, typedAt, typedThrowIn, type Found } from './typed-tokens.js';
import { SCORE, scoreOf, parseMoveText } from './spelling.js';
import type { NormalizedText } from './normalize.js';

/** What stands within a comment's or a variation's brackets. It is no part of the game, but an analysis keeps it. */
export interface Aside {
  readonly type: 'comment' | 'variation';
  readonly text: string;
  readonly line: number;
}

const FILLER = /[ \n,.…|`•]+|\*\*+|[-_=~]{4}[-_=~]*|\$\d{1,3}|\[(?:[#!?]{1,3}|D)\]/y;
const NUMBER = /(\d{1,7}(?:\n\d{1,6}(?=\.))?)(?:((?:\s{0,3}[.…]){1,6})|[):]|(?![^\s,|]))/y;
const CASTLING = /[o0](?:\s?-{0,2}\s?)[o0](\s?-{1,2}\s?[o0]|[o0])?(?:t?n)?(?![\w/]|-\w)/iy;
const WORD = /[^ \n,.…|`•;*$(){}[\]]+(?:(?<=[18]=?)\([a-z]\)[+#!?]*)?/iy;
const NEXT_WORD = new RegExp(`(\\s{1,9})(?:([x:])\\s{1,9})?(${WORD.source})`, 'iy');
const ANNOTATION =
  /^(?:[-+#!?=/~<>^]{1,8}|[!?]{0,2}tn[!?]{0,2}|[!?]{1,2}n|n[!?]{1,2}|ep|ch|dbl|dis|mate?|matt|rr|zz)$/i;
/** The marks for a novelty and a diagram, which are also the letters of a knight and a queen. */
const LETTER_MARK = /^[NnD]$/;
/** A move that such a letter may complete, as its pawn's new piece. */
const UNPROMOTED = /^(?:P?[a-h]?[27]?[-x:]?[a-h][18]|P?(?:[A-H][27][-X:]?)?[A-H][18]|.*[18][=/])$/;
/** Text that is left open on one line, and doesn't reach a result, is where a record broke off. */
const GOES_ON = /\n|\] ?\S| (?:1-0|0-1|1\/2-1\/2|\*)$/;
const NEXT_NUMBER = /\s{1,9}\d{1,7}[.…)]/y;
const BARE_COMMAND = /\[\s?%[^\]]{0,200}\]/y;
const NUMBERED = /; {0,3}(\d{1,7}) ?\.{1,3} ?([^\s,;]{1,24})/y;

export class Scanner {
  readonly brackets: Brackets;
  onAside: ((aside: Aside) => void) | undefined;
  private readonly plain: string;
  private at = 0;
  private line = 1;
  private counted = 0;
  private lastLine = -1;
  private last: Token['type'] | null = null;

  constructor(private readonly source: NormalizedText) {
    this.plain = source.plain;
    this.brackets = new Brackets(source);
  }

  /** In the `prose` around games a bracket opens nothing but a tag, since a title need not close it. */
  next(prose: boolean): Token | null {
    while (this.at < this.plain.length) {
      if (this.take(FILLER)) continue;
      const line = this.lineAt(this.at);
      const breaks = line - this.lastLine;
      const place = { prose, startsLine: breaks > 0, afterMove: this.last === 'move' };
      const content =
        this.bracketed(prose) ?? this.accept(typedAt(this.plain, this.at, place)) ?? this.unbracketed(prose);
      this.lastLine = this.lineAt(this.at - 1);
      if (content === 'nothing') continue;
      this.last = content.type;
      return Object.assign(content, { line, breaks });
    }
    return null;
  }

  private get afterMove(): boolean {
    return this.last === 'move' || this.last === 'throw' || this.last === 'semicolon';
  }

  private lineAt(place: number): number {
    for (; this.counted < place; this.counted++) if (this.plain.charCodeAt(this.counted) === 10) this.line++;
    return this.line;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = matchAt(pattern, this.plain, this.at);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private skip({ end, fault }: Span): Content | 'nothing' {
    const content = fault ? { type: 'fault' as const, cause: fault, brokenOff: this.breaksOff(end) } : 'nothing';
    this.at = end;
    return content;
  }

  private aside(type: Aside['type'], span: Span): Span {
    const { at } = this;
    if (!span.fault)
      this.onAside?.({ type, text: this.source.text.slice(at + 1, span.end - 1), line: this.lineAt(at) });
    return span;
  }

  private breaksOff(end: number): boolean {
    return !GOES_ON.test(this.plain.slice(this.at, end).trimEnd());
  }

  private bracketed(prose: boolean): Content | 'nothing' | null {
    const { plain, at, brackets } = this;
    const character = plain[at];
    const tag = character === '[' && brackets.tag(at);
    if (tag) {
      const brokenOff = tag.fault !== undefined && this.breaksOff(tag.end);
      this.at = tag.end;
      return { type: 'tag', tag, brokenOff };
    }
    if (character === '%' && (at === 0 || plain[at - 1] === '\n')) return this.skip({ end: brackets.lineEnd(at) });
    // In prose too, or a throw before the first move would be dropped and each later one go to the wrong turn.
    const typed = (prose ? this.last === 'number' : character !== '{') && this.accept(bracketedThrowAt(plain, at));
    if (typed) return typed;
    if (character === '{') {
      if (prose) return this.skip(brackets.remark(at));
      const span = brackets.comment(at);
      if (span.fault) return this.skip(span);
      const remark = plain.slice(at + 1, span.end - 1);
      const content = throwIn(remark);
      const onlyThrow = content !== 'nothing' && content.type === 'throw' && content.text === remark.trim();
      this.at = (onlyThrow ? span : this.aside('comment', span)).end;
      return content;
    }
    if (prose) return null;
    if (character === '(') return this.skip(this.aside('variation', brackets.variation(at)));
    if (character === '[') {
      const command = this.take(BARE_COMMAND);
      return command ? throwIn(command[0]) : this.skip({ end: brackets.lineEnd(at), fault: cause('open-tag') });
    }
    if (character !== ';') return null;
    const [, number, move = ''] = matchAt(NUMBERED, plain, at) ?? [];
    this.at = brackets.lineEnd(at);
    if (parseMoveText(move)) return { type: 'semicolon', value: Number(number) };
    return this.last === 'move' ? typedThrowIn(plain.slice(at + 1, this.at)) : 'nothing';
  }

  private accept(found: Found | null): Content | null {
    this.at = found?.end ?? this.at;
    return found?.content ?? null;
  }

  private unbracketed(prose: boolean): Content | 'nothing' {
    const score = this.take(SCORE);
    if (score) return { type: 'result', score: scoreOf(score) };
    const castling = this.take(CASTLING);
    if (castling) return { type: 'move', text: castling[1] ? 'O-O-O' : 'O-O' };
    const number = this.take(NUMBER);
    if (number) {
      const [, digits = '', dots = ''] = number;
      return { type: 'number', value: Number(digits.replace('\n', '')), black: /…|\.\s*\./.test(dots) };
    }
    const word = this.take(WORD)?.[0] ?? this.plain.charAt(this.at++);
    if (!prose && this.afterMove && LETTER_MARK.test(word)) return this.afterLetter(word);
    const text = prose ? word : this.rejoin(word);
    if (parseMoveText(text)) return { type: 'move', text };
    return ANNOTATION.test(text) ? 'nothing' : { type: 'word', text };
  }

  /** In `e4 N f6` only the position can tell whose the letter is, so the move takes it along. */
  private afterLetter(letter: string): Content | 'nothing' {
    const text = this.rejoin(letter);
    if (text === letter) return 'nothing';
    const rest = text.slice(letter.length);
    return parseMoveText(rest) ? { type: 'move', text: rest, letter } : { type: 'move', text };
  }

  /** Puts together a move that a line break or a space has cut into parts that are not both moves. */
  private rejoin(word: string): string {
    const [whole = '', gap, takes = '', rest = ''] = matchAt(NEXT_WORD, this.plain, this.at) ?? [];
    const next = takes + rest;
    const cutPass = word === '-' && next === '-' && gap === '\n';
    const whollyMoves = parseMoveText(word) && (parseMoveText(next) ?? ANNOTATION.test(next));
    const marked = LETTER_MARK.test(next) && !UNPROMOTED.test(word);
    if (matchAt(NEXT_NUMBER, this.plain, this.at)) return word;
    if (!cutPass && (whollyMoves || marked || !parseMoveText(word + next))) return word;
    this.at += whole.length;
    return word + next;
  }
}
