/** The shipped puzzles on disk: a catalogue and its parts, with a line for each puzzle. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { partOf, type Entry } from '../../shared/puzzles/catalogue.js';
import { isUnmask, type Puzzle } from '../../shared/puzzles/puzzle.js';

const FOLDER = 'shared/puzzles/data';

const entryOf = (puzzle: Puzzle): Entry =>
  isUnmask(puzzle) ? [puzzle.id, null, 'unmask'] : [puzzle.id, puzzle.rating, ...puzzle.themes];

const writeList = (name: string, list: readonly unknown[]) =>
  writeFileSync(`${FOLDER}/${name}.json`, `[\n${list.map((item) => JSON.stringify(item)).join(',\n')}\n]\n`);

export function writePuzzles(puzzles: readonly Puzzle[]): void {
  const sorted = puzzles.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  writeList('catalogue', sorted.map(entryOf));
  for (const part of new Set(sorted.map(({ id }) => partOf(id)))) {
    writeList(
      `part-${part}`,
      sorted.filter(({ id }) => partOf(id) === part),
    );
  }
}
