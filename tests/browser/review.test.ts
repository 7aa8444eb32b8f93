import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import { reviewGame } from '../../shared/engine/index.js';
import { replay } from '../../shared/rules/index.js';
import { script } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { inSight } from './support/home.js';
import { expectAccessible } from './support/player.js';
import { atPly, button, move, square, standing, startGame } from './support/table.js';
import { wordsIn } from './support/words.js';

const CARDS = { white: 'Qd', black: 'Nb' };

/** White's queen is the hidden king, and is thrown away at ply 4. */
const MOVES = ['e2e4', 'e7e5', 'd1h5', 'g8f6', 'h5f7', 'e8f7'];
const BLUNDER = 4;
const RECORD = '[Dice "off"] [WhiteCard "Qd"] [BlackCard "Nb"] 1. e4 e5 2. Qd1-h5 Ng8-f6 3. Qh5xf7+ Ke8xf7 0-1';

const expected = reviewGame({ dice: 'off', cards: CARDS, turns: MOVES.map((move) => ({ move, throw: null })) });

const link = (url, params) => `${url}/review#${new URLSearchParams(params)}`;
const reviewed = (page) => page.locator('.review[data-state="done"]').waitFor();
const showing = (page, ply) => page.locator(`.turn-panel[data-ply="${ply}"]`).waitFor();
const outcome = (page, name) => page.locator(`.retry[data-outcome="${name}"]`).waitFor();
const arrows = (page) => page.$$eval('[data-shape]', (all) => all.map((a) => `${a.classList[0]} ${a.dataset.shape}`));

/** Keys are used where a second tap on one spot would count as the rest of a double tap. */
const press = (page, name, role = 'button') => page.getByRole(role, { name, exact: true }).last().press('Enter');

/** The record of a script with dice by piece. */
const recordOf = ({ cards, turns, result }) =>
  `[Dice "pieces"] [WhiteCard "${cards.white}"] [BlackCard "${cards.black}"] ` +
  turns
    .map((turn) => `${turn.move.replace('pass', '--')} ${turn.throw ? `{[%dice ${turn.throw.join(' ')}]}` : ''}`)
    .join(' ') +
  ` ${result.score}`;

test.for(LANGUAGES)(
  'in %s, a loser reviews on a phone, retries a mistake, plays on, and shares an edited position',
  async (locale) => {
    const areas = ['review', 'room', 'local', 'analysis', 'game'];
    const [t, room, local, analysis, game] = await Promise.all(areas.map((area) => wordsIn(locale, area)));
    const { table, open } = await startGame({ cards: CARDS });
    const page = await open('white', { ...PHONE, locale });
    await table.play(...MOVES);
    await atPly(page, MOVES.length);
    await press(page, room('resign.do'));
    await page.locator('dialog .primary').tap();
    const toReview = page.getByRole('link', { name: room('end.review'), exact: true });
    expect(await inSight(toReview)).toBe(true);
    expect(page.workers()).toEqual([]);

    await toReview.tap();
    await reviewed(page);
    const lost = Math.round(expected.totals.white.loss * 100);
    expect(await page.locator('[data-total="own"]').textContent()).toBe(t('moves.own', { count: lost }));
    for (const part of ['.verdict-text', '.verdict-next', '.graph'])
      expect(await inSight(page.locator(part))).toBe(true);

    // The worst mistake comes first, with nothing of the answer or of the other card.
    await page.locator('.verdict-next button').tap();
    await showing(page, BLUNDER);
    expect(await arrows(page)).toEqual(['red h5f7']);
    expect(await page.locator('.piece:has(.seal)').getAttribute('data-piece')).toBe('white Qd');
    for (const part of ['.board', '.turn-panel', '.turn-actions']) expect(await inSight(page.locator(part))).toBe(true);
    await move(page, MOVES[BLUNDER], 'tap');
    await outcome(page, 'same');
    const { best } = expected.turns[BLUNDER];
    await move(page, best, 'tap');
    await outcome(page, 'best');

    await press(page, t('playOn'), 'link');
    await button(page, local('start')).tap();
    await page.locator('.move-list .turn').waitFor();
    await page.locator('.movable').first().waitFor();
    const mover = replay(
      MOVES.map((move) => ({ move, throw: null })),
      CARDS,
    )[BLUNDER].before.pieceAt(best.slice(0, 2));
    await page.keyboard.press('Home');
    await standing(page, `white ${mover.name}`, best.slice(2, 4));

    await page.goBack();
    await reviewed(page);
    await showing(page, BLUNDER);
    await press(page, t('analyse'), 'link');
    await standing(page, 'white Qd', 'h5');
    await press(page, analysis('editor.open'));
    await page.getByRole('radio', { name: analysis('editor.erase') }).check();
    await square(page, 'b2').tap();
    await page.getByRole('radio', { name: game('white.knight') }).check();
    await square(page, 'c4').tap();
    await press(page, analysis('editor.done'));
    await press(page, room('share.title'));
    const shared = await page.getByRole('textbox', { name: analysis('share.link') }).inputValue();

    const other = await openPage(shared, { locale });
    await standing(other, 'white Pb', 'c4');
    const pieces = (at) => at.$$eval('.piece', (all) => all.map(({ dataset }) => `${dataset.piece} ${dataset.on}`));
    expect(await pieces(other)).toEqual(await pieces(page));
    await press(other, room('share.title'));
    const record = (at) => at.locator('dialog textarea').inputValue();
    expect(await record(other)).toBe(await record(page));
    expect([...page.errors, ...other.errors]).toEqual([]);
  },
);

