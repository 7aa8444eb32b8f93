/** Cuts normalized text into tokens in one pass. Every pattern is anchored and bounded, or a plain run of characters. */
import { Brackets, matchAt, type Span } from './brackets.js';
import { cause } from './fault.js';
import { MAX_ASIDES } from './limits.js';
import type { Aside, Content, Token } from './tokens.js';
import { bracketedThrowAt, throwIn, typedAt, typedThrowIn, type Found } from './typed-tokens.js';
import { SCORE, scoreOf, parseMoveText } from './spelling.js';
import type { NormalizedText } from './normalize.js';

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
/** A written move, up to its marks. */
const UNMARKED = /[^]*(?:[18][=/(]?[a-z♔-♟]|[1-8])|[^]*[o0](?=t?n?$)|[^!?]*/iy;
const NUMBERED = /; {0,3}(\d{1,7}) ?\.{1,3} ?([^\s,;]{1,24})/y;

export class Scanner {
  readonly brackets: Brackets;
  private readonly plain: string;
  private at = 0;
  private line = 1;
  private counted = 0;
  private lastLine = -1;
  private last: Token['type'] | null = null;

  /** `asides` gets all that is no part of a game, in the order of the text. */
  constructor(
    private readonly source: NormalizedText,
    private readonly asides?: Aside[],
  ) {
    this.plain = source.plain;
    this.brackets = new Brackets(source);
  }

  /** In the `prose` around games a bracket opens nothing but a tag, since a title need not close it. */
  next(prose: boolean): Token | null {
    while (this.at < this.plain.length) {
      const { at } = this;
      if (this.take(FILLER)) {
        if (!prose) this.keepMarks(at);
        continue;
      }
      const line = this.lineAt(this.at);
      const breaks = line - this.lastLine;
      const place = { prose, startsLine: breaks > 0, afterMove: this.last === 'move' };
      const content =
        this.bracketed(prose) ?? this.accept(typedAt(this.plain, this.at, place)) ?? this.unbracketed(prose);
      this.lastLine = this.lineAt(this.at - 1);
      if (content === 'nothing') continue;
      if (this.asides && content.type === 'move')
        this.keepMarks(at + (matchAt(UNMARKED, this.plain.slice(at, this.at), 0)?.[0].length ?? 0));
      this.last = content.type;
      return Object.assign(content, { line, breaks, at });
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

  /** Keeps what stands between the brackets that open here. */
  private aside(type: 'comment' | 'variation', span: Span): Span {
    if (!span.fault) this.keep(type, this.at + 1, span.end - 1);
    return span;
  }

  private keep(type: 'comment' | 'variation' | 'marks', at: number, end: number): void {
    this.push({ type, text: this.source.text.slice(at, end), line: this.lineAt(at), at });
  }

  private push(aside: Aside): void {
    if (this.asides && this.asides.length < MAX_ASIDES) this.asides.push(aside);
  }

  /** Keeps the signs from `from` to here. The parts of one sign, as in `=/∞`, may come one at a time. */
  private keepMarks(from: number): void {
    if (!this.asides || !/[^\s.,]/.test(this.source.text.slice(from, this.at))) return;
    const last = this.asides.at(-1);
    const joined = last?.type === 'marks' && last.at + last.text.length === from && this.asides.pop();
    this.keep('marks', joined ? joined.at : from, this.at);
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
      this.push({ type: 'tag', name: tag.writtenName ?? tag.name, text: tag.value, line: this.line, at });
      this.at = tag.end;
      return { type: 'tag', tag, brokenOff };
    }
    if (character === '%' && (at === 0 || plain[at - 1] === '\n')) return this.skip({ end: brackets.lineEnd(at) });
    // In prose too, or a throw before the first move would be dropped and each later one go to the wrong turn.
    const typed = (prose ? this.last === 'number' : character !== '{') && this.accept(bracketedThrowAt(plain, at));
    if (typed) {
      const isLast =
        typed.type === 'throw' &&
        plain
          .slice(at, this.at - 1)
          .trimEnd()
          .endsWith(typed.text);
      if (!isLast) this.keep('comment', at + 1, this.at - 1);
      return typed;
    }
    if (character === '{') {
      if (prose) return this.skip(this.aside('comment', brackets.remark(at)));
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
      if (command) this.keep('comment', at, this.at);
      return command ? throwIn(command[0]) : this.skip({ end: brackets.lineEnd(at), fault: cause('open-tag') });
    }
    if (character !== ';') return null;
    const [, number, move = ''] = matchAt(NUMBERED, plain, at) ?? [];
    this.at = brackets.lineEnd(at);
    this.keep('comment', at + 1, this.at);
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
    const { at } = this;
    const word = this.take(WORD)?.[0] ?? this.plain.charAt(this.at++);
    const text = prose ? word : this.rejoin(word);
    const isLetter = !prose && this.afterMove && LETTER_MARK.test(word);
    // In `e4 N f6` only the position can tell whose the letter is, so the move takes it along.
    if (isLetter && parseMoveText(text.slice(1))) return { type: 'move', text: text.slice(1), letter: word };
    if (parseMoveText(text)) return { type: 'move', text };
    if (!isLetter && !ANNOTATION.test(text)) return { type: 'word', text };
    if (!prose) this.keepMarks(at);
    return 'nothing';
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
