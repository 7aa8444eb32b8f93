/** Verifies a file off the main thread. It keeps only which games were refused, and reads games again to list them. */
import { writeAnalysis } from '../../../../shared/record/analysis.js';
import { decode, foreignFormat } from '../../../../shared/record/decode.js';
import { isFault } from '../../../../shared/record/fault.js';
import { judge, MAX_RECORD_BYTES, parseGames, type ParsedGame } from '../../../../shared/record/index.js';
import { analysisOf } from '../../../../shared/record/read-analysis.js';
import { fairness } from '../../../game/proof/hashes.js';
import { MAX_SHOWN_LENGTH, PAGE_SIZE, type Entry, type Listing, type Reply, type Request } from './messages.js';

const REPORT_MS = 250;

let bytes = new Uint8Array();
const refusals = new Set<number>();

const reply = (message: Reply) => postMessage(message);

function entryOf(number: number, parsed: ParsedGame, verdict = judge(parsed, fairness)): Entry {
  if (!verdict.ok) return { number, verdict, board: null };
  const read = analysisOf(parsed, fairness);
  const board = isFault(read) ? null : { pgn: writeAnalysis(read.analysis), faults: read.faults };
  return { number, verdict, board };
}

async function verify(file: Blob): Promise<void> {
  bytes = new Uint8Array(await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer());
  reply({ text: bytes.length <= MAX_SHOWN_LENGTH && !foreignFormat(bytes) ? decode(bytes) : '' });
  const first = { entries: [] as Entry[], listing: { from: 0, onlyRefused: false } };
  let [games, reported] = [0, performance.now()];
  for (const parsed of parseGames(bytes, { keepAsides: true })) {
    const verdict = judge(parsed, fairness);
    games++;
    if (!verdict.ok) refusals.add(games);
    if (games <= PAGE_SIZE) first.entries.push(entryOf(games, parsed, verdict));
    if (games === PAGE_SIZE) reply(first);
    if (performance.now() - reported < REPORT_MS) continue;
    reported = performance.now();
    reply({ report: { games, refused: refusals.size, done: false } });
  }
  if (games < PAGE_SIZE) reply(first);
  reply({ report: { games, refused: refusals.size, done: true } });
}

function list(listing: Listing): void {
  const entries: Entry[] = [];
  let [number, listed] = [0, 0];
  for (const parsed of parseGames(bytes, { keepAsides: true })) {
    number++;
    if ((listing.onlyRefused && !refusals.has(number)) || listed++ < listing.from) continue;
    if (entries.push(entryOf(number, parsed)) === PAGE_SIZE) break;
  }
  reply({ entries, listing });
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if ('file' in data) verify(data.file).catch(reportError);
  else list(data);
});
