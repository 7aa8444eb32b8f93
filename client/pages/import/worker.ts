/** Verifies a file off the main thread. It keeps only which games were refused, and reads games again to list them. */
import { decode, foreignFormat } from '../../../shared/record/decode.js';
import { parseGames, judge, MAX_RECORD_BYTES, verifyRecord, type Verdict } from '../../../shared/record/index.js';
import { fairness } from '../../game/proof/hashes.js';
import {
  MAX_REPLAY_TURNS,
  MAX_SHOWN_LENGTH,
  PAGE_SIZE,
  type Entry,
  type Listing,
  type Reply,
  type Request,
} from './messages.js';

const REPORT_MS = 250;

let bytes = new Uint8Array();
const refusals = new Set<number>();

const reply = (message: Reply) => postMessage(message);

function entryOf(number: number, verdict: Verdict): Entry {
  const tooLong = verdict.ok && verdict.game.turns.length > MAX_REPLAY_TURNS;
  return { number, tooLong, verdict: tooLong ? { ...verdict, game: { ...verdict.game, turns: [] } } : verdict };
}

async function verify(file: Blob): Promise<void> {
  bytes = new Uint8Array(await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer());
  reply({ text: bytes.length <= MAX_SHOWN_LENGTH && !foreignFormat(bytes) ? decode(bytes) : '' });
  const first = { entries: [] as Entry[], listing: { from: 0, onlyRefused: false } };
  let [games, reported] = [0, performance.now()];
  for (const verdict of verifyRecord(bytes, fairness)) {
    games++;
    if (!verdict.ok) refusals.add(games);
    if (games <= PAGE_SIZE) first.entries.push(entryOf(games, verdict));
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
  for (const parsed of parseGames(bytes)) {
    number++;
    if ((listing.onlyRefused && !refusals.has(number)) || listed++ < listing.from) continue;
    if (entries.push(entryOf(number, judge(parsed, fairness))) === PAGE_SIZE) break;
  }
  reply({ entries, listing });
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if ('file' in data) verify(data.file).catch(reportError);
  else list(data);
});
