import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read } from '../records/support.js';
import { request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { goOffline, visitOnce } from './support/offline.js';
import { expectAccessible } from './support/player.js';
import { atPly, button, move, square, standing, startGame } from './support/table.js';

const link = (url, params) => `${url}/analysis#${new URLSearchParams(params)}`;

const shapes = (page) =>
  page.$$eval('.board > .shapes > :not(.faint)', (all) =>
    all.map((shape) => `${shape.classList[0]} ${shape.dataset.shape}`),
  );

/** Keys are used where a second click on one spot would count as the rest of a double tap. */
const press = (page, name) => button(page, name).last().press('Enter');

async function share(page) {
  await press(page, 'Share');
  const shared = {
    url: await page.getByRole('textbox', { name: 'Link to this analysis' }).inputValue(),
    pgn: await page.locator('dialog textarea').inputValue(),
  };
  await press(page, 'Close');
  await page.locator('dialog').waitFor({ state: 'detached' });
  return shared;
}

async function setDice(page, ...faces) {
  await page.locator('.throwing > button').first().press('Enter');
  for (const [die, face] of faces.entries()) {
    await page.locator('.faces').nth(die).locator(`button:has([data-face="${face}"])`).press('Enter');
  }
  await page.locator('dialog').waitFor({ state: 'detached' });
}

async function centre(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a position is edited on a phone, played, drawn on and shared, and another browser opens it exactly', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/analysis`, PHONE);
  const status = page.locator('.editor-status');
  const put = async (piece, on) => {
    await page.getByRole('radio', { name: piece }).tap();
    await square(page, on).tap();
  };
  await press(page, 'Editor');
  await press(page, 'Empty board');
  await put('white king', 'e1');
  await expect.poll(() => status.innerText()).toBe('Black needs a king, or else a crowned piece.');
  await put('black knight', 'e8');
  await page.getByRole('checkbox', { name: 'Crowned' }).check();
  await expect.poll(() => status.innerText()).toMatch(/^Black is in check on e8, but White is to move/);
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('radio', { name: 'Move or name' }).waitFor();
  await move(page, 'e8d8', 'tap');
  await put('white queen', 'a1');
  await page.getByRole('combobox', { name: 'On a1' }).selectOption('Ph');
  await put('white rook', 'h1');
  await press(page, 'Analyse it');

  await setDice(page, 'Pa', 'Pe', 'Ph');
  expect(await page.locator('.movable').count()).toBe(1);
  await move(page, 'a1a2', 'tap');
  await press(page, 'Previous turn');
  await move(page, 'a1b1', 'tap');
  await setDice(page, 'Ra', 'Ke', 'Rh');
  await press(page, 'Draw arrows and circles');
  await page.getByRole('radio', { name: 'red' }).check();
  const touch = await page.context().newCDPSession(page);
  for (const [type, ...on] of [['touchStart', 'b1'], ['touchMove', 'b4'], ['touchMove', 'b7'], ['touchEnd']]) {
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: await Promise.all(on.map((name) => centre(page, name))),
    });
  }
  await page.touchscreen.tap(...Object.values(await centre(page, 'd8')));
  await expect.poll(() => shapes(page)).toEqual(['red d8', 'red b1b7']);
  await expectAccessible(page);

  const shared = await share(page);
  expect(shared.pgn).toContain('[FEN "3n*4/8/8/8/8/8/8/Q3K2R w K - 0 1 NgPhKeRh"]');
  const other = await openPage(shared.url);
  await standing(other, 'white Ph', 'b1');
  expect(await shapes(other)).toEqual(['red d8', 'red b1b7']);
  expect(await other.locator('.thrown .die').evaluateAll((dice) => dice.map(({ dataset }) => dataset.face))).toEqual([
    'Ra',
    'Ke',
    'Rh',
  ]);
  expect(await share(other)).toEqual(shared);

  await other.goto(shared.url.slice(0, -20));
  await other.getByText('The link is damaged').waitFor();
  await other.getByRole('link', { name: 'Go to the analysis board' }).click();
  await standing(other, 'white Ph', 'b1');
});

