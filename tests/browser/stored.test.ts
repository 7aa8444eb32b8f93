/** `stored/` holds what a release's pages left in a browser: local storage as it was, and the games in IndexedDB. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { script } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage } from './support/browser.js';
import { peek } from './support/device.js';
import { lessonAt } from './support/learn.js';
import { atPly, button, move, standing } from './support/table.js';

/** A browser in German with a release's storage, at `path`. */
async function openWithStorage(release, path) {
  const kept = JSON.parse(readFileSync(new URL(`stored/${release}.json`, import.meta.url), 'utf8'));
  const { url } = await startServer();
  const page = await openPage(`${url}/healthz`, { locale: 'de' });
  await page.evaluate(async ({ localStorage: items, games }) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
    const opening = globalThis.indexedDB.open('rey-oculto');
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('games');
      for (const [key, game] of Object.entries(games)) store.put(game, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, kept);
  await page.goto(url + path);
  return page;
}

const isChecked = (page, name) => page.getByLabel(name).isChecked();

test('026635b’s finished game of two opens with its names, clocks, cards and moves, and outlasts a rematch', async () => {
  const page = await openWithStorage('026635b', '/local');
  expect(await page.getByLabel('White', { exact: true }).inputValue()).toBe('Ana');
  expect([await isChecked(page, '30+20'), await isChecked(page, 'Flips each turn')]).toEqual([true, true]);
  await button(page, 'See it').click();
  await atPly(page, script('crowned P').moves.length);
  await page.getByRole('heading', { name: 'Black wins' }).waitFor();
  expect(await page.getByRole('timer').allTextContents()).toEqual(['31:59', '31:58']);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the record').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /\[White "Ana"\]\s+\[Black "Pere"\][^]*\[WhiteCard "Pa"\][^]*\[BlackCard "Bc"\][^]*Na6-d3#[^]*b7-b5#/,
  );
  await button(page, 'Rematch').click();
  await button(page, 'Back').click();
  await page.getByRole('link', { name: 'Ana – Pere 0–1' }).waitFor();
});

test('026635b’s game against the computer goes on, with the setting that confirms each move', async () => {
  const page = await openWithStorage('026635b', '/practice');
  await standing(page, 'black Pg', 'h6');
  await button(page, 'Hide my card: knight b').waitFor();
  await button(page, 'Hint').waitFor();
  await move(page, 'd2d4');
  await page.getByRole('button', { name: /^Confirm/ }).click();
  await atPly(page, 4);
});

test('026635b’s wooden game has its cards, its crowning and its throw', async () => {
  const page = await openWithStorage('026635b', '/wooden');
  await page.getByRole('heading', { name: 'Black to move' }).waitFor();
  expect(await page.$$eval('.die', (dice) => dice.map(({ dataset }) => dataset.face))).toEqual(['J', 'Pe', 'Pf']);
  expect(await peek(page, 'White')).toBe('Bishop c');
  await button(page, 'Throw for White').click();
  await button(page, 'Checkmate').click();
  await button(page, 'Black is checkmated').click();
  await page.getByRole('heading', { name: 'Black is beaten' }).waitFor();
  expect(await page.locator('figcaption').allTextContents()).toEqual(['White Bishop c', 'Black Pawn e']);
});

test('026635b’s settings and lessons are as they were left', async () => {
  const page = await openWithStorage('026635b', '/learn');
  await lessonAt(page, { lesson: 'bishop' });
  expect(await page.locator('.stop.done').count()).toBe(1);
  await page.getByRole('button', { name: 'Settings' }).click();
  const names = ['English', 'Dark', 'Confirm each move', 'Sounds'];
  expect(await Promise.all(names.map((name) => isChecked(page, name)))).toEqual([true, true, true, false]);
});
