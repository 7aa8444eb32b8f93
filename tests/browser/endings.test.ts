import { expect, test } from 'vitest';
import { GONE_MS } from '../../shared/protocol/constants.js';
import { replay } from '../../shared/rules/index.js';
import { script } from '../support/scripts.js';
import { manualTime } from '../support/server.js';
import { PHONE } from './support/browser.js';
import { EVENTFUL } from './support/positions.js';
import { announced, button, startGame } from './support/table.js';

const resultOf = (page) => page.locator('.result').textContent();

async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}

test.each([
  [
    'both-kings-dead, dice off',
    /^Draw ½–½WhiteBishop ccrownedBlackKnight gfell on move 3Black gave checkmate.*Both true kings are dead, so nobody wins\.$/,
  ],
  ['crowned P', /^Black wins 0–1WhitePawn acrowned.*White was checkmated again.*Black’s hidden king lives/],
  ['stalemate, dice kinds', /^Draw.*Queen d.*Rook h.*Stalemate/],
])('the ending of "%s" is explained, with both cards', async (about, explanation) => {
  const game = script(about);
  const { table, open } = await startGame(game);
  await table.play(...game.moves);
  const page = await open('spectator');
  expect(await resultOf(page)).toMatch(explanation);
  expect(await page.locator('.result .card-face').count()).toBe(2);
});

test('a game can be aborted until both have moved, and resigned after', async () => {
  const [early, late] = [await startGame(), await startGame()];
  await early.table.play('e2e4');
  const aborting = await early.open('white');
  await confirm(aborting, 'Abort');
  expect(await resultOf(aborting)).toContain('Game aborted');

  await late.table.play('e2e4', 'e7e5');
  const resigning = await late.open('white');
  expect(await button(resigning, 'Abort').count()).toBe(0);
  await confirm(resigning, 'Resign');
  expect(await resultOf(resigning)).toMatch(/^You lose Black wins.*You resigned\.$/);
});

test('a draw is offered, declined, offered back and accepted; the rematch swaps the sides', async () => {
  const { table, open } = await startGame();
  await table.play('e2e4', 'e7e5');
  const [white, black, spectator] = [await open('white'), await open('black'), await open('spectator')];
  await confirm(white, 'Offer a draw');
  await button(black, 'Decline').click();
  await button(black, 'Decline').waitFor({ state: 'detached' });
  await white.locator('.note', { hasText: 'Your offer of a draw was declined.' }).waitFor();
  expect(await announced(white)).toContain('Your offer of a draw was declined.');
  expect(await black.locator('.declined').count()).toBe(0);
  await confirm(black, 'Offer a draw');
  await button(white, 'Accept').click();
  expect(await resultOf(spectator)).toContain('The players agreed to a draw');

  const old = white.url();
  await button(white, 'Rematch').click();
  await button(black, 'Decline').click();
  await white.locator('.ending', { hasText: 'The rematch was declined.' }).waitFor();
  await button(white, 'Rematch').click();
  await button(black, 'Accept').click();
  await button(spectator, 'Go to the rematch').click();
  await white.locator('[data-side="black"]').getByText('(you)').waitFor();
  await black.locator('[data-side="white"]').getByText('(you)').waitFor();
  expect(new Set([old, white.url(), black.url(), spectator.url()]).size).toBe(2);

  await white.goBack();
  expect(await resultOf(white)).toContain('Draw');
  expect(white.url()).toBe(old);
});

test('the win can be claimed from an opponent who has been gone for two minutes', async () => {
  const { server, table, open } = await startGame({ clock: { initial: 600, increment: 0 } }, { time: manualTime() });
  await table.play('e2e4', 'e7e5', 'd2d4');
  const page = await open('white');
  table.black.socket.close();
  await page.getByText('away', { exact: true }).waitFor();
  expect(await button(page, 'Claim the win').count()).toBe(0);
  await server.elapse(GONE_MS + 5000);
  await button(page, 'Claim the win').click();
  await button(page, 'Keep waiting').click();
  expect(table.view.result).toBeNull();
  await confirm(page, 'Claim the win');
  expect(await resultOf(page)).toMatch(/^You win White wins.*Your opponent stopped playing/);
});

