import { expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import { script } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { handOver, startFromForm } from './support/device.js';
import { expectAccessible } from './support/player.js';
import { factsIn } from './support/puzzles.js';
import { atPly, button, startGame } from './support/table.js';
import { wordsIn } from './support/words.js';

const CARDS = { white: 'Qd', black: 'Nb' };

async function guess(page, side, square) {
  await page.locator(`.player[data-side="${side}"] .guess-button`).press('Enter');
  await page.locator(`dialog [data-square="${square}"]`).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

const suspects = (page) => page.$$eval('.table-board .suspected', (all) => all.map(({ dataset }) => dataset.piece));

test('a mark follows its piece, outlasts a reload, and is judged at the end from the move of its last change', async () => {
  const { table, open } = await startGame({ cards: CARDS });
  const [white, watcher] = [await open('white'), await open('spectator')];
  expect(await white.locator('.guess-button').count()).toBe(1);
  await guess(white, 'black', 'e7');
  await guess(watcher, 'white', 'd1');
  await table.play('e2e4', 'e7e5', 'd1h5', 'b8c6');
  await atPly(white, 4);
  expect(await suspects(white)).toEqual(['black Pe']);
  await guess(white, 'black', 'c6');
  await table.play('h5e5', 'c6e5');
  await white.reload();
  await atPly(white, 6);
  await guess(white, 'black', 'e5');
  expect(await suspects(white)).toEqual(['black Nb']);

  await watcher.locator('.player[data-side="black"] .guess-button').click();
  await watcher.getByRole('dialog').waitFor();
  await expectAccessible(watcher);
  await watcher.getByRole('dialog').getByRole('button', { name: 'pawn e', exact: true }).click();
  await table.white.must('resign');
  const said = (page) => page.locator('.reveal .guessed').allTextContents();
  await expect.poll(() => said(white)).toEqual(['Guessed right, since move 3']);
  await expect.poll(() => said(watcher)).toEqual(['Guessed right, since move 1', 'Wrong guess: pawn e, since move 4']);
  expect(await white.locator('.guess-button').count()).toBe(0);
  await watcher.reload();
  await watcher.locator('.reveal').waitFor();
  await expect.poll(async () => (await factsIn(watcher)).map(({ right }) => right).sort()).toEqual([false, true]);
});

test('marking sends nothing, and the other screens are the same as without it', async () => {
  const screens = [];
  for (const marking of [true, false]) {
    const { server, table, open } = await startGame({ cards: CARDS });
    const [white, ...others] = [await open('white'), await open('black'), await open('spectator')];
    await white.getByText('2 spectators').waitFor();
    const sent = [];
    const wire = await white.context().newCDPSession(white);
    await wire.send('Network.enable');
    wire.on('Network.webSocketFrameSent', ({ response }) => sent.push(response.payloadData));
    wire.on('Network.requestWillBeSent', ({ request }) => sent.push(`${request.url} ${request.postData ?? ''}`));
    if (marking) await guess(white, 'black', 'b8');
    await table.play('e2e4', 'b8c6');
    for (const page of [white, ...others]) await atPly(page, 2);
    expect(await suspects(white)).toEqual(marking ? ['black Nb'] : []);
    expect(
      sent.filter((one) => /Nb|b8/.test(one.replace(/assets\/\S+|"(token|id)":"[^"]*"/g, '').replaceAll(table.id, ''))),
    ).toEqual([]);
    for (const page of others) await page.locator('[data-arming]').first().waitFor({ state: 'detached' });
    const markup = await Promise.all(others.map((page) => page.content()));
    screens.push(markup.map((text) => text.replaceAll(table.id, 'ID').replaceAll(server.url, 'URL')));
    for (const page of [white, ...others]) await page.close();
  }
  expect(screens[0]).toEqual(screens[1]);
});

test('a mark leaves the screen with the player’s card, and never shows at a shared device', async () => {
  const { open } = await startGame({ cards: CARDS });
  const white = await open('white');
  await guess(white, 'black', 'b8');
  await white.getByRole('button', { name: 'Hide my card' }).click();
  expect([await suspects(white), await white.locator('.guess-button .figure').count()]).toEqual([[], 0]);

  const page = await openPage(`${(await startServer()).url}/local`);
  await startFromForm(page);
  await handOver(page, CARDS);
  await guess(page, 'black', 'b8');
  expect([await suspects(page), await page.locator('.guess-button .figure').count()]).toEqual([[], 0]);
  await button(page, 'Guess Black’s hidden king').press('Enter');
  await page.locator('dialog .suspected[data-piece="black Nb"]').waitFor();
});

test.for(LANGUAGES)('in %s, the longest ending has room for two wrong guesses on a phone', async (locale) => {
  const t = await wordsIn(locale, 'room');
  const game = script('both-kings-dead, dice pieces');
  const { table, open } = await startGame(game);
  const page = await open('spectator', { ...PHONE, locale });
  await guess(page, 'white', game.cards.white === 'Ng' ? 'b1' : 'g1');
  await guess(page, 'black', game.cards.black === 'Ng' ? 'b8' : 'g8');
  await table.play(...game.moves.filter((move) => move !== 'pass'));
  await page.locator('.reveal').getByText(t('guess.wrong').split('{')[0]).nth(1).waitFor();
  expect(await page.$eval('.reveal .result', (box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(0);
});
