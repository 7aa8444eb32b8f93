/** Checks a record's end: its stated result against the one that its moves give, and whether it was truncated. */
import { resultsOfMate } from '../rules/endings.js';
import { BOARD_REASONS, bothHaveMoved, resultOfCount, type Reason, type Score } from '../rules/index.js';
import type { ParsedGame } from './parsed-game.js';
import { cause, faultAt, note, type Fault, type Note, type Place } from './fault.js';
import { cardNeeded, type Playthrough } from './play.js';
import { HEX_TAGS, type Header, type Tags } from './tags.js';

export interface Ending {
  readonly score: Score;
  /** Null for a game that goes on, or that ended off the board for a reason that is not given. */
  readonly reason: Reason | null;
  readonly notes: readonly Note[];
}

export function checkEnding(parsed: ParsedGame, header: Header, played: Playthrough): Ending | Fault {
  const { marker, tags } = parsed;
  const { reason, hex } = header;
  const last = played.last ?? { line: parsed.line };
  const atScore = { line: (header.score ? tags.get('Result')?.line : marker?.line) ?? last.line };
  const atReason = { line: tags.get('Reason')?.line ?? last.line };
  if (marker && header.score && marker.score !== header.score) {
    return faultAt(marker, cause('two-results', { tag: header.score, marker: marker.score }));
  }
  const written = header.score ?? marker?.score ?? null;
  // By hand, * may only mean that nobody filled the result in. Beside a reason or a seed it is a claim.
  const score = written === '*' && !reason && !hex.Seed ? null : written;

  const { position, result, cards, cardNeeded: needed, goesOn } = played.game;
  if (goesOn) {
    if (reason && BOARD_REASONS.some((decided) => decided === reason)) {
      return faultAt(atReason, cause('not-ended', { stated: reason }));
    }
    if (reason === 'count') return checkCount(played, score, marker ? [] : [note('no-end')], { atScore, atReason });
    const settled = score ?? (reason === 'agreement' ? '1/2-1/2' : '*');
    if (reason && !fitsOffBoard(reason, settled)) {
      return faultAt(atReason, cause('unfit-reason', { score: settled, stated: reason }));
    }
    if (reason === 'aborted' && bothHaveMoved(played.turns))
      return faultAt(atReason, cause('not-ended', { stated: reason }));
    const notes = settled === '*' ? [] : [note('result-by-word')];
    return { score: settled, reason, notes: marker ? notes : [...notes, note('no-end')] };
  }

  const possible = result ? [result] : resultsOfMate(position, cards);
  const found = possible.find((ending) =>
    score ? ending.score === score : result !== null || ending.reason === reason,
  );
  if (!found && result) return faultAt(atScore, cause('wrong-result', { stated: score ?? '*', ...result }));
  if (!found) return faultAt(last, cardNeeded(needed ?? position.turn));
  if (reason && reason !== found.reason) return faultAt(atReason, cause('wrong-reason', { stated: reason, ...found }));
  return { ...found, notes: result ? (score ? [] : [note('result-by-board')]) : [note('result-by-card')] };
}

/** With both cards the result follows from the position. Without them it is taken on the record's word. */
function checkCount(
  { game, turns }: Playthrough,
  stated: Score | null,
  notes: readonly Note[],
  { atScore, atReason }: Record<'atScore' | 'atReason', Place>,
): Ending | Fault {
  const { white, black } = game.cards;
  const counted = white && black && resultOfCount(game.position, { white, black });
  const score = stated ?? counted?.score ?? '*';
  if (score === '*' || !bothHaveMoved(turns))
    return faultAt(atReason, cause('unfit-reason', { score, stated: 'count' }));
  if (!counted) return { score, reason: 'count', notes: [note('result-by-word'), ...notes] };
  if (counted.score !== score) return faultAt(atScore, cause('wrong-result', { stated: score, ...counted }));
  return { ...counted, notes: stated ? notes : [note('result-by-board'), ...notes] };
}

function fitsOffBoard(reason: Reason, score: Score): boolean {
  if (reason === 'aborted') return score === '*';
  return reason === 'agreement' ? score === '1/2-1/2' : score === '1-0' || score === '0-1';
}

/** An export always closes its moves with the result, which people who write by hand often leave out. */
const isExport = (tags: Tags): boolean =>
  tags.has('GameId') ||
  HEX_TAGS.some((name) => tags.has(name)) ||
  /\/g\/\w+$/i.test(tags.get('Site')?.plainValue.replace(/\s/g, '') ?? '');

/** Whether all that is wrong is the last thing written, as when the text stops within a move, a throw or a tag. */
function faultsAreAtTheEnd(parsed: ParsedGame, { fault, unread }: Playthrough): boolean {
  if (!fault) return !parsed.fault || parsed.endsIn === 'fault';
  // What is left of a move may read as two, like `O-O-`.
  return parsed.endsIn === 'move' && unread <= 1 && fault.code !== 'game-over' && fault.code !== 'card-needed';
}

/** Tells a record that has lost its end from one that was written without a result. */
export function findTruncation(parsed: ParsedGame, { plyCount }: Header, played: Playthrough): Fault | null {
  const at = { line: parsed.lastLine };
  const sound = !played.fault && !parsed.fault;
  if (!parsed.marker && (parsed.begun ? isExport(parsed.tags) : parsed.endsIn === 'fault')) {
    // Once the board has decided, no move can be missing.
    const whole = sound && !played.game.goesOn && (played.missingThrows.count === 0 || parsed.endsIn !== 'move');
    if (!whole && faultsAreAtTheEnd(parsed, played)) return faultAt(at, cause('cut-short'));
  }
  const count = played.turns.length;
  if (!sound || plyCount === null || count >= plyCount) return null;
  return faultAt(at, cause('turns-missing', { count, stated: plyCount }));
}

/**
 * Whether a record that came in a link has lost its end. Each that a page writes has a Variant tag, and a result after
 * its moves. One written by hand may have neither.
 */
export function isCutLink(notes: readonly Note[]): 'surely' | 'maybe' | false {
  const has = (code: Note['code']) => notes.some((one) => one.code === code);
  return has('no-end') && (has('no-variant') ? 'maybe' : 'surely');
}