test('a record is reviewed with no word to the server: arrows, a try that the engine weighs, and the bluff', async () => {
  const { url } = await startServer();
  const page = await openPage();
  await page.route('**/api/games/**', (route) => route.abort());
  await page.goto(link(url, { pgn: RECORD }));
  await reviewed(page);

  await page.locator('[data-moment="mistake own"]', { hasText: 'Qh5xf7' }).locator('.moment').click();
  expect(await arrows(page)).toEqual(['red h5f7', `green ${expected.turns[BLUNDER].best.slice(0, 4)}`]);
  await press(page.locator('.turn-actions'), 'Retry');
  await move(page, 'h5h6');
  await page.locator('.retry:is([data-outcome="wrong"], [data-outcome="closer"])').waitFor();
  await standing(page, 'white Qd', 'h5');
  await expectAccessible(page);
  await press(page, 'Show the answer');
  await outcome(page, 'shown');

  expect(await page.locator('.story[data-side="white"] p').textContent()).toBe(
    'He stood in danger once. He fell on move 3. No single move gave him away to the engine.',
  );
  await page.getByRole('radio', { name: 'Black' }).check();
  await page.getByText('Their hidden king fell').waitFor();
  await page.locator('.board[data-orientation="black"]').waitFor();
});

test('the verdict and the graph are the engine’s, and the graph follows keys and touches', async () => {
  const game = script('checkmate, dice pieces');
  const { totals, turns, moments } = reviewGame(game);
  const { url } = await startServer();
  const page = await openPage(link(url, { pgn: recordOf(game), side: 'black' }), { ...PHONE, colorScheme: 'dark' });
  await reviewed(page);
  const luck = Math.round(Math.abs(totals.black.luck) * 100);
  expect(await page.locator('[data-total="dice"]').textContent()).toMatch(
    `The dice ${totals.black.luck < 0 ? 'cost' : 'gave'} you ${luck} point`,
  );

  const graph = page.getByRole('slider', { name: 'Your chances' });
  for (const key of ['Home', 'ArrowRight', 'ArrowUp', 'ArrowRight', 'ArrowLeft']) await graph.press(key);
  await showing(page, 2);
  const chance = (1 - turns[1].chance).toLocaleString('en', { style: 'percent' });
  expect(await graph.getAttribute('aria-valuetext')).toBe(`Move 2, White. Your chances: ${chance}`);
  await graph.press('PageDown');
  expect(Number(await graph.getAttribute('aria-valuenow'))).toBeGreaterThan(2);

  const { ply } = moments.find(({ type }) => type !== 'mistake');
  const { width } = await graph.boundingBox();
  await graph.press('Home');
  await graph.tap({ position: { x: Math.min(width - 1, (ply / turns.length) * width), y: 30 } });
  await expect.poll(async () => Math.abs((await graph.getAttribute('aria-valuenow')) - ply)).toBeLessThanOrEqual(1);
  await expectAccessible(page);
});

