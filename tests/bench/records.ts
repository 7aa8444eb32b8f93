/**
 * The reader's CPU time and peak memory on files of each shape, at a quarter of the limit and at the limit. It fails if
 * one doesn't fit a heap of 256 MB, or gets the wrong refusal. `--short` reads only the shapes that ask the most memory, at the limit.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fairness } from '../../server/games/secrets.js';
import { describeFault, MAX_RECORD_BYTES, verifyRecord } from '../../shared/record/index.js';
import { MAX_TURNS } from '../../shared/record/limits.js';
import { SQUARES } from '../../shared/rules/index.js';
import { exported, provenGame } from '../records/support.js';

const proven = () => [1, 2, 3, 4].map((seed) => `${exported(provenGame(seed, 'pieces'))}\n`).join('');

const EVERY_MOVE = ['', '!', '?', '+', '#']
  .flatMap((mark) =>
    SQUARES.flatMap((from) =>
      SQUARES.flatMap((to) => [`${from}${to}${mark} `, `P${from}${to}${mark} `, `R${from}${to}${mark} `]),
    ),
  )
  .join('');

/** Each also has the refusal that it must get. */
const HUNGRY = {
  'one move, repeated': () => ['1. ', 'e4 ', '', 'line 1, move 1, e4: this is not a legal move'],
  'moves that all differ': () => ['1. ', EVERY_MOVE, '', 'line 1, move 1, a1a1: '],
  dashes: () => ['1. e4 ', '- ', '', `more than ${MAX_TURNS} turns`],
  'old line ends': () => ['1. e4 “', '\r', '', 'this is not a move'],
  'quoted lines': () => ['“', '>\n', '', 'no game was found'],
  'invisible characters': () => ['“', 'a\xad', '', 'no game was found'],
  accents: () => ['', 'é', '', 'no game was found'],
  'marks of en passant': () => ['“', '3e.p', '', 'no game was found'],
};

/** What stands before, what is repeated, and what stands after. */
const SHAPES = {
  ...HUNGRY,
  'exports with proofs': () => ['', proven(), ''],
  'games of one move': () => ['', '1. e4 *\n', ''],
  'one game of passes': () => ['1. ', '-- {[%dice Ra Bc Rh]} ', '*'],
  'one game of bare passes': () => ['1. ', '-- ', '*'],
  'one comment': () => ['1. e4 {', 'so [% ', '} *'],
  'one tag': () => ['[Event "', 'é\\" ', '"] 1. e4 *'],
  'one word': () => ['1. e4 ', 'e', ' *'],
  'one line of prose': () => ['', 'a word ', '\n1. e4 *'],
  'empty lines': () => ['1. e4', '\r\n', '*'],
  variations: () => ['1. e4 ', `${'( e5 '.repeat(50)}${')'.repeat(50)}`, ' *'],
  'open tags': () => ['', '[Event “a ', ''],
  'open comments': () => ['', '[Event "a"]\n1. e4 {\n\n', ''],
  'open brackets': () => ['1. e4 ', '(', ''],
};

function measure(refusal) {
  const file = readFileSync(0);
  const [before, memory] = [process.cpuUsage(), process.memoryUsage.rss()];
  const counts = { held: 0, refused: 0 };
  let fault = null;
  for (const verdict of verifyRecord(file, fairness)) {
    counts[verdict.ok ? 'held' : 'refused']++;
    if (!verdict.ok) fault ??= describeFault(verdict.fault);
  }
  if (refusal && !fault?.includes(refusal)) throw new Error(`the refusal should have "${refusal}", but is: ${fault}`);
  const { user, system } = process.cpuUsage(before);
  const grown = Math.round((process.resourceUsage().maxRSS * 1024 - memory) / 2 ** 20);
  console.log(`${((user + system) / 1e6).toFixed(2)} s, ${grown} MB (${counts.held} held, ${counts.refused} refused)`);
}

function compare(shapes, sizes, wanted = '') {
  for (const [name, shape] of Object.entries(shapes).filter(([name]) => name.includes(wanted))) {
    const [before, repeated, after, refusal = ''] = shape();
    const figures = sizes.map((size) => {
      const input = before + repeated.repeat((size - 100) / Buffer.byteLength(repeated)) + after;
      const args = [...process.execArgv, '--max-old-space-size=256', fileURLToPath(import.meta.url), '--measure'];
      return execFileSync(process.execPath, [...args, refusal], { input, encoding: 'utf8' })
        .trim()
        .padEnd(46);
    });
    console.log(name.padEnd(25), ...figures);
  }
}

if (process.argv[2] === '--measure') measure(process.argv[3]);
else if (process.argv[2] === '--short') compare(HUNGRY, [MAX_RECORD_BYTES]);
else compare(SHAPES, [MAX_RECORD_BYTES / 4, MAX_RECORD_BYTES], process.argv[2]);
