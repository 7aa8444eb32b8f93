import { puzzleWith } from '../../../server/puzzles/shipped.js';
import { decisionsOf, gameOf } from '../../../shared/puzzles/puzzle.js';
import { move } from './table.js';

export const inPhase = (page, phase) => page.locator(`.puzzle[data-phase="${phase}"]`).waitFor();

/** The shipped puzzle that the page shows. */
export const puzzleOn = async (page) => puzzleWith(await page.locator('.puzzle').getAttribute('data-puzzle'));

export const wrongMoveOf = (puzzle) =>
  gameOf(puzzle)
    .moves(puzzle.throw)
    .find((one) => !puzzle.accepted.includes(one));

export async function solve(page, puzzle, how = 'click') {
  for (const { accepted } of decisionsOf(puzzle)) {
    await inPhase(page, 'asking');
    await move(page, accepted[0], how);
  }
  await inPhase(page, 'over');
}

/** The facts that a browser holds, read from IndexedDB. */
export const factsIn = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = globalThis.indexedDB.open('rey-oculto-progress');
        opening.onupgradeneeded = () => opening.result.createObjectStore('facts');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('facts').objectStore('facts').getAll();
          reading.onsuccess = () => resolve(reading.result.map(({ fact }) => fact));
        };
      }),
  );
