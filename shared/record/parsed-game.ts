/** One game as it is written, before anything is checked against the rules. */
import { readThrow, writeFacesLike, type WrittenThrow } from './faces.js';
import { cause, excerpt, faultAt, type Cause, type Fault } from './fault.js';
import { MAX_TURNS } from './limits.js';
import { moveNumber, pliesBefore, readStart, type Start } from './start.js';
import { given, tagNamed, type Tag, type TagName } from './tags.js';
import type { Aside, Token } from './tokens.js';

type Of<Type> = Extract<Token, { type: Type }>;

const EXAMPLE_THROW = ['Pa', 'Pe', 'Rh'] as const;

export interface WrittenTurn {
  readonly text: string;
  readonly line: number;
  /** Its index in the text. */
  readonly at: number;
  /** The move number before it, if there is one. */
  readonly number: number | null;
  /** Whether that number has the dots that mark a move of Black's. */
  readonly black: boolean;
  /** A letter before it, which is either its piece or a mark on the move before. */
  readonly letter: string | undefined;
  throw: WrittenThrow | null;
}

export class ParsedGame {
  readonly tags = new Map<TagName, Tag>();
  readonly turns: WrittenTurn[] = [];
  /** Empty unless they were asked for. */
  asides: readonly Aside[] = [];
  /** The name of the first tag, known or not. */
  firstTag: string | null = null;
  /** The result that closes the moves: PGN's game termination marker. */
  marker: Of<'result'> | null = null;
  /** The line where other text follows a game that has no result. */
  textFrom: number | null = null;
  /** The first thing that could not be read. No turn after it is kept. */
  fault: Fault | null = null;
  /** Whether anything but tags has been read. */
  begun = false;
  number: Of<'number'> | null = null;
  /** The line of the last thing that was read. */
  lastLine: number;
  /** What that was, if it may be a part of something longer: a move, or the only thing that could not be read. */
  endsIn: 'move' | 'fault' | null = null;
  private semicolon: Of<'semicolon'> | null = null;
  private lastThrow: Of<'throw'> | null = null;

  constructor(readonly line: number) {
    this.lastLine = line;
  }

  /** Takes any token but a result. */
  add(token: Token): void {
    const sound = !this.fault;
    this.read(token);
    this.lastLine = token.line;
    const partial = token.type === 'word' || ('brokenOff' in token && token.brokenOff);
    this.endsIn = sound && partial ? 'fault' : token.type === 'move' && !this.fault ? 'move' : null;
  }

  /** Takes a tag that stands apart from the others. A card must agree with an earlier one; any other tag gives way to it. */
  addLooseTag(name: TagName, tag: Tag): void {
    if (name.endsWith('Card') || !given(this.tags, name)) this.setTag(name, tag);
  }

  /** Called once nothing more belongs to the game. */
  close(asides: readonly Aside[]): this {
    this.asides = asides;
    // In `1. e4 e5; 2. d4 d5` the second move would be dropped silently.
    if (this.semicolon && this.semicolon.value === this.nextMoveNumber() && !this.marker) {
      this.refuse(this.semicolon.line, cause('semicolon'));
    }
    if (!this.begun && !this.marker) this.refuse(this.lastLine, cause('no-moves'));
    return this;
  }

  refuse(line: number, why: Cause, text?: string): void {
    this.fault ??= faultAt({ line, move: this.begun ? this.nextMoveNumber() : undefined, text }, why);
  }

  /** The position before the first turn, or why the FEN tag gives none. */
  start(): Start | Cause {
    return readStart(given(this.tags, 'FEN')?.plainValue, (this.turns[0] ?? { number: this.number?.value }).number);
  }

  private nextMoveNumber(): number {
    const start = this.start();
    return moveNumber(('position' in start ? pliesBefore(start.position) : 0) + this.turns.length);
  }

  private read(token: Token): void {
    this.begun ||= token.type === 'move' || token.type === 'number';
    if (token.type === 'tag') this.addTag(token);
    else if (this.fault) return;
    else if (token.type === 'number') this.number = token;
    else if (token.type === 'semicolon') this.semicolon = token;
    else if (token.type === 'fault') this.refuse(token.line, token.cause);
    else if (token.type === 'word') this.refuse(token.line, cause('unknown-word'), token.text);
    else if (token.type === 'throw') this.addThrow(token);
    else if (token.type === 'move') this.addMove(token);
  }

  private addTag({ tag: { name: written, value, plainValue, fault }, line }: Of<'tag'>): void {
    this.firstTag ??= written;
    const name = tagNamed(written);
    if (fault) this.refuse(line, fault, name);
    if (fault || !name) return;
    this.setTag(name, { value, plainValue, line });
  }

  private setTag(name: TagName, tag: Tag): void {
    const earlier = given(this.tags, name);
    if (!earlier) this.tags.set(name, tag);
    else if (earlier.plainValue !== tag.plainValue) this.refuse(tag.line, cause('tag-twice', { tag: name }));
  }

  private addMove({ text, line, at, letter }: Of<'move'>): void {
    const { number } = this;
    if (this.turns.length === MAX_TURNS) this.refuse(line, cause('too-long', { limit: MAX_TURNS }));
    else
      this.turns.push({ text, line, at, letter, number: number?.value ?? null, black: !!number?.black, throw: null });
    this.number = this.semicolon = this.lastThrow = null;
  }

  private addThrow(token: Of<'throw'>): void {
    const { line, text, typed } = token;
    const turn = this.turns.at(-1);
    // Beside a `[%dice …]`, faces in a remark are only a remark.
    if (typed && this.lastThrow && !this.lastThrow.typed) return;
    const isFirst = !this.lastThrow || (this.lastThrow.typed && !typed);
    this.lastThrow = token;
    const thrown = readThrow(text);
    if (!turn || this.number) this.refuse(line, cause('stray-throw'));
    else if (thrown && isFirst) turn.throw = thrown;
    else {
      // The move can't be checked without its throw.
      this.turns.pop();
      const values = { value: excerpt(text.replace(/\s+/g, ' ').trim()), example: writeFacesLike(text, EXAMPLE_THROW) };
      this.refuse(line, thrown ? cause('two-throws') : cause('bad-throw', values), turn.text);
    }
  }
}
