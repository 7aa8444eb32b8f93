/** The puzzles that come with the package. */
import { createRequire } from 'node:module';
import { required } from '../../shared/common/required.js';
import type { PublicPuzzle } from '../../shared/protocol/index.js';
import { partOf, type Entry } from '../../shared/puzzles/catalogue.js';
import { isUnmask, type MovePuzzle, type Puzzle } from '../../shared/puzzles/puzzle.js';

// It reads each file once.
const require = createRequire(import.meta.url);

export const catalogue = (): readonly Entry[] => require('../../shared/puzzles/data/catalogue.json') as Entry[];

/** The id must be in the catalogue. */
export const puzzleWith = (id: string): Puzzle =>
  required(
    (require(`../../shared/puzzles/data/part-${partOf(id)}.json`) as Puzzle[]).find((puzzle) => puzzle.id === id),
  );

/** Every puzzle that is solved by a move. */
export const movePuzzles = (): MovePuzzle[] =>
  catalogue()
    .map(([id]) => puzzleWith(id))
    .filter((puzzle): puzzle is MovePuzzle => !isUnmask(puzzle));

/** A puzzle up to its first decision. */
export function publicPuzzle({ id, fen, throw: thrown, card, accepted, themes, rating }: MovePuzzle): PublicPuzzle {
  return { id, fen, throw: thrown, card, accepted, themes, rating };
}
