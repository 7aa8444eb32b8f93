import { JOKERS } from '../../support/scripts.js';

const NO_MOVE = ['Ra', 'Pe', 'Ng'];

/**
 * White's hidden king falls on move 4. White then passes twice, and at last may move and castle.
 * With another card for White, it is the same game without the news.
 */
export const EVENTFUL = {
  dice: 'pieces',
  cards: { white: 'Ng', black: 'Nb' },
  turns: [...Array(8).fill(JOKERS), NO_MOVE, JOKERS, NO_MOVE].map((faces) => ({ throw: faces })),
  moves: ['e2e4', 'd7d5', 'g1f3', 'a7a6', 'f1e2', 'd5e4', 'h2h3', 'e4f3', 'h7h6', 'b7b6'],
};

/** Scripted throws are not those that the seed gives, which the page says in a dialog once the game is over. */
export async function dismissFailedProof(page) {
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}
