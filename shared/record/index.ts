/**
 * Reading and checking game records: the same code for `rey-oculto verify` and for the browser.
 *
 *     for (const verdict of verifyRecord('1. e2-e4 e7-e5 *', fairness)) {
 *       console.log(verdict.ok ? verdict.game.fen : describeFault(verdict.fault));
 *     }
 *
 * A file is decoded (`decode`), normalized (`normalize`), cut into tokens (`scanner`) and games (`split`), and each game
 * is played through the rules (`play`) for its verdict (`verdict`).
 */
import type { Fairness } from '../fairness.js';
import { decode, foreignFormat } from './decode.js';
import { ParsedGame } from './parsed-game.js';
import { cause, type Cause } from './fault.js';
import { MAX_RECORD_BYTES, MAX_RECORD_MB } from './limits.js';
import { splitGames } from './split.js';
import { judge, type Verdict } from './verdict.js';

export type { ParsedGame } from './parsed-game.js';
export { describeFault, describeNote, type Fault, type Note } from './fault.js';
export { MAX_RECORD_BYTES } from './limits.js';
export { judge, type RecordedGame, type Verdict } from './verdict.js';

function unreadable(why: Cause): ParsedGame {
  const parsed = new ParsedGame(1);
  parsed.refuse(1, why);
  return parsed;
}

/** The games of a file, parsed but not verified. A file with none gives one, whose fault says why. */
export function* parseGames(file: Uint8Array | string, { keepAsides = false } = {}): Generator<ParsedGame> {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file.slice(0, MAX_RECORD_BYTES + 1)) : file;
  const format = foreignFormat(bytes);
  if (bytes.length > MAX_RECORD_BYTES) yield unreadable(cause('too-large', { limit: MAX_RECORD_MB }));
  else if (format) yield unreadable(cause('not-text', { format }));
  else {
    let found = false;
    for (const parsed of splitGames(decode(bytes), keepAsides)) {
      found = true;
      yield parsed;
    }
    if (!found) yield unreadable(cause('no-game'));
  }
}

/** One verdict for each game of a file, as it is reached. */
export function* verifyRecord(file: Uint8Array | string, fairness: Fairness): Generator<Verdict> {
  for (const parsed of parseGames(file)) yield judge(parsed, fairness);
}
