import type { Score } from '../rules/index.js';
import type { TagSpan } from './brackets.js';
import type { Cause } from './fault.js';

export type Content =
  | { readonly type: 'tag'; readonly tag: TagSpan; readonly brokenOff: boolean }
  /** A line such as `WhiteCard: Pf`. */
  | { readonly type: 'typed-tag'; readonly tag: TagSpan }
  | { readonly type: 'number'; readonly value: number; readonly black: boolean }
  /** `letter` stood alone before the move: an annotator's mark on the last one, or this one's piece. */
  | { readonly type: 'move'; readonly text: string; readonly letter?: string }
  | { readonly type: 'word'; readonly text: string }
  /** It is `typed` unless it stands in a `[%dice …]`. */
  | { readonly type: 'throw'; readonly text: string; readonly typed?: boolean }
  | { readonly type: 'result'; readonly score: Score }
  /** A comment to the end of the line that begins like the move `value`. */
  | { readonly type: 'semicolon'; readonly value: number }
  | { readonly type: 'fault'; readonly cause: Cause; readonly brokenOff?: boolean };

export type Token = Content & {
  readonly line: number;
  /** Its index in the text. */
  readonly at: number;
  /** The line ends since the token before: 1 at the start of a line, more after an empty one. */
  readonly breaks: number;
};

/** What is no part of the game, but is kept by an analysis. Its text is without its brackets. */
export type Aside = Pick<Token, 'line' | 'at'> & { readonly text: string } & (
    { readonly type: 'comment' | 'variation' | 'marks' } | { readonly type: 'tag'; readonly name: string }
  );
