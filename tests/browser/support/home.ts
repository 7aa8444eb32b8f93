import { openPage } from './browser.js';
import { TABLE } from './table.js';

const FIRST_STEPS = { friend: 'Play a friend', computer: 'Play the computer', anyone: 'Find an opponent' };

/** Opens the form of a new game on the English home page with all its options, and returns its dialog. */
export async function openOptions(page, opponent = 'friend') {
  await page.getByRole('button', { name: FIRST_STEPS[opponent] }).click();
  if (opponent === 'anyone') await page.getByRole('button', { name: 'List a game' }).click({ delay: 500 });
  const dialog = page.getByRole('dialog');
  // The button becomes enabled when a press can no longer be the second half of a double tap.
  await dialog.locator('.primary').click({ trial: true });
  await dialog.getByText('More options').click();
  return dialog;
}

/** Creates a game from the English home page and waits for its room. `choose` names radio buttons, such as `White`. */
export async function createFromHome(page, { opponent = 'friend', choose = [], nickname, listed, rated } = {}) {
  const dialog = await openOptions(page, opponent);
  for (const name of choose) await dialog.getByRole('radio', { name }).check();
  if (listed) await dialog.getByLabel('List it in the lobby').check();
  if (rated) await dialog.getByLabel('Rated').check();
  if (nickname) await dialog.getByLabel('Your name (optional)').fill(nickname);
  await dialog.locator('.primary').click();
  await page.locator(TABLE).waitFor();
}

/** The home page of a browser that holds these seats, the newest first. */
export function withSeats(url, seats, options) {
  const localStorage = [{ name: 'rey-oculto:seats', value: JSON.stringify(seats) }];
  return openPage(url, { ...options, storageState: { cookies: [], origins: [{ origin: url, localStorage }] } });
}

/** Whether all of an element is on the screen, without scrolling. */
export async function inSight(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = locator.page().viewportSize();
  return x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
}

/** Tells the page that its tab is hidden or shown, which a headless browser never does by itself. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(globalThis.document, 'hidden', { value, configurable: true });
    globalThis.document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