test('the clocks start once both have moved, and a fallen flag ends the game', async () => {
  const { server, table, open } = await startGame({ clock: { initial: 60, increment: 0 } }, { time: manualTime() });
  const page = await open('white');
  expect(await page.locator('.clock:not(.running)').allTextContents()).toEqual(['1:00', '1:00']);
  await table.play('e2e4', 'e7e5');
  await page.locator('[data-side="white"] .clock.running', { hasText: /^0:/ }).waitFor();
  await server.elapse(65_000);
  expect(await resultOf(page)).toMatch(/Black wins.*You ran out of time/);
  expect(await page.locator('.clock').allTextContents()).toEqual(['1:00', '0:00.0']);
});

test('the loser is led to the turn where the hidden king fell, and the cards follow the turn on show', async () => {
  const game = script('checkmate, dice off');
  const fell = replay(game.turns, game.cards).findIndex(
    ({ captured }) => captured?.side === 'white' && captured.name === game.cards.white,
  );
  const { table, open } = await startGame(game);
  const page = await open('white', PHONE);
  await table.play(...game.moves.slice(0, -1));
  await button(page, 'Starting position').tap();
  await table.play(game.moves.at(-1));
  expect(await page.locator('.explanation').textContent()).toBe(
    `You were checkmated with nobody to crown: your hidden king fell on move ${(fell + 1) / 2}.`,
  );

  await page.locator('.explanation a').tap();
  await page.locator(`.reviewed[data-ply="${fell + 1}"]`).waitFor();
  expect(await page.locator('.reveal').count()).toBe(0);
  expect(await page.locator('.turn.fell').getAttribute('aria-current')).toBe('step');
  expect(await page.locator('.player .card.captured').count()).toBe(1);
  await button(page, 'Previous turn').tap();
  await expect.poll(() => page.locator('.table-board .seal').count()).toBe(2);
  expect(await page.locator('.player .card.captured').count()).toBe(0);

  await button(page, 'See the result').tap();
  await button(page, 'Put the result aside').tap();
  await page.locator('.reveal').waitFor({ state: 'detached' });
  expect(await page.locator('.reviewed').getAttribute('data-ply')).toBe(String(game.moves.length));
});

test('the cards turn over, a bluff is named, and a finger on its way touches nothing', async () => {
  const { table, open } = await startGame({ cards: EVENTFUL.cards });
  await table.play(...EVENTFUL.moves.slice(0, 8));
  const pages = [await open('white', { ...PHONE, reducedMotion: 'no-preference' }), await open('black', PHONE)];
  for (const page of pages) {
    await page.evaluate(() => {
      const { document, MutationObserver, getComputedStyle } = globalThis;
      const takesTaps = (part) => getComputedStyle(part).pointerEvents !== 'none' && part.ariaDisabled !== 'true';
      new MutationObserver(() => {
        if (!document.querySelector('.reveal')) return;
        globalThis.atFirst ??= {
          armed: [...document.querySelectorAll(':is(.reveal, .ending) :is(a, button)')].filter(takesTaps).length,
          cards: [...document.querySelectorAll('.reveal .card-face')].map(
            (face) => getComputedStyle(face).animationName,
          ),
        };
      }).observe(document.body, { childList: true, subtree: true });
    });
  }
  await table.act(table.black, 'resign');

  expect(await resultOf(pages[0])).toMatch(/^You win.*Your bluff held: your hidden king fell on move 4\.$/);
  expect(await resultOf(pages[1])).toMatch(/^You lose.*You resigned\. Yet their hidden king fell on move 4/);
  expect(await Promise.all(pages.map((page) => page.evaluate(() => globalThis.atFirst)))).toEqual([
    { armed: 0, cards: ['fold', 'fold'] },
    { armed: 0, cards: ['none', 'none'] },
  ]);
});

test('each sentence of a Spanish result begins with a capital', async () => {
  const game = script('crowned P');
  const { table, open } = await startGame(game);
  await table.play(...game.moves);
  expect(await resultOf(await open('spectator', { locale: 'es' }))).toMatch(
    /Las blancas han .*\. Las negras conservan/,
  );
});
