import { expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import { catalogue, movePuzzles, puzzleWith } from '../../server/puzzles/shipped.js';
import { decisionsOf, positionOf } from '../../shared/puzzles/puzzle.js';
import { replay, UNKNOWN_CARDS } from '../../shared/rules/index.js';
import { request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { inSight } from './support/home.js';
import { overflow } from './support/learn.js';
import { goOffline, visitOnce } from './support/offline.js';
import { expectAccessible } from './support/player.js';
import { factsIn, inPhase, puzzleOn, solve, wrongMoveOf } from './support/puzzles.js';
import { button, move, square } from './support/table.js';
import { wordsIn } from './support/words.js';

const plain = movePuzzles().find(({ followUps, themes }) => !followUps && themes.join() === 'bluff');

async function openPuzzle(id, options) {
  const server = await startServer();
  return Object.assign(await openPage(`${server.url}/puzzles/${id}`, options), { server });
}

/** Presses a key until the focus is on a square. */
async function pressUntil(page, key, name) {
  const focused = () => page.evaluate(() => globalThis.document.activeElement.dataset.square);
  for (let presses = 0; name ? (await focused()) !== name : !(await focused()); presses++) {
    expect(presses, `${name} is out of reach`).toBeLessThan(40);
    await page.keyboard.press(key);
  }
}

async function solveByKeys(page, puzzle) {
  for (const { accepted } of decisionsOf(puzzle)) {
    await inPhase(page, 'asking');
    await pressUntil(page, 'Tab');
    for (const name of accepted[0].match(/\w\d/g)) {
      await pressUntil(page, 'n', name);
      await page.keyboard.press('Enter');
    }
    if (accepted[0][4]) await page.locator('.promotion button').nth('qrbn'.indexOf(accepted[0][4])).press('Enter');
  }
  await inPhase(page, 'over');
}

test.for(LANGUAGES)(
  'in %s, a newcomer with no network solves one puzzle by touch and the next by keys',
  async (locale) => {
    const [t, common] = await Promise.all([wordsIn(locale, 'puzzles'), wordsIn(locale, 'common')]);
    const server = await startServer();
    const page = await visitOnce(server.url, { ...PHONE, locale });
    await goOffline(page, server);
    await page.reload();
    await page
      .locator('.site-header')
      .getByRole('link', { name: common('nav.puzzles') })
      .tap();
    const first = await puzzleOn(page);
    for (const part of ['.board', '.puzzle-turn', '.puzzle-hint', '.puzzle-buttons'])
      expect(await inSight(page.locator(part)), part).toBe(true);
    expect((await overflow(page))[0]).toBe(0);
    await solve(page, first, 'tap');
    await page.getByRole('heading', { name: t('verdict.solved') }).waitFor();
    await page.getByText(t('chances.right').split('{')[0]).waitFor();

    await page.keyboard.press('Enter');
    await inPhase(page, 'asking');
    const second = await puzzleOn(page);
    expect(second.id).not.toBe(first.id);
    await solveByKeys(page, second);
    await expect.poll(() => factsIn(page)).toMatchObject([{ solved: true }, { solved: true }]);
  },
);

test('a wrong move is refuted and counts at once, and no reload or later try undoes that', async () => {
  const page = await openPuzzle(plain.id);
  await move(page, wrongMoveOf(plain));
  await page.getByText(/The solution gives \d+%/).waitFor();
  await page.locator('.puzzle-head .dropped').waitFor();
  await expectAccessible(page);
  const rating = await page.locator('.puzzle-head b').first().innerText();
  await page.keyboard.press('Enter');
  await inPhase(page, 'asking');

  await page.reload();
  await solve(page, plain);
  await page.getByText(/\d+ throws in 216 could capture your hidden king/).waitFor();
  await page.getByText('Only your first try at it counts').waitFor();
  expect(await page.locator('.puzzle-head b').allInnerTexts()).toEqual([rating]);
  await expectAccessible(page);

  await button(page, 'Share your result').click();
  const shared = await page.locator('dialog textarea').inputValue();
  expect(shared).toBe(`El rey oculto · A puzzle\n🟥 It beat me at the first try. Can you solve it?\n${page.url()}`);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Analyse' }).click();
  await page.waitForURL(/analysis/);
  await expect
    .poll(() => page.$$eval('main .dice [data-face]', (dice) => dice.slice(0, 3).map(({ dataset }) => dataset.face)))
    .toEqual(plain.throw);
});

test('a puzzle with a second decision shows the reply and its throw, and a double tap on Next skips none', async () => {
  const long = movePuzzles().find(({ followUps }) => followUps?.[0].reply.throw);
  const page = await openPuzzle(long.id, PHONE);
  await move(page, long.accepted[0], 'tap');
  await page.locator('.puzzle-reply .dice').waitFor();
  expect(await factsIn(page)).toEqual([]);
  await solve(page, { ...decisionsOf(long)[1], followUps: long.followUps.slice(1) }, 'tap');

  const { x, y, width } = await button(page, 'Next').boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + 10);
  await inPhase(page, 'asking');
  await page.goBack();
  await page.locator(`[data-puzzle="${long.id}"]`).waitFor();
  expect(await factsIn(page)).toMatchObject([{ puzzle: long.id, solved: true }]);
});

test('the puzzle of the day is the server’s, a theme is kept to, and a link to none says so', async () => {
  const page = await openPuzzle('daily');
  const { url } = page.server;
  expect((await puzzleOn(page)).id).toBe((await request(url, '/api/puzzles/daily')).body.id);
  await page.getByRole('heading', { name: 'Puzzle of the day' }).waitFor();

  await page.getByText('Choose a theme').click();
  await page.getByRole('link', { name: 'Forcing a pass' }).click();
  await page.getByRole('heading', { name: 'Forcing a pass' }).waitFor();
  await solve(page, await puzzleOn(page));
  await page.keyboard.press('Enter');
  await inPhase(page, 'asking');
  expect((await puzzleOn(page)).themes).toContain('pass');

  await page.goto(`${url}/puzzles/nothing`);
  await page.getByText('There is no such puzzle').waitFor();
  await page.goto(`${url}/puzzles/own-game-4`);
  await page.getByText('opens only on that player’s devices').waitFor();
});

test('an Unmask puzzle is watched, answered and explained, and shows no card before that', async () => {
  const puzzle = puzzleWith(catalogue().find(([, rating]) => rating === null)[0]);
  const page = await openPuzzle(puzzle.id, PHONE);
  await inPhase(page, 'watching');
  for (let left = puzzle.turns.length; left > 0; left--) await button(page, 'Next move').tap();
  await inPhase(page, 'asking');
  expect(await page.locator('.seal, .card-face').count()).toBe(0);
  const start = positionOf(puzzle);
  const end = replay(puzzle.turns, UNKNOWN_CARDS, start).at(-1).after;
  await square(page, end.piece(start.turn, puzzle.answer).square).tap();
  await page.getByRole('button', { name: /^Unmask:/ }).press('Enter');
  await page.getByText(/throws in 216.*With any other card/).waitFor();
  expect(await page.locator('[data-shape]').count()).toBe(2);
  await expectAccessible(page);
  await expect.poll(() => factsIn(page)).toMatchObject([{ solved: true, themes: ['unmask'] }]);
});
