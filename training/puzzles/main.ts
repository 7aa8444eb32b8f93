/**
 * npm run puzzles:mine -- [--seed 300]
 *
 * Mines the puzzles from self-play, in two processes, and rewrites `shared/puzzles/data/`.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Puzzle } from '../../shared/puzzles/puzzle.js';
import { wholeNumbers } from '../options.js';
import { writePuzzles } from './files.js';
import { mine } from './mine.js';
import { withFewFreeCaptures } from './thin.js';

const GAMES = { careful: 6000, careless: 12_000 };
const { seed } = wholeNumbers({ seed: 300 });

async function mineInProcess(ownSeed: number, puzzles: Map<string, Puzzle>): Promise<void> {
  const child = fork(fileURLToPath(import.meta.url), ['--seed', String(ownSeed)]);
  child.on('message', (puzzle: Puzzle) => {
    if (puzzles.set(puzzle.id, puzzle).size % 100 === 0) console.log(`${puzzles.size} puzzles`);
  });
  const [code] = (await once(child, 'close')) as [number | null];
  if (code !== 0) throw new Error(`the miner with seed ${ownSeed} failed`);
}

if (process.send) {
  for await (const puzzle of mine({ seed, ...GAMES })) await new Promise((sent) => process.send?.(puzzle, sent));
} else {
  const puzzles = new Map<string, Puzzle>();
  await Promise.all([seed, seed + 1].map((one) => mineInProcess(one, puzzles)));
  writePuzzles(withFewFreeCaptures([...puzzles.values()]));
}
