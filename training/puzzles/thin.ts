/** The miner's last step. Most mistakes in play are a missed free capture, but a set full of those would be dull. */
import { MOVE_THEMES } from '../../shared/protocol/constants.js';
import { isUnmask, type MovePuzzle, type Puzzle } from '../../shared/puzzles/puzzle.js';
import { isFreeCapture, isPlainCapture } from './themes.js';

/** One free capture is kept for this many other puzzles. */
const ONE_FOR = 10;

/** Keeps a few free captures: for the themes that are shortest of puzzles, and only where another capture tempts. */
export function withFewFreeCaptures(puzzles: readonly Puzzle[]): Puzzle[] {
  const moves = puzzles.filter((puzzle): puzzle is MovePuzzle => !isUnmask(puzzle));
  const kept = moves.filter((puzzle) => !isFreeCapture(puzzle));
  const spare = moves.filter((puzzle) => isFreeCapture(puzzle) && !isPlainCapture(puzzle));
  spare.sort((a, b) => b.rating - a.rating || (a.id < b.id ? -1 : 1));

  for (let places = Math.floor(kept.length / ONE_FOR); places > 0; places--) {
    const [wanted] = MOVE_THEMES.map((theme) => ({
      count: kept.filter(({ themes }) => themes.includes(theme)).length,
      index: spare.findIndex(({ themes }) => themes.includes(theme)),
    }))
      .filter(({ index }) => index >= 0)
      .sort((a, b) => a.count - b.count);
    if (wanted) kept.push(...spare.splice(wanted.index, 1));
  }
  return [...kept, ...puzzles.filter(isUnmask)];
}
