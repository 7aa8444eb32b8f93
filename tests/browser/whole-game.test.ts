import { expect, test } from 'vitest';
import { script, scriptedThrows } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage } from './support/browser.js';
import { createFromHome } from './support/home.js';
import { atPly, button, chooseCard, move } from './support/table.js';

test('two players and a spectator go from the home page to the result, with a reload in the middle', async () => {
  const game = script('crowned P');
  const { url } = await startServer({ env: { RATE_LIMITS: 'on' }, throws: scriptedThrows(game.turns) });

  const white = await openPage(url);
  await createFromHome(white, { choose: ['White'], nickname: 'Pere' });
  const link = await white.getByLabel('Link to this game').inputValue();
  expect(link).toBe(white.url());

  // The spectator comes first: opening the link takes no seat.
  const spectator = await openPage(link);
  await spectator.getByText('Pere invites you to a game').waitFor();
  const black = await openPage(link);
  await button(black, 'Take the seat').click();
  await chooseCard(black, game.cards.black);
  await expect.poll(() => white.title()).toContain('Your opponent is here');
  await chooseCard(white, game.cards.white);

  await atPly(spectator, 0);
  await expect.poll(() => spectator.getByRole('img', { name: 'Card, face down' }).count()).toBe(2);
  expect(await spectator.locator('.card-face, .seal').count()).toBe(0);

  for (const [ply, text] of game.moves.entries()) {
    if (text === 'pass') continue;
    const page = ply % 2 === 0 ? white : black;
    if (ply === 6 || ply === 7) await page.reload();
    await atPly(page, ply);
    await move(page, text, page === white ? 'click' : 'drag');
  }

  for (const page of [white, black, spectator]) {
    await page.getByRole('heading', { name: 'Black wins' }).waitFor();
    expect(await page.locator('.result b').allTextContents()).toEqual(['Pawn a', 'Bishop c']);
    expect(await page.locator('.move-list .turn').count()).toBe(game.moves.length);
    expect(page.errors).toEqual([]);
  }
});
