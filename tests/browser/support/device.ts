import { JOKERS } from '../../support/scripts.js';
import { THROWS } from '../../../shared/rules/index.js';
import { atPly, button, chooseCard, move } from './table.js';

export async function showAllOptions(page) {
  const more = page.locator('.more-options').first();
  if ((await more.getAttribute('open')) === null) await more.locator('summary').click();
}

/** Chooses options in a form by their labels, and starts its game. */
export async function startFromForm(page, ...options) {
  if (options.length > 0) await showAllOptions(page);
  for (const name of options) await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Start the game').click();
}

/** Chooses both cards behind the screens that hand the device over. */
export async function handOver(page, { white, black }) {
  for (const card of [white, black]) {
    await button(page, 'Only I can see').click();
    await chooseCard(page, card);
  }
}

/** Makes the page's worker throw what the turns have, and jokers beyond them. Call it once the form shows. */
export async function fixThrows(page, turns) {
  const shareOf = (faces) => (THROWS.findIndex((thrown) => String(thrown) === String(faces)) + 0.5) / THROWS.length;
  const shares = turns.flatMap((turn) => (turn.throw ? shareOf(turn.throw) : []));
  await page.workers()[0].evaluate(
    ([shares, jokers]) => {
      crypto.getRandomValues = (bytes) => {
        new DataView(bytes.buffer).setUint32(0, (shares.shift() ?? jokers) * 2 ** 32);
        return bytes;
      };
    },
    [shares, shareOf(JOKERS)],
  );
}

/** Plays a script's moves from ply `from` up to ply `to`, and calls `after` once each is on the table. */
export async function playMoves(page, moves, { from = 0, to = moves.length, after } = {}) {
  for (let ply = from; ply < to; ply++) {
    if (moves[ply] === 'pass') continue;
    await move(page, moves[ply]);
    while (moves[ply + 1] === 'pass') ply++;
    await atPly(page, ply + 1);
    await after?.();
  }
}

/** What the peek at a side's card says while its button is held. */
export async function peek(page, side) {
  await button(page, `Hold to see ${side}’s card`).hover();
  await page.mouse.down();
  const text = await page.locator('.glimpse:has(.card)').textContent();
  await page.mouse.up();
  await page.locator('.glimpse').waitFor({ state: 'detached' });
  return text.trim();
}
