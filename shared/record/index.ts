/** Reading and checking game records: the same code for `rey-oculto verify` and for the browser. */
import type { Fairness } from '../fairness.js';
import { decode, foreignFormat } from './decode.js';
import { Draft } from './draft.js';
import { cause, type Cause } from './fault.js';
import { MAX_RECORD_BYTES, MAX_RECORD_MB } from './limits.js';
import { splitGames } from './split.js';
import { judge, type Verdict } from './verdict.js';

export type { Draft } from './draft.js';
export { describeFault, describeNote, type Fault, type Note } from './fault.js';
export { MAX_RECORD_BYTES } from './limits.js';
export { judge, type RecordedGame, type Verdict } from './verdict.js';

function unreadable(why: Cause): Draft {
  const draft = new Draft(1);
  draft.refuse(1, why);
  return draft;
}

/** The games of a file, not yet judged. There is always one: a file with none gives a draft that says why. */
export function* draftsIn(file: Uint8Array | string): Generator<Draft> {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file.slice(0, MAX_RECORD_BYTES + 1)) : file;
  const format = foreignFormat(bytes);
  if (bytes.length > MAX_RECORD_BYTES) yield unreadable(cause('too-large', { limit: MAX_RECORD_MB }));
  else if (format) yield unreadable(cause('not-text', { format }));
  else {
    let found = false;
    for (const draft of splitGames(decode(bytes))) {
      found = true;
      yield draft;
    }
    if (!found) yield unreadable(cause('no-game'));
  }
}

/** One verdict for each game of a file, as it is reached. */
export function* verifyRecord(file: Uint8Array | string, fairness: Fairness): Generator<Verdict> {
  for (const draft of draftsIn(file)) yield judge(draft, fairness);
}