test('a game on a wooden set is entered, through a pass and a crowning, and makes a record that holds', async () => {
  const { url } = await startServer();
  const page = await openPage(link(url, { fen: '6rk/6pp/1p6/4N3/8/8/8/2K5 b - - 0 1 RhKePgPhPbNbKe' }));
  await setDice(page, 'Ra', 'Qd', 'Pf');
  await press(page, 'Pass');
  await move(page, 'e5f7', 'drag');
  await page.getByRole('dialog', { name: 'Black’s card' }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByText('its record needs a card').waitFor();
  expect(await page.getByRole('button', { name: 'Download' }).count()).toBe(0);

  await page.reload();
  await press(page, 'Black’s card');
  await page.locator('[data-card="Pb"]').press('Enter');
  await page.locator('.piece.crowned[data-on="b6"]').waitFor();
  await move(page, 'b6b5');
  await page.getByRole('textbox', { name: 'White' }).fill('Ana <b>');
  await page.getByRole('combobox', { name: 'Result' }).selectOption('1-0 resignation');

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('rey-oculto_Ana-b_vs_Black.pgn');
  const record = read(readFileSync(await download.path()));
  expect(record).toMatchObject({
    names: { white: 'Ana <b>', black: null },
    cards: { white: null, black: 'Pb' },
    turns: [
      { move: 'pass', throw: ['Ra', 'Qd', 'Pf'] },
      { move: 'e5f7', throw: null },
      { move: 'b6b5', throw: null },
    ],
    score: '1-0',
    reason: 'resignation',
  });
  const paramsOf = async (name) =>
    Object.fromEntries(
      new URLSearchParams((await page.getByRole('link', { name }).getAttribute('href')).split('#')[1]),
    );
  expect(read((await paramsOf('Review the game')).pgn)).toEqual(record);
  expect(await paramsOf('Play on')).toEqual({
    fen: `${record.fen} RhNbPgPhPbKe`,
    side: 'white',
    dice: 'pieces',
    black: 'Pb',
  });

  await page.getByRole('button', { name: /^Black’s card/ }).press('Enter');
  await page.locator('[data-card="Qd"]').press('Enter');
  await page.getByText('1 turn would no longer be possible').waitFor();
});

test('the right button draws, variations are promoted and deleted, and a link doesn’t replace earlier work', async () => {
  const { url } = await startServer();
  const page = await openPage(link(url, { pgn: '1. e4 e5 (1... d5) (1... c5 2. c9) *', ply: 1, side: 'black' }));
  await atPly(page, 1);
  await page.getByText('A variation stops early').waitFor();
  await press(page, 'Close');
  await page.getByText('A variation stops early').waitFor({ state: 'detached' });
  await square(page, 'g8').hover();
  await page.mouse.down({ button: 'right' });
  await square(page, 'f6').hover();
  await page.mouse.up({ button: 'right' });
  await square(page, 'e4').click({ button: 'right', modifiers: ['Shift'] });
  await expect.poll(() => shapes(page)).toEqual(['red e4', 'green g8f6']);

  await square(page, 'd7').click();
  await page.locator('.odds').getByText('that the next throw names it').waitFor();
  await square(page, 'd5').click();
  await press(page, 'Promote the variation');
  await page.keyboard.press('ArrowDown');
  await standing(page, 'black Pe', 'e5');
  await press(page, 'Delete from here');
  const moves = '1. e2-e4 {[%csl Re4] [%cal Gg8f6]} 1... d7-d5 (1... c7-c5) *';
  expect((await share(page)).pgn).toContain(moves);

  await page.goto(link(url, { fen: '3k4/8/8/8/8/8/P7/4K3 w - - 0 1', white: 'Pa' }));
  await standing(page, 'black Ke', 'd8');
  await press(page, 'Open');
  await page.getByLabel('Record (PGN)').fill('4k3/8/8/8/8/P7/PPPPPPPP/3K4 w - - 0 1');
  await press(page, 'Check');
  await page.getByText('more than eight pawns').waitFor();
  await page.getByLabel('Record (PGN)').fill('1. e2-e5');
  await press(page, 'Check');
  await page.getByText('Line 1, move 1, e2-e5: this is not a legal move').waitFor();
  await expectAccessible(page);
  await page.getByText('Earlier boards').click();
  await page.locator('.earlier-boards button').press('Enter');
  await standing(page, 'white Pe', 'e4');
  await page.reload();
  expect((await share(page)).pgn).toContain(moves);
});

test('with no network, the engine ranks what the throw allows, and its best move can be played', async () => {
  const server = await startServer();
  const fen = '6rk/6pp/1p6/4N3/8/8/8/2K5 w - - 0 1 RhKePgPhPbNbKe';
  const page = await visitOnce(server.url, PHONE);
  await goOffline(page, server);
  await page.goto(link(server.url, { fen, white: 'Nb', black: 'Qd' }));
  const best = page.locator('.engine[aria-busy="false"] .engine-moves button');
  await setDice(page, 'Ra', 'Qd', 'Pf');
  await page.getByRole('checkbox', { name: 'Engine' }).check();
  await best.getByText('pass').waitFor();
  await press(page, 'No throw');
  await best.first().getByText('Ne5-f7#').waitFor();
  expect(await shapes(page)).toEqual(['blue e5f7']);
  await expectAccessible(page);
  await best.first().press('Enter');
  await page.locator('.analysis-tray').getByText('White wins by checkmate').waitFor();
});

test('a game in play is closed to its players until it is over, and open to others', async () => {
  const { server, table, open } = await startGame();
  await table.play('e2e4', 'e7e5');
  const player = await open('white');
  expect(await player.locator('a[href*="/analysis"]').count()).toBe(0);
  const pgn = (await request(server.url, `/api/games/${table.id}/pgn`)).body;

  const spectator = await openPage(link(server.url, { game: table.id }));
  await atPly(spectator, 2);
  const review = await spectator.getByRole('link', { name: 'Review the game' }).getAttribute('href');
  const shared = await share(spectator);

  await player.goto(`${server.url}/import`);
  await player.getByLabel('Record (PGN)').fill(pgn);
  await press(player, 'Check');
  await player.getByText('You are playing this game').waitFor();
  expect(await player.getByRole('link', { name: 'Review the game' }).count()).toBe(0);
  await player.goto(review);
  await player.getByText('still in play').waitFor();

  const won = pgn.replaceAll('*', '1-0');
  const records = [pgn, won, shared.pgn].map((text) => link(server.url, { pgn: text }));
  for (const address of [link(server.url, { game: table.id }), ...records, shared.url]) {
    await player.goto('about:blank');
    await player.goto(address);
    await player.getByRole('heading', { name: 'This game is still being played' }).waitFor();
  }
  await table.black.must('resign', {});
  await player.reload();
  await atPly(player, 2);
});

test('the editor analyses nothing while its FEN is refused, and says which castling rights it read', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/analysis`);
  await press(page, 'Editor');
  await page.getByLabel('FEN').fill('4k3/8/8/8/8/P7/PPPPPPPP/3K4 w - - 0 1');
  await page.getByText('more than eight pawns').waitFor();
  expect(await page.locator('.editor-status').innerText()).toContain('The FEN below is refused');
  expect(await button(page, 'Analyse it').isDisabled()).toBe(true);

  const fen = 'r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K1R1 w KQkq - 0 1';
  await page.getByLabel('FEN').fill(fen);
  await page.getByText('read as “Qkq”').waitFor();
  for (const path of ['analysis', 'practice']) {
    await page.goto(`${url}/${path}#${new URLSearchParams({ fen })}`);
    await page.locator('.warning').getByText('read as “Qkq”').waitFor();
  }
});

test('the engine is off for a copy of one’s own game in play, though no tag names the game', async () => {
  const { server, table, open } = await startGame();
  await table.play('e2e4', 'e7e5');
  const player = await open('white');
  const pgn = '1. e4 e5 *';
  const off = player.getByText('a game that you are playing');
  await player.goto(`${server.url}/review#${new URLSearchParams({ pgn })}`);
  await off.waitFor();
  await player.goto(`${server.url}/practice#${new URLSearchParams({ fen: table.view.fen })}`);
  await off.waitFor();
  await player.goto(link(server.url, { pgn }));
  await player.getByRole('checkbox', { name: 'Engine' }).check();
  await off.waitFor();
  expect(await player.locator('.engine-moves button').count()).toBe(0);
  await table.black.must('resign', {});
  await player.locator('.engine-moves button').first().waitFor();
});
