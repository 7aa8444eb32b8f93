import { expect, test } from 'vitest';
import { replay } from '../../shared/rules/index.js';
import { JOKERS, script } from '../support/scripts.js';
import { request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { EVENTFUL } from './support/positions.js';
import { announced, atPly, button, chooseCard, enter, move, startGame } from './support/table.js';

const notes = (page) => page.locator('.note').allTextContents();

test('the news of a lost hidden king outlasts passes, after what to do now', async () => {
  const { table, open } = await startGame(EVENTFUL);
  const page = await open('white');
  await table.play(...EVENTFUL.moves);
  await atPly(page, 12);
  expect(await notes(page)).toEqual([
    'A joker! You may move any piece.',
    expect.stringMatching(/hidden king has been captured.*a mate beats you/),
    expect.stringContaining('You passed 2 times.'),
  ]);
  expect(await page.locator('.lead').allTextContents()).toEqual(['+4']);
  expect(await page.locator('[data-side="black"] .lead').count()).toBe(1);
  expect(await page.locator('.turn.fell').count()).toBe(0);

  await page.keyboard.press('ArrowLeft');
  await page.getByRole('heading', { name: 'Looking back: move 6' }).waitFor();
  expect(await page.locator('.tray').textContent()).not.toContain('Your turn');
  await page.keyboard.press('End');
  await table.play('e1h1', 'a6a5');
  await atPly(page, 14);
  expect(await page.locator('.note.secret').count()).toBe(0);
});

test('a player who may castle is told how', async () => {
  const { table, open } = await startGame();
  await table.play('e2e4', 'e7e5', 'g1f3', 'a7a6', 'f1e2', 'b7b6');
  expect(await notes(await open('white'))).toContainEqual(expect.stringContaining('To castle'));
});

test('a promoted pawn is called what it is now at its crowning', async () => {
  const game = script('a promoted pawn is crowned');
  const steps = replay(game.turns, game.cards);
  const ply = steps.findIndex((step) => step.crowned);
  const { kind, name, square } = steps[ply].crowned;
  const { table, open } = await startGame(game);
  await table.play(...game.moves.slice(0, ply));
  const page = await open('spectator');
  await table.play(game.moves[ply]);
  const words = `${kind} (pawn ${name[1]}) on ${square}, is crowned`;
  expect(await page.locator('.note.crowned').textContent()).toContain(words);
  expect((await announced(page)).join()).toContain(words);
});

test('a throw that names a promoted pawn is narrated and listed by what it is now', async () => {
  const turns = [...Array(10).fill(JOKERS), ['Pa', 'Ke', 'J']].map((faces) => ({ throw: faces }));
  const { table, open } = await startGame({ dice: 'pieces', turns });
  await table.play('a2a4', 'h7h6', 'a4a5', 'h6h5', 'a5a6', 'h5h4', 'a6b7', 'g7g6', 'b7a8r', 'g6g5');
  const page = await open('white');
  const words = 'White throws: rook (pawn a), king e, joker.';
  await expect.poll(() => announced(page)).toContain(words);
  await table.play('h2h3');
  await atPly(page, 11);
  expect(await page.locator('.turn').last().getAttribute('title')).toContain(words);
});

test('a crowned piece that is mated at once is not said to play on', async () => {
  const game = script('the game ends at the crowning');
  const { table, open } = await startGame(game);
  const page = await open('spectator');
  await table.play(...game.moves);
  await page.locator('.result').waitFor();
  for (const text of [(await announced(page)).join(), await page.locator('.reviewed').textContent()]) {
    expect(text).toContain('at once checkmated too');
    expect(text).not.toContain('play goes on');
  }
});

test('the opponent is said to be here only while they are', async () => {
  const { table, open } = await startGame({ cards: null });
  const page = await open('white');
  await expect.poll(() => page.title()).toContain('Your opponent is here');
  table.black.socket.close();
  await expect.poll(() => page.title()).toContain('Choose your hidden king');
});

test('the computer’s refusal of a draw is told', async () => {
  const { url } = await startServer();
  const { id, token } = (await request(url, '/api/games', { body: { side: 'white', bot: 1, dice: 'off' } })).body;
  const page = await enter(await openPage(), url, id, token);
  await chooseCard(page, 'Nb');
  await move(page, 'a2a3');
  await atPly(page, 2);
  await button(page, 'Offer a draw').click();
  await button(page.getByRole('dialog'), 'Offer a draw').click();
  await expect.poll(() => notes(page)).toContain('Your offer of a draw was declined.');
});

test('a draw’s Accept appears unarmed, and away from Confirm', async () => {
  const { table, open } = await startGame();
  await table.play('e2e4', 'e7e5');
  const page = await open('white', PHONE);
  await page.evaluate(() => (localStorage['rey-oculto:confirm-moves'] = 'true'));
  await page.reload();
  await move(page, 'd2d4', 'tap');
  const confirm = await button(page, 'Confirm').boundingBox();

  await page.evaluate(() => {
    const { document, MutationObserver, MouseEvent } = globalThis;
    const tapAtOnce = new MutationObserver(() => {
      const accept = document.querySelector('.offer .primary');
      if (accept) tapAtOnce.disconnect();
      accept?.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    });
    tapAtOnce.observe(document.body, { childList: true, subtree: true });
  });
  await table.act(table.black, 'draw', { action: 'offer' });
  const accept = await button(page, 'Accept').boundingBox();
  expect(await button(page, 'Confirm').boundingBox()).toEqual(confirm);
  expect(confirm.y - accept.y).toBeGreaterThan(300);

  await button(page, 'Confirm').tap();
  expect((await table.spectator.until(({ ply, result }) => ply === 3 || result)).result).toBeNull();
});
