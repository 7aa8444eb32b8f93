/** Verifies a file off the main thread. It keeps only which games were refused, and reads games again to list them. */
import { expose } from 'comlink';
import { writeAnalysis } from '../../../../shared/record/analysis.js';
import { decode, foreignFormat } from '../../../../shared/record/decode.js';
import { isFault } from '../../../../shared/record/fault.js';
import { judge, MAX_RECORD_BYTES, parseGames, type ParsedGame } from '../../../../shared/record/index.js';
import { analysisOf } from '../../../../shared/record/read-analysis.js';
import { fairness } from '../../../game/proof/hashes.js';
import { MAX_SHOWN_LENGTH, PAGE_SIZE, type Entry, type Listing, type Page, type Report } from './messages.js';

const REPORT_MS = 250;

let bytes = new Uint8Array();
const refusals = new Set<number>();

function entryOf(number: number, parsed: ParsedGame, verdict = judge(parsed, fairness)): Entry {
  if (!verdict.ok) return { number, verdict, board: null };
  const read = analysisOf(parsed, fairness);
  const board = isFault(read) ? null : { pgn: writeAnalysis(read.analysis), faults: read.faults };
  return { number, verdict, board };
}

/** Returns the file's text, if it is short enough to show. */
async function open(file: Blob): Promise<string> {
  bytes = new Uint8Array(await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer());
  return bytes.length <= MAX_SHOWN_LENGTH && !foreignFormat(bytes) ? decode(bytes) : '';
}

function verify(tell: (news: Page | Report) => void): void {
  const first = { entries: [] as Entry[], listing: { from: 0, onlyRefused: false } };
  let [games, reported] = [0, performance.now()];
  for (const parsed of parseGames(bytes, { keepAsides: true })) {
    const verdict = judge(parsed, fairness);
    games++;
    if (!verdict.ok) refusals.add(games);
    if (games <= PAGE_SIZE) first.entries.push(entryOf(games, parsed, verdict));
    if (games === PAGE_SIZE) tell(first);
    if (performance.now() - reported < REPORT_MS) continue;
    reported = performance.now();
    tell({ games, refused: refusals.size, done: false });
  }
  if (games < PAGE_SIZE) tell(first);
  tell({ games, refused: refusals.size, done: true });
}

function list(listing: Listing): Page {
  const entries: Entry[] = [];
  let [number, listed] = [0, 0];
  for (const parsed of parseGames(bytes, { keepAsides: true })) {
    number++;
    if ((listing.onlyRefused && !refusals.has(number)) || listed++ < listing.from) continue;
    if (entries.push(entryOf(number, parsed)) === PAGE_SIZE) break;
  }
  return { entries, listing };
}

const checker = { open, verify, list };
export type Checker = typeof checker;

expose(checker);