describe('while the engine works', () => {
  /** Opens a review whose worker runs this script first. */
  async function withWorker(script) {
    const { url } = await startServer();
    const page = await openPage();
    await page.context().route(/\/worker-[^/]*\.js$/, async (route) => {
      const worker = readFileSync(`dist/client${new URL(route.request().url()).pathname}`, 'utf8');
      await route.fulfill({ contentType: 'text/javascript', body: script + worker });
    });
    await page.goto(link(url, { pgn: RECORD }));
    return page;
  }

  test('the page shows progress and answers, and leaving it ends the worker', async () => {
    const fallSilent = `{ const post = postMessage; let left = 4; postMessage = (...all) => left-- > 0 && post(...all); }`;
    const page = await withWorker(fallSilent);
    await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0);
    await page.keyboard.press('Home');
    await standing(page, 'white Pe', 'e2');
    expect(page.workers()).toHaveLength(1);
    await page.getByRole('link', { name: 'Rules' }).click();
    await expect.poll(() => page.workers()).toEqual([]);
  });

  test('a failure is told, and no verdict is given', async () => {
    const page = await withWorker(`throw new Error('out of memory');`);
    await page.getByText('The review stopped before it was done.').waitFor();
    expect(await page.locator('.totals').count()).toBe(0);
  });
});

test('a game in play is refused, by its id and by its record, and a bad link says why', async () => {
  const { server, table } = await startGame();
  await table.play('e2e4', 'e7e5');
  const pgn = await (await fetch(`${server.url}/api/games/${table.id}/pgn`)).text();
  const page = await openPage();
  for (const [params, text] of [
    [{ game: table.id }, 'still in play'],
    [{ game: 'nothing' }, 'doesn’t exist'],
    [{ pgn }, 'still in play'],
    [{ pgn: '1. e2-e5 *' }, 'can’t be read'],
  ]) {
    await page.goto(link(server.url, params));
    await page.getByText(text).waitFor();
    expect(page.workers()).toEqual([]);
  }
});

test('touching a piece of either side shows its odds, until that is turned off', async () => {
  const { open } = await startGame({ dice: 'pieces' });
  const page = await open('white');
  const odds = page.locator('.odds p');
  // Knight b has one face on a die with a joker, and the queen one on the die without.
  await square(page, 'b1').click();
  await expect.poll(() => odds.textContent()).toBe('44% that the next throw names it');
  await square(page, 'd8').click();
  await expect.poll(() => odds.textContent()).toBe('42% that the next throw names it');

  await page.getByRole('button', { name: 'settings' }).click();
  await page.getByLabel('odds').press('Space');
  await page.keyboard.press('Escape');
  await page.reload();
  await square(page, 'b1').click();
  await page.locator('.selected').waitFor();
  await page.waitForLoadState('networkidle');
  expect(await page.locator('.odds').count()).toBe(0);
});

test('a link that was cut between two moves is not reviewed as a whole game', async () => {
  const { url } = await startServer();
  const cut = '[Result "1-0"]\n[Variant "El rey oculto"]\n\n1. e2-e4 e7-e5';
  const page = await openPage(link(url, { pgn: cut }));
  await page.getByText('so it was cut short').waitFor();
  await page.goto(link(url, { pgn: '1. e4 e5' }));
  await page.locator('.review').getByText('the link may have been cut short').waitFor();
  await page.goto(`${url}/analysis#${new URLSearchParams({ pgn: cut })}`);
  await page.locator('.analysis-warnings').getByText('the link may have been cut short').waitFor();
  expect(await page.getByRole('combobox', { name: 'Result' }).inputValue()).toBe('*');
});
