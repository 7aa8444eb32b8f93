/** Tells a record that has lost its end from one that was written without a result. */
import type { Draft } from './draft.js';
import { cause, faultAt, type Fault } from './fault.js';
import type { Played } from './play.js';
import { HEX_TAGS, type Header, type Tags } from './tags.js';

/** An export always closes its moves with the result, which people who write by hand often leave out. */
const isExport = (tags: Tags): boolean =>
  tags.has('GameId') ||
  HEX_TAGS.some((name) => tags.has(name)) ||
  /\/g\/\w+$/i.test(tags.get('Site')?.plainValue.replace(/\s/g, '') ?? '');

/** Whether all that is wrong is the last thing written, as when the text stops within a move, a throw or a tag. */
function faultsAreAtTheEnd(draft: Draft, { fault, unread }: Played): boolean {
  if (!fault) return !draft.fault || draft.endsIn === 'fault';
  // What is left of a move may read as two, like `O-O-`.
  return draft.endsIn === 'move' && unread <= 1 && fault.code !== 'game-over' && fault.code !== 'card-needed';
}

export function findCut(draft: Draft, { plyCount }: Header, played: Played): Fault | null {
  const at = { line: draft.lastLine };
  const sound = !played.fault && !draft.fault;
  if (!draft.marker && (draft.begun ? isExport(draft.tags) : draft.endsIn === 'fault')) {
    // Once the board has decided, no move can be missing.
    const whole = sound && played.game.result !== null && (played.unthrown.count === 0 || draft.endsIn !== 'move');
    if (!whole && faultsAreAtTheEnd(draft, played)) return faultAt(at, cause('cut-short'));
  }
  const count = played.turns.length;
  if (!sound || plyCount === null || count >= plyCount) return null;
  return faultAt(at, cause('turns-missing', { count, stated: plyCount }));
}
